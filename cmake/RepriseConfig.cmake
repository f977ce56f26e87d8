# What find_package(Reprise) loads. Every path is found from this file, so the package can be moved.
include(CMakeFindDependencyMacro)

macro(reprise_find_module module)
  pkg_check_modules(${module} QUIET IMPORTED_TARGET ${module})
  if(NOT ${module}_FOUND)
    string(APPEND reprise_missing " ${module}")
  endif()
endmacro()

set(reprise_missing "")
find_dependency(PkgConfig)
find_dependency(Threads)
reprise_find_module(jansson)
reprise_find_module(expat)
reprise_find_module(zlib)
reprise_find_module(libzstd)

option(REPRISE_FRONTEND "Build window programs, which need SDL2 and OpenGL" ON)
set(reprise_frontend_targets "${CMAKE_CURRENT_LIST_DIR}/RepriseFrontend.cmake")
if(REPRISE_FRONTEND AND EXISTS "${reprise_frontend_targets}")
  find_package(SDL2 2.0.18 QUIET CONFIG)
  find_path(CGLM_INCLUDE_DIR cglm/struct.h)
  if(NOT SDL2_FOUND)
    string(APPEND reprise_missing " SDL2")
  endif()
  if(NOT CGLM_INCLUDE_DIR)
    string(APPEND reprise_missing " cglm")
  endif()
  reprise_find_module(SDL2_mixer)
else()
  set(reprise_frontend_targets "")
endif()

if(reprise_missing)
  set(Reprise_FOUND FALSE)
  string(CONCAT Reprise_NOT_FOUND_MESSAGE "Reprise needs the development files of:"
    "${reprise_missing}. With -DREPRISE_FRONTEND=OFF it builds no window, and needs only "
    "jansson, expat, zlib and libzstd.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/RepriseCore.cmake")
if(reprise_frontend_targets)
  include("${reprise_frontend_targets}")
  set_property(TARGET Reprise::render APPEND PROPERTY
    INTERFACE_INCLUDE_DIRECTORIES "${CGLM_INCLUDE_DIR}")
endif()

get_target_property(reprise_program Reprise::reprise-headless LOCATION)
get_filename_component(Reprise_DATA_DIR "${reprise_program}/../../share/reprise" ABSOLUTE)
set_property(TARGET Reprise::harness PROPERTY
  REPRISE_COMMON_ASSETS "${Reprise_DATA_DIR}/assets/common")
set_property(TARGET Reprise::harness PROPERTY
  REPRISE_NOTICES "${Reprise_DATA_DIR}/THIRD-PARTY-NOTICES.txt")

include("${CMAKE_CURRENT_LIST_DIR}/Programs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ReplayTests.cmake")
