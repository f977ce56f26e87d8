file(GLOB recording_sources CONFIGURE_DEPENDS *.c)
reprise_add_library(recording ${recording_sources})
target_link_libraries(reprise_recording PUBLIC reprise_host)
