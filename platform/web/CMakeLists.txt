# The page drives the program, so this C needs nothing of Emscripten's. Any build compiles it, so
# that the compiler and the linter see it there too.
add_library(reprise_web OBJECT bridge.c outgoing.c)
target_include_directories(reprise_web PRIVATE ..)
target_link_libraries(reprise_web PRIVATE reprise_frontend reprise_host SDL2::SDL2)
if(NOT EMSCRIPTEN)
  return()
endif()

set(exports main open check send frame close watch show_settings set_full_screen interrupt recording
  open_files game has_run_to_lose ask_to_leave)
list(TRANSFORM exports PREPEND _rp_web_)
list(TRANSFORM exports REPLACE _rp_web_main _main)
list(JOIN exports , exports)

target_link_options(reprise_web INTERFACE -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createReprise
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=ccall,FS)
# What page/program.js passes in. From Emscripten 6.0.2 on, the default list lacks wasmBinary.
target_link_options(reprise_web INTERFACE
  -sINCOMING_MODULE_JS_API=wasmBinary,canvas,arguments,printErr)
# SDL's audio calls these from JavaScript, where the linker does not look. They are in a file
# because generators differ in how they escape a dollar sign.
set(audio_needs ${CMAKE_CURRENT_BINARY_DIR}/audio_needs.json)
file(CONFIGURE OUTPUT ${audio_needs} CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=] @ONLY)
target_link_options(reprise_web INTERFACE -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${audio_needs})
