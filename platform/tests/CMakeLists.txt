list(LENGTH REPRISE_GAMES game_count)

file(GLOB suite_files CONFIGURE_DEPENDS *.c)
if(NOT TARGET reprise_meter)
  list(FILTER suite_files EXCLUDE REGEX "/metered.c$")
endif()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_executable(reprise-platform-tests ${suite_files} ${support_sources} ${bundled_games_source})
target_include_directories(reprise-platform-tests PRIVATE
  . .. ${PROJECT_SOURCE_DIR}/sim/tests ${PROJECT_SOURCE_DIR}/render)
target_compile_definitions(reprise-platform-tests PRIVATE
  _GNU_SOURCE REPRISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUNDLED_GAME_COUNT=${game_count})
target_include_directories(reprise-platform-tests SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(reprise-platform-tests PRIVATE
  reprise_frontend reprise_artists reprise_dash reprise_host reprise_glad
  $<TARGET_NAME_IF_EXISTS:reprise_meter>
  SDL2::SDL2 PkgConfig::check m ${CMAKE_DL_LIBS})

# Each file is a suite, and a test of its own so that they can run side by side.
foreach(file ${suite_files})
  get_filename_component(suite ${file} NAME_WE)
  add_test(NAME platform.${suite} COMMAND reprise-platform-tests)
  set_tests_properties(platform.${suite} PROPERTIES ENVIRONMENT CK_RUN_SUITE=${suite})
endforeach()

# These look at pixels, so they run again on a graphics card's path, as graphics_card.c does.
foreach(suite picture split_screen)
  add_test(NAME platform.${suite}.card COMMAND reprise-platform-tests)
  set_tests_properties(platform.${suite}.card PROPERTIES
    ENVIRONMENT "CK_RUN_SUITE=${suite};force_gl_renderer=Graphics card;MESA_DEBUG=silent")
endforeach()

# Other suites run the same code on fewer games, so CI's sanitizers skip these.
set_tests_properties(platform.bundled platform.seeking platform.tour platform.split_screen.card
  PROPERTIES LABELS sweep)
if(TARGET reprise_meter)
  set_tests_properties(platform.metered PROPERTIES LABELS sweep)
endif()

if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*(address|leak)")
  target_sources(reprise PRIVATE support/keep_loaded.c)
endif()
