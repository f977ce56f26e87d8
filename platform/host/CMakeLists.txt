find_package(Threads REQUIRED)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
if(WIN32)
  list(FILTER host_sources EXCLUDE REGEX "/(feed|process)\\.c$")
  reprise_add_library(host ${host_sources} windows/system.c windows/process.c)
  # A resource in a library would be left out of the program.
  target_sources(reprise_host INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/windows/utf8.rc>)
else()
  reprise_add_library(host ${host_sources} posix/system.c posix/module.c)
  set_source_files_properties(posix/module.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
endif()
target_include_directories(reprise_host PRIVATE .)
target_compile_definitions(reprise_host PRIVATE
  _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64 REPRISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reprise_host PUBLIC reprise_sim PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
if(EMSCRIPTEN)
  # It cannot start programs, and has only the one function that says so.
  target_compile_definitions(reprise_host PRIVATE posix_spawnp=posix_spawn)
endif()
