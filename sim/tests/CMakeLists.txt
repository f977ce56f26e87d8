find_package(Threads REQUIRED)

# Each file is a suite: CK_RUN_SUITE=hash runs hash.c alone.
function(add_sim_tests name)
  add_executable(reprise-${name}-tests ${ARGN})
  target_include_directories(reprise-${name}-tests PRIVATE . ..)
  target_compile_definitions(reprise-${name}-tests PRIVATE
    _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(reprise-${name}-tests PRIVATE
    reprise_games reprise_host PkgConfig::check Threads::Threads m)
  # Higher levels take longer to compile than they save.
  target_compile_options(reprise-${name}-tests PRIVATE $<$<CONFIG:Release>:-O1>)
  add_test(NAME ${name} COMMAND reprise-${name}-tests)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
file(GLOB test_sources CONFIGURE_DEPENDS *.c games/*.c)
list(FILTER test_sources EXCLUDE REGEX "/cost\\.c$")
add_sim_tests(sim ${test_sources} ${support_sources})

# These play hundreds of whole matches, which is too slow under the sanitizers.
file(GLOB sweep_sources CONFIGURE_DEPENDS sweeps/*.c)
add_sim_tests(sweep ${sweep_sources} ${support_sources})
set_tests_properties(sweep PROPERTIES LABELS sweep)

# cost.c counts work, with a copy of reprise_step that calls it in every basic block.
add_library(reprise_counted_step OBJECT ${step_sources})
target_include_directories(reprise_counted_step PRIVATE
  $<TARGET_PROPERTY:reprise_step,INCLUDE_DIRECTORIES>)
target_compile_options(reprise_counted_step PRIVATE -fwrapv -O1 -fsanitize-coverage=trace-pc)
add_sim_tests(cost cost.c ${support_sources} $<TARGET_OBJECTS:reprise_counted_step>)
