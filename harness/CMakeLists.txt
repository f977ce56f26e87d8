file(GLOB harness_sources CONFIGURE_DEPENDS cli/*.c)
add_library(reprise_harness STATIC ${harness_sources})
target_include_directories(reprise_harness PUBLIC include)
target_link_libraries(reprise_harness PUBLIC reprise_host)

reprise_add_headless(reprise-headless GAMES ${REPRISE_GAMES})
target_link_libraries(reprise-headless PRIVATE reprise_games)

file(GLOB bot_sources CONFIGURE_DEPENDS bots/*.c)
add_executable(reprise-bot ${bot_sources})
target_link_libraries(reprise-bot PRIVATE reprise_games reprise_host)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(reprise-bench ${bench_sources})
target_link_libraries(reprise-bench PRIVATE reprise_host m)
