# What find_package(Reprise) loads in a game that is being shipped: the engine, from its sources.
# Its objects are kept outside the game's build folder, so that all games share them.
if(NOT TARGET Reprise::harness)
  add_subdirectory("${REPRISE_ENGINE}" "${REPRISE_ENGINE}/build/engine" EXCLUDE_FROM_ALL)
endif()
