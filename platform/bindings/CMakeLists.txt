file(GLOB bindings_sources CONFIGURE_DEPENDS *.c)
reprise_add_library(bindings ${bindings_sources})
target_link_libraries(reprise_bindings PUBLIC reprise_sim)
