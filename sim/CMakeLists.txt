pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# All that a step can reach. A test inspects this library and reprise_games for floats, allocation,
# I/O and writable globals, which is why loading and text are a library of their own.
file(GLOB step_sources CONFIGURE_DEPENDS math/*.c world/*.c stock/*.c collision/*.c)
add_library(reprise_step STATIC ${step_sources})
target_include_directories(reprise_step PUBLIC include PRIVATE .)
target_include_directories(reprise_step SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_options(reprise_step PUBLIC -fwrapv)

file(GLOB sim_sources CONFIGURE_DEPENDS text/*.c content/*.c inspect/*.c replay/*.c)
add_library(reprise_sim STATIC ${sim_sources})
target_include_directories(reprise_sim PRIVATE .)
target_link_libraries(reprise_sim PUBLIC reprise_step PRIVATE PkgConfig::jansson)

add_library(reprise_games STATIC)
foreach(id ${REPRISE_GAMES})
  file(GLOB game_sources CONFIGURE_DEPENDS games/${id}/*.c)
  target_sources(reprise_games PRIVATE ${game_sources})
endforeach()
target_include_directories(reprise_games INTERFACE games)
target_link_libraries(reprise_games PUBLIC reprise_step)

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
