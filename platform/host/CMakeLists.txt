find_package(Threads REQUIRED)

file(GLOB host_sources CONFIGURE_DEPENDS *.c)
add_library(reprise_host STATIC ${host_sources})
target_include_directories(reprise_host PUBLIC include)
target_compile_definitions(reprise_host PRIVATE
  _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64 REPRISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reprise_host PUBLIC reprise_sim PRIVATE Threads::Threads)
