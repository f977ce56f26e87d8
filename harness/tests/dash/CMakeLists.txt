add_library(reprise_dash STATIC dash.c)
target_link_libraries(reprise_dash PUBLIC reprise_sim)

reprise_add_headless(dash-headless GAMES dash dash3d)
target_link_libraries(dash-headless PRIVATE reprise_dash)
