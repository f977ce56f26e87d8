find_package(Threads REQUIRED)

file(GLOB harness_sources CONFIGURE_DEPENDS cli/*.c repair/*.c search/*.c sync/*.c)
reprise_add_library(harness ${harness_sources})
target_include_directories(reprise_harness PRIVATE .)
target_link_libraries(reprise_harness PUBLIC reprise_host
  PRIVATE reprise_recording reprise_bindings Threads::Threads)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

reprise_add_headless(reprise-headless GAMES ${REPRISE_GAMES})
target_link_libraries(reprise-headless PRIVATE reprise_games)

file(GLOB bot_sources CONFIGURE_DEPENDS bots/*.c)
add_executable(reprise-bot ${bot_sources})
set(bots "")
foreach(id ${REPRISE_GAMES})
  if(${CMAKE_CURRENT_SOURCE_DIR}/bots/${id}.c IN_LIST bot_sources)
    string(APPEND bots " BOT(${id})")
  endif()
endforeach()
file(CONFIGURE OUTPUT generated/bots.h CONTENT "#define BOTS(BOT)@bots@\n" @ONLY)
target_include_directories(reprise-bot SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(reprise-bot PRIVATE reprise_games reprise_host)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(reprise-bench ${bench_sources})
list(TRANSFORM REPRISE_GAMES REPLACE ".+" " GAME(\\0)" OUTPUT_VARIABLE games)
list(JOIN games "" games)
file(CONFIGURE OUTPUT generated/games.h CONTENT "#define GAMES(GAME)@games@\n" @ONLY)
# It times parts of a step by themselves, so it sees the engine's own headers, as the tests do.
target_include_directories(reprise-bench PRIVATE ../sim)
target_include_directories(reprise-bench SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated
  ${XXHASH_INCLUDE_DIR})
target_link_libraries(reprise-bench PRIVATE reprise_games reprise_host m)

if(REPRISE_TESTS)
  add_subdirectory(tests/edited)
  add_subdirectory(tests/planted)
  add_subdirectory(tests/dash)
  add_subdirectory(tests/revisions)
  add_subdirectory(tests/quest_rescue)
  add_subdirectory(tests/fuzzers)
endif()
