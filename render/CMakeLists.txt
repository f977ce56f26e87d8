find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)
reprise_require_header(cglm ${CGLM_INCLUDE_DIR}/cglm/version.h 0.8.4)

if(EMSCRIPTEN)
  add_library(reprise_glad INTERFACE)
else()
  reprise_find_glad()
  set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
  add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --api gl:core=3.3 --extensions "" --reproducible
      --out-path ${glad_dir} c
    VERBATIM)
  add_library(reprise_glad STATIC ${glad_dir}/src/gl.c)
  target_include_directories(reprise_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_dir}/include>)
  set_target_properties(reprise_glad PROPERTIES EXPORT_NAME glad)
  target_compile_options(reprise_glad PRIVATE -w)
endif()

file(GLOB render_sources CONFIGURE_DEPENDS canvas/*.c scene/*.c view/*.c)
reprise_add_library(render ${render_sources})
target_include_directories(reprise_render PRIVATE .)
target_include_directories(reprise_render SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_include_directories(reprise_render SYSTEM PUBLIC $<BUILD_INTERFACE:${CGLM_INCLUDE_DIR}>)
# So that cglm's vectors can be anywhere on the heap. Its 4x4 matrices cannot: see scene/internal.h.
target_compile_definitions(reprise_render PUBLIC CGLM_ALL_UNALIGNED)
target_link_libraries(reprise_render PUBLIC reprise_sim m PRIVATE reprise_glad)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_library(reprise_artists STATIC)
set(artists "")
foreach(id ${REPRISE_GAMES})
  file(GLOB artist_sources CONFIGURE_DEPENDS games/${id}/*.c)
  if(artist_sources)
    target_sources(reprise_artists PRIVATE ${artist_sources})
    list(APPEND artists ${id})
  endif()
endforeach()
target_link_libraries(reprise_artists PUBLIC reprise_render reprise_games)
set(REPRISE_ARTISTS ${artists} PARENT_SCOPE)

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
