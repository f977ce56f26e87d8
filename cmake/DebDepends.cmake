# CPack runs this once the files are staged. Its own CPACK_DEBIAN_PACKAGE_SHLIBDEPS would start
# `file` on each of thousands of assets to find the same few programs.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(staged "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(binaries "")
file(GLOB_RECURSE candidates "${staged}/bin/*" "${staged}/lib*/*.so*")
foreach(path IN LISTS candidates)
  file(READ "${path}" start LIMIT 4 HEX)
  if(start STREQUAL 7f454c46)
    list(APPEND binaries "${path}")
  endif()
endforeach()

# dpkg-shlibdeps wants to be in a source package.
set(scratch "${CPACK_TOPLEVEL_DIRECTORY}/depends")
file(WRITE "${scratch}/debian/control" "")
execute_process(COMMAND dpkg-shlibdeps --ignore-missing-info -O ${binaries}
  WORKING_DIRECTORY "${scratch}" OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "^.*Depends=" "" found "${found}")
list(PREPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${found}")
list(JOIN CPACK_DEBIAN_PACKAGE_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
