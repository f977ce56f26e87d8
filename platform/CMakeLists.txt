find_package(SDL2 2.0.18 REQUIRED CONFIG)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
if(NOT EMSCRIPTEN)
  reprise_require_version(SDL2_mixer "${SDL2_mixer_VERSION}" 2.0.4)
endif()

# SDL.h would bring in every vector intrinsic, which takes most of the time to compile a file.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H
  SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)

file(GLOB frontend_sources CONFIGURE_DEPENDS app/*.c audio/*.c input/*.c player/*.c
  reload/*.c skin/*.c stage/*.c ui/*.c user/*.c)
reprise_add_library(frontend ${frontend_sources})
target_include_directories(reprise_frontend PRIVATE .)
target_link_libraries(reprise_frontend PUBLIC reprise_render
  PRIVATE reprise_recording reprise_bindings SDL2::SDL2 PkgConfig::SDL2_mixer)
add_subdirectory(web)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

reprise_add_window(reprise GAMES ${REPRISE_GAMES} ARTISTS ${REPRISE_ARTISTS})
target_link_libraries(reprise PRIVATE reprise_artists)

# The lists of games and artists, for the benchmark and the tests.
set(bundled_games_source ${CMAKE_CURRENT_BINARY_DIR}/bundled_games.c)
reprise_list_symbols(rp_artist artist ${REPRISE_ARTISTS})
set(ARTIST_DECLARATIONS "${DECLARATIONS}")
set(ARTIST_ADDRESSES "${ADDRESSES}")
reprise_list_symbols(rp_game game ${REPRISE_GAMES})
file(CONFIGURE OUTPUT ${bundled_games_source} CONTENT [[
#include <reprise/view.h>

@DECLARATIONS@@ARTIST_DECLARATIONS@
const rp_game *const bundled_games[] = {@ADDRESSES@NULL};
const rp_artist *const bundled_artists[] = {@ARTIST_ADDRESSES@NULL};
]] @ONLY)

add_subdirectory(bench)

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
