cmake_minimum_required(VERSION 3.21)
project(Reprise VERSION 0.1.0 LANGUAGES C)

# Each has a folder in sim/games/ and assets/, and may have one in render/games/.
set(REPRISE_GAMES
  pong
  asteroids
  crossing
  platformer
  maze
  quest
  runner
  dojo
  duel
  bossrush
  canyon
  kart
  tanks
  portals
)

option(REPRISE_FRONTEND "Build the window program, which needs SDL2 and OpenGL" ON)
# Inside another project, as with FetchContent, only the engine is built.
include(CMakeDependentOption)
cmake_dependent_option(REPRISE_TESTS "Build the tests, which need Check" ON PROJECT_IS_TOP_LEVEL OFF)
option(REPRISE_LIBFUZZER "Link the fuzz targets with libFuzzer; see the preset \"fuzzers\"" OFF)
option(REPRISE_UNITY "Compile each folder as one file, which shortens a first build" ${REPRISE_KIT})
option(REPRISE_WERROR "Treat warnings as errors" $ENV{REPRISE_WERROR})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# So that the libraries can go into a shared one, which then exports only what it marks.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
  -Wno-missing-field-initializers $<$<BOOL:${REPRISE_WERROR}>:-Werror>)

if(WIN32)
  enable_language(RC)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()

find_package(PkgConfig REQUIRED)
include(cmake/Programs.cmake)
include(cmake/ReplayTests.cmake)
include(cmake/Unity.cmake)
include(cmake/Versions.cmake)

# reprise_add_library(NAME SOURCE...) builds reprise_NAME, which a game knows as Reprise::NAME.
function(reprise_add_library name)
  add_library(reprise_${name} STATIC ${ARGN})
  add_library(Reprise::${name} ALIAS reprise_${name})
  set_target_properties(reprise_${name} PROPERTIES EXPORT_NAME ${name})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(reprise_${name} PUBLIC
      $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
endfunction()

# What the libraries share with each other. It is not installed, and no user's game sees it.
include_directories(sim/internal render/internal
  platform/host/internal platform/recording/internal platform/bindings/internal)

if(REPRISE_TESTS)
  enable_testing()
  pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
endif()

add_subdirectory(sim)
add_subdirectory(platform/host)
add_subdirectory(platform/recording)
add_subdirectory(platform/bindings)
add_subdirectory(platform/embed)
add_subdirectory(harness)
if(REPRISE_FRONTEND)
  add_subdirectory(render)
  add_subdirectory(platform)
endif()

if(REPRISE_UNITY)
  foreach(library step sim games game_loaders harness render artists frontend)
    reprise_compile_by_folder(reprise_${library})
  endforeach()
endif()

if(EMSCRIPTEN)
  reprise_require_version(Emscripten "${EMSCRIPTEN_VERSION}" 3.1.6)
  # 3.1.27 renamed this setting, and cut its default from 5 MB to 64 KB.
  if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
    target_link_options(reprise_step INTERFACE -sTOTAL_STACK=5MB)
  else()
    target_link_options(reprise_step INTERFACE -sSTACK_SIZE=5MB)
  endif()
endif()

include(cmake/Notices.cmake)
set_property(TARGET reprise_harness PROPERTY
  REPRISE_COMMON_ASSETS ${PROJECT_SOURCE_DIR}/assets/common)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(REPRISE_TESTS)
  reprise_add_game(drizzle SOURCES harness/example/drizzle.c ARTIST harness/example/artist.c
    ASSETS harness/example/assets)
  reprise_add_game(thaw SOURCES harness/example-four/thaw.c ARTIST harness/example-four/artist.c
    ASSETS harness/example-four/assets)
  reprise_add_game(poster SOURCES harness/tests/poster/poster.c
    ARTIST harness/tests/poster/artist.c ASSETS harness/tests/poster/assets)
  reprise_add_game(digger SOURCES harness/tests/digger/digger.c harness/tests/digger/miner.c
    ASSETS harness/tests/digger/assets)
  reprise_add_game(starter SOURCES platform/kit/template/game.c
    ASSETS platform/kit/template/assets)
  reprise_add_replay_tests(starter-headless platform/kit/template/replays PREFIX template/)
  if(TARGET drizzle AND CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*(address|leak)")
    target_sources(drizzle PRIVATE platform/tests/support/keep_loaded.c)
    target_sources(thaw PRIVATE platform/tests/support/keep_loaded.c)
    target_sources(poster PRIVATE platform/tests/support/keep_loaded.c)
    target_sources(digger PRIVATE platform/tests/support/keep_loaded.c)
  endif()
endif()
if(REPRISE_KIT)
  file(WRITE ${PROJECT_BINARY_DIR}/games.txt "${REPRISE_GAMES}")
elseif(NOT EMSCRIPTEN)
  include(cmake/Install.cmake)
endif()

configure_file(assets/tools/make_fighter.py bin/reprise-make-fighter COPYONLY)

# The programs look for their data in ../share/reprise, from their own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/reprise)
foreach(folder assets replays golden)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/reprise/${folder}
    SYMBOLIC)
endforeach()
