cmake_minimum_required(VERSION 3.21)
project(starter LANGUAGES C)

set(REPRISE_URL "" CACHE STRING "A git URL to fetch Reprise from; empty for an installed one")
set(REPRISE_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(REPRISE_URL)
  include(FetchContent)
  FetchContent_Declare(Reprise GIT_REPOSITORY ${REPRISE_URL} GIT_TAG ${REPRISE_TAG})
  FetchContent_MakeAvailable(Reprise)
else()
  find_package(Reprise 0.1 REQUIRED)
endif()

reprise_add_game(starter SOURCES game.c)

enable_testing()
reprise_add_replay_tests(starter-headless replays)
