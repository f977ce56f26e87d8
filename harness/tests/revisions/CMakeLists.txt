reprise_add_headless(stroll-headless GAMES stroll)
target_sources(stroll-headless PRIVATE stroll.c)

add_executable(raised-headless raised.c)
target_include_directories(raised-headless SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/../../generated)
target_link_libraries(raised-headless PRIVATE reprise_harness reprise_games)
