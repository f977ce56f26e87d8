find_package(Threads REQUIRED)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
reprise_add_library(host ${host_sources})
target_compile_definitions(reprise_host PRIVATE
  _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64 REPRISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reprise_host PUBLIC reprise_sim PRIVATE Threads::Threads)
