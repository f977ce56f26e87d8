# The toy game and the test runner are those of the simulation's suites.
set(sim_tests ${PROJECT_SOURCE_DIR}/sim/tests)
file(GLOB test_sources CONFIGURE_DEPENDS *.c ${sim_tests}/support/*.c)
add_executable(reprise-render-tests ${test_sources})
target_include_directories(reprise-render-tests PRIVATE .. ${sim_tests})
target_include_directories(reprise-render-tests SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_definitions(reprise-render-tests PRIVATE
  _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise-render-tests PRIVATE reprise_render reprise_host PkgConfig::check)

add_test(NAME render COMMAND reprise-render-tests)
