# With REPRISE_LIBFUZZER each target is a fuzzer. Without, it only runs the files that it is given.
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
reprise_list_symbols(rp_game game ${REPRISE_GAMES})
file(CONFIGURE OUTPUT games.c CONTENT [[
#include <reprise/game.h>

@DECLARATIONS@
const rp_game *const all_games[] = {@ADDRESSES@NULL};
]] @ONLY)
add_library(reprise_fuzzing STATIC support/files.c support/checks.c
  ${CMAKE_CURRENT_BINARY_DIR}/games.c)
target_compile_definitions(reprise_fuzzing PRIVATE REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise_fuzzing PUBLIC reprise_games reprise_host reprise_bindings
  PRIVATE PkgConfig::jansson)

add_custom_target(fuzzers)
foreach(name art content golden replay snapshot text)
  add_executable(fuzz-${name} ${name}.c)
  target_link_libraries(fuzz-${name} PRIVATE reprise_fuzzing)
  if(REPRISE_LIBFUZZER)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz-${name} PRIVATE support/main.c)
  endif()
  add_dependencies(fuzzers fuzz-${name})
  file(GLOB cases CONFIGURE_DEPENDS cases/${name}/*)
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} ${cases})
endforeach()
target_include_directories(fuzz-text PRIVATE ${PROJECT_SOURCE_DIR}/sim)

add_executable(reprise-random-content random_content.c support/edits.c)
target_link_libraries(reprise-random-content PRIVATE reprise_fuzzing PkgConfig::jansson)
add_test(NAME random-content COMMAND reprise-random-content 1 6)
# The content fuzzer has the sanitizers.
set_tests_properties(random-content PROPERTIES LABELS sweep)
