pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
reprise_require_version(Jansson "${jansson_VERSION}" 2.11)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET libzstd)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Before this version, XXH3 gave other hashes.
reprise_require_header(xxHash ${XXHASH_INCLUDE_DIR}/xxhash.h 0.8.0)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# All that a step can reach. A test inspects this library and reprise_games for floats, allocation,
# I/O and writable globals, which is why loading and text are a library of their own.
file(GLOB step_sources CONFIGURE_DEPENDS math/*.c world/*.c stock/*.c collision/*.c map/*.c
  combo/*.c)
file(GLOB combo_loaders CONFIGURE_DEPENDS combo/load*.c)
list(REMOVE_ITEM step_sources ${combo_loaders})
reprise_add_library(step ${step_sources})
target_include_directories(reprise_step PRIVATE .)
target_include_directories(reprise_step SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_options(reprise_step PUBLIC -fwrapv)
target_compile_features(reprise_step PUBLIC c_std_17)

file(GLOB sim_sources CONFIGURE_DEPENDS text/*.c cpu/*.c content/*.c inspect/*.c play/*.c
  replay/*.c explain/*.c tiled/*.c)
reprise_add_library(sim ${sim_sources} ${combo_loaders} formats.c)
target_include_directories(reprise_sim PRIVATE .)
target_include_directories(reprise_sim SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(reprise_sim PUBLIC reprise_step
  PRIVATE PkgConfig::jansson PkgConfig::expat PkgConfig::zlib PkgConfig::libzstd)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# A game's load*.c files run before the first tick and may allocate, so they are kept apart too.
add_library(reprise_games STATIC)
set(loader_sources "")
foreach(id ${REPRISE_GAMES})
  file(GLOB game_sources CONFIGURE_DEPENDS games/${id}/*.c)
  file(GLOB game_loaders CONFIGURE_DEPENDS games/${id}/load*.c)
  list(REMOVE_ITEM game_sources "" ${game_loaders})
  list(APPEND loader_sources ${game_loaders})
  target_sources(reprise_games PRIVATE ${game_sources})
endforeach()
target_include_directories(reprise_games INTERFACE games)
target_link_libraries(reprise_games PUBLIC reprise_step)
if(loader_sources)
  add_library(reprise_game_loaders STATIC ${loader_sources})
  target_link_libraries(reprise_game_loaders PRIVATE reprise_games reprise_sim)
  target_link_libraries(reprise_games PRIVATE reprise_game_loaders)
endif()

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
