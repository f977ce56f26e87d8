# The functions of <reprise/play.h>. reprise_add_play_library makes a shared library of them and
# some games.
reprise_add_library(embed call.c files.c open.c read.c stepping.c)
target_compile_definitions(reprise_embed PRIVATE REPRISE_EXPORTS)
target_link_libraries(reprise_embed PRIVATE reprise_recording)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  reprise_add_play_library(reprise_play PRODUCT reprise GAMES ${REPRISE_GAMES})
  add_library(Reprise::play ALIAS reprise_play)
  target_link_libraries(reprise_play PRIVATE reprise_games)
  target_include_directories(reprise_play INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  set_target_properties(reprise_play PROPERTIES EXPORT_NAME play SOVERSION 1)
  if(REPRISE_TESTS)
    add_subdirectory(tests)
  endif()
endif()
