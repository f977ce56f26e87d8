add_executable(edited-headless edited.c)
target_link_libraries(edited-headless PRIVATE reprise_harness)
