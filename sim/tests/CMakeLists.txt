find_package(Threads REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.c support/*.c games/*.c)
add_executable(reprise-sim-tests ${test_sources})
target_include_directories(reprise-sim-tests PRIVATE . ..)
target_compile_definitions(reprise-sim-tests PRIVATE
  _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise-sim-tests PRIVATE
  reprise_games reprise_host PkgConfig::check Threads::Threads m)

# Each file is a suite: CK_RUN_SUITE=hash runs hash.c alone.
add_test(NAME sim COMMAND reprise-sim-tests)
