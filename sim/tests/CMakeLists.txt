find_package(Threads REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.c support/*.c games/*.c)
list(FILTER test_sources EXCLUDE REGEX "/cost\\.c$")
add_executable(reprise-sim-tests ${test_sources})
target_include_directories(reprise-sim-tests PRIVATE . ..)
target_compile_definitions(reprise-sim-tests PRIVATE
  _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise-sim-tests PRIVATE
  reprise_games reprise_host PkgConfig::check Threads::Threads m)

# Each file is a suite: CK_RUN_SUITE=hash runs hash.c alone.
add_test(NAME sim COMMAND reprise-sim-tests)

# cost.c counts work, with a copy of reprise_step that calls it in every basic block.
add_library(reprise_counted_step OBJECT ${step_sources})
target_include_directories(reprise_counted_step PRIVATE
  $<TARGET_PROPERTY:reprise_step,INCLUDE_DIRECTORIES>)
target_compile_options(reprise_counted_step PRIVATE -fwrapv -O1 -fsanitize-coverage=trace-pc)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_executable(reprise-cost-tests cost.c ${support_sources} $<TARGET_OBJECTS:reprise_counted_step>)
target_include_directories(reprise-cost-tests PRIVATE . ..)
target_compile_definitions(reprise-cost-tests PRIVATE
  _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise-cost-tests PRIVATE reprise_games reprise_host PkgConfig::check m)
add_test(NAME cost COMMAND reprise-cost-tests)
