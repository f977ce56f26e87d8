cmake_minimum_required(VERSION 3.21)
project(Thaw LANGUAGES C)
find_package(Reprise 0.1 REQUIRED)

reprise_add_game(thaw SOURCES thaw.c ARTIST artist.c INSTALL)

enable_testing()
reprise_add_replay_tests(thaw-headless replays)
