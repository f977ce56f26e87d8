# It sees only what a user does: the header and the shared library.
add_executable(reprise-embed-tests library.c)
target_include_directories(reprise-embed-tests PRIVATE ${PROJECT_SOURCE_DIR}/sim/tests)
target_compile_definitions(reprise-embed-tests PRIVATE
  _XOPEN_SOURCE=700 REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise-embed-tests PRIVATE Reprise::play PkgConfig::check)
add_test(NAME embed COMMAND reprise-embed-tests)
