# The meter sees allocations through the linker's --wrap, which Apple's linker lacks, and OpenGL
# through glad, which the browser does without.
if(NOT UNIX OR APPLE OR EMSCRIPTEN)
  return()
endif()

add_library(reprise_meter STATIC meter.c)
target_include_directories(reprise_meter PUBLIC ..)
target_link_libraries(reprise_meter PUBLIC reprise_glad SDL2::SDL2)
target_link_options(reprise_meter INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_executable(reprise-bench-draw main.c measure.c ${bundled_games_source})
target_compile_definitions(reprise-bench-draw PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(reprise-bench-draw PRIVATE
  reprise_frontend reprise_artists reprise_host reprise_meter)
