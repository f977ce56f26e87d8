# The SDL that the kit has built.
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL SDL2)
if(NOT TARGET SDL2::SDL2)
  add_library(SDL2::SDL2 ALIAS PkgConfig::sdl2)
endif()
