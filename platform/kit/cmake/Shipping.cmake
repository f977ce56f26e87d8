# Included after the project() of the game REPRISE_SHIPPED, for what only a shipped game needs.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(WIN32)
  enable_language(RC)
endif()

function(reprise_finish_shipped game)
  foreach(target ${game} ${game}-rules)
    # Else __FILE__ would tell players the names of this machine's folders.
    target_compile_options(${target} PRIVATE "-ffile-prefix-map=${CMAKE_SOURCE_DIR}=.")
  endforeach()
  if(WIN32)
    set_target_properties(${game} PROPERTIES WIN32_EXECUTABLE ON)
    target_sources(${game} PRIVATE "${REPRISE_ENGINE}/platform/kit/windows/no_console.c")
    target_compile_definitions(${game} PRIVATE rp_frontend_main=rp_main_with_no_console
      REPRISE_SHIPPED="${game}")
  endif()
  if(REPRISE_ICON)
    file(COPY_FILE "${REPRISE_ICON}" "${CMAKE_BINARY_DIR}/icon.ico")
    file(WRITE "${CMAKE_BINARY_DIR}/icon.rc" "1 ICON \"icon.ico\"\n")
    target_sources(${game} PRIVATE "${CMAKE_BINARY_DIR}/icon.rc")
  endif()
endfunction()

cmake_language(DEFER CALL reprise_finish_shipped ${REPRISE_SHIPPED})
