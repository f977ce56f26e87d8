# What `cmake --install` and CPack put where. The programs find share/ from bin/, so those two names
# are fixed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Reprise)

# The window's targets are a set of their own, so that a game can be built with no SDL.
function(reprise_install set)
  cmake_parse_arguments(arg "" "" "TARGETS;HEADERS" ${ARGN})
  install(TARGETS ${arg_TARGETS} EXPORT ${set}
    RUNTIME DESTINATION bin INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${set} NAMESPACE Reprise:: DESTINATION ${package_dir})
  foreach(folder ${arg_HEADERS})
    install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
  endforeach()
endfunction()

reprise_install(RepriseCore
  TARGETS reprise-headless reprise_step reprise_sim reprise_host reprise_recording
    reprise_bindings reprise_embed reprise_play reprise_harness
  HEADERS sim platform/host platform/embed harness)
if(REPRISE_FRONTEND)
  reprise_install(RepriseFrontend
    TARGETS reprise reprise_glad reprise_render reprise_frontend
    HEADERS render platform)
endif()

write_basic_package_version_file(RepriseConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/RepriseConfig.cmake cmake/Programs.cmake cmake/ReplayTests.cmake
  cmake/CheckRules.cmake ${PROJECT_BINARY_DIR}/RepriseConfigVersion.cmake DESTINATION ${package_dir})

foreach(folder common ${REPRISE_GAMES})
  install(DIRECTORY assets/${folder} DESTINATION share/reprise/assets)
endforeach()
# The fighter tool, with the part of the art toolkit that it uses.
install(PROGRAMS assets/tools/make_fighter.py DESTINATION bin RENAME reprise-make-fighter)
install(DIRECTORY assets/tools/footage DESTINATION share/reprise/assets/tools
  PATTERN __pycache__ EXCLUDE)
install(DIRECTORY assets/tools/art/kit DESTINATION share/reprise/assets/tools/art
  PATTERN __pycache__ EXCLUDE)
install(DIRECTORY replays golden DESTINATION share/reprise)
install(DIRECTORY harness/example harness/example-four harness/pytest DESTINATION share/reprise
  REGEX "/harness/(example|example-four|pytest)/(build|__pycache__)[^/]*$" EXCLUDE)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/reprise)
install(DIRECTORY docs DESTINATION share/doc/reprise)
# A game's build takes the first. Some systems leave share/doc out.
install(FILES ${notices_file} DESTINATION share/reprise)
install(FILES ${notices_file} DESTINATION share/doc/reprise)

# The kit, and the sources of the engine, which it builds for other machines.
install(PROGRAMS platform/kit/reprise-kit DESTINATION bin)
install(FILES CMakeLists.txt DESTINATION share/reprise/engine)
install(DIRECTORY assets/common DESTINATION share/reprise/engine/assets)
install(DIRECTORY cmake sim render platform harness DESTINATION share/reprise/engine
  REGEX "/(sim|render|platform|web|embed|harness)/(tests|games|bench|bots)$" EXCLUDE
  REGEX "/harness/(compatibility|example[^/]*|pytest)$" EXCLUDE
  REGEX "/(__pycache__|kit/template/build[^/]*|[.][^/]*|[^/]*~)$" EXCLUDE)

# The sources that the docs link to go beside them, so that no link is dead.
file(GLOB_RECURSE pages RELATIVE ${PROJECT_SOURCE_DIR} docs/*.md)
foreach(page ${pages})
  file(READ ${page} text)
  string(REGEX MATCHALL "[(][.][.]/[A-Za-z0-9_./-]+" links "${text}")
  foreach(link ${links})
    string(REPLACE "(" "${page}/../" link ${link})
    cmake_path(NORMAL_PATH link)
    cmake_path(GET link PARENT_PATH folder)
    if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${link})
      install(DIRECTORY ${link} DESTINATION share/doc/reprise/${folder}
        REGEX "/${link}/build[^/]*$" EXCLUDE)
    elseif(NOT link MATCHES "^docs/")
      install(FILES ${link} DESTINATION share/doc/reprise/${folder})
    endif()
  endforeach()
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(DPKG_SHLIBDEPS_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME reprise)
set(CPACK_PACKAGE_VENDOR "The Reprise project")
set(CPACK_PACKAGE_CONTACT "The Reprise project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Classic-style games on one deterministic core")
set(CPACK_PACKAGE_DESCRIPTION "The games, a harness that verifies their replays, and the libraries
and CMake package for making more.")
set(CPACK_PACKAGE_FILE_NAME reprise-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebDepends.cmake)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, python3-numpy, python3-pil, ffmpeg")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake, pkg-config, libjansson-dev, libexpat1-dev, zlib1g-dev, libzstd-dev, python3-pytest")
if(REPRISE_FRONTEND)
  # SDL loads OpenGL as it runs, so dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
  string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS
    ", libsdl2-dev, libsdl2-mixer-dev, libcglm-dev")
endif()
include(CPack)
