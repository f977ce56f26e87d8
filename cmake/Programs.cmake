# Both programs are a generated main() over a library that takes a list of games.
# docs/own-game.md describes reprise_add_game.

# reprise_list_symbols(TYPE SUFFIX ID...) sets DECLARATIONS and ADDRESSES for `const TYPE ID_SUFFIX`.
function(reprise_list_symbols type suffix)
  set(DECLARATIONS "")
  set(ADDRESSES "")
  foreach(id ${ARGN})
    string(APPEND DECLARATIONS "extern const ${type} ${id}_${suffix};\n")
    string(APPEND ADDRESSES "&${id}_${suffix}, ")
  endforeach()
  set(DECLARATIONS "${DECLARATIONS}" PARENT_SCOPE)
  set(ADDRESSES "${ADDRESSES}" PARENT_SCOPE)
endfunction()

# reprise_add_headless(NAME GAMES id... [PRODUCT name]) builds a harness for the descriptors
# `ID_game`. Its data is in ../share/PRODUCT, which by default is Reprise's own.
function(reprise_add_headless name)
  cmake_parse_arguments(arg "" "PRODUCT" "GAMES" ${ARGN})
  if(NOT DEFINED arg_PRODUCT)
    set(arg_PRODUCT reprise)
  endif()
  reprise_list_symbols(rp_game game ${arg_GAMES})
  file(CONFIGURE OUTPUT ${name}_main.c CONTENT [[
#include <reprise/harness.h>
#include <reprise/product.h>

@DECLARATIONS@
int main(int argc, char **argv) {
    static const rp_game *const games[] = {@ADDRESSES@NULL};
    rp_set_product("@arg_PRODUCT@");
    return rp_harness_main(argc, argv, games);
}
]] @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.c)
  target_link_libraries(${name} PRIVATE Reprise::harness)
endfunction()

# reprise_add_window(NAME GAMES id... ARTISTS id...) builds a window program, whose data is in
# ../share/NAME. The games among ARTISTS have drawing hooks, called `ID_artist`.
function(reprise_add_window name)
  cmake_parse_arguments(arg "" "" "GAMES;ARTISTS" ${ARGN})
  reprise_list_symbols(rp_artist artist ${arg_ARTISTS})
  set(ARTIST_DECLARATIONS "${DECLARATIONS}")
  set(ARTIST_ADDRESSES "${ADDRESSES}")
  reprise_list_symbols(rp_game game ${arg_GAMES})
  file(CONFIGURE OUTPUT ${name}_main.c CONTENT [[
#include <reprise/frontend.h>
#include <reprise/product.h>

@DECLARATIONS@@ARTIST_DECLARATIONS@
int main(int argc, char **argv) {
    static const rp_game *const games[] = {@ADDRESSES@NULL};
    static const rp_artist *const artists[] = {@ARTIST_ADDRESSES@NULL};
    rp_set_product("@name@");
    return rp_frontend_main(argc, argv, games, artists);
}
]] @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.c)
  target_link_libraries(${name} PRIVATE Reprise::frontend Reprise::host)
  if(EMSCRIPTEN)
    # The bridge's rp_frontend_main is found first, so the desktop's is never linked.
    target_link_libraries(${name} PRIVATE reprise_web)
  endif()
endfunction()

# reprise_add_play_library(NAME PRODUCT name GAMES id...) builds lib/libPRODUCT, a shared library
# that exports <reprise/play.h> for the descriptors `ID_game`. Its data is in ../share/PRODUCT.
function(reprise_add_play_library name)
  cmake_parse_arguments(arg "" "PRODUCT" "GAMES" ${ARGN})
  reprise_list_symbols(rp_game game ${arg_GAMES})
  file(CONFIGURE OUTPUT ${name}_games.c CONTENT [[
#include <reprise/game.h>
#include <reprise/play.h>

@DECLARATIONS@
const rp_game *const rp_embedded_games[] = {@ADDRESSES@NULL};
const char rp_embedded_product[] = "@arg_PRODUCT@";

// A linker takes from a static library only the files that are used: this uses each of them.
void (*const rp_embedded_files[])(void) = {
    (void (*)(void))reprise_version, (void (*)(void))reprise_close, (void (*)(void))reprise_step,
    (void (*)(void))reprise_hash, (void (*)(void))reprise_save};
]] @ONLY)
  add_library(${name} SHARED ${CMAKE_CURRENT_BINARY_DIR}/${name}_games.c)
  target_link_libraries(${name} PRIVATE Reprise::embed Reprise::sim)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${arg_PRODUCT} C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib>"
    RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
endfunction()

# reprise_check_rules(TARGET) fails the build of each C file that has a float or a writable global.
function(reprise_check_rules target)
  get_property(launcher TARGET ${target} PROPERTY C_COMPILER_LAUNCHER)
  list(LENGTH launcher count)
  set_property(TARGET ${target} PROPERTY C_COMPILER_LAUNCHER
    "${CMAKE_COMMAND}" -DID=${CMAKE_C_COMPILER_ID} "-DNM=${CMAKE_NM}" -DLAUNCHERS=${count}
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckRules.cmake" -- ${launcher})
endfunction()

# reprise_add_game(NAME SOURCES file... [ARTIST file...] [ASSETS folder] [LIBRARY] [INSTALL])
function(reprise_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "INSTALL;LIBRARY" "ASSETS" "SOURCES;ARTIST")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "Usage: reprise_add_game(NAME SOURCES file... [ARTIST file...] "
      "[ASSETS folder] [LIBRARY] [INSTALL])")
  endif()
  if(NOT name MATCHES "^[A-Za-z][A-Za-z0-9_]*$" OR name MATCHES "^(reprise|common)$")
    message(FATAL_ERROR "reprise_add_game: \"${name}\" cannot be a game's id. It starts the C name "
      "NAME_game, so it has letters, digits and _ alone, and is not \"reprise\" or \"common\".")
  endif()
  if(NOT DEFINED arg_ASSETS)
    set(arg_ASSETS assets)
  endif()
  get_filename_component(assets "${arg_ASSETS}" ABSOLUTE)
  if(NOT EXISTS "${assets}/${name}/game.json")
    message(FATAL_ERROR "reprise_add_game: ${assets}/${name}/game.json is missing. "
      "ASSETS names the folder that holds ${name}/.")
  endif()

  add_library(${name}-rules STATIC ${arg_SOURCES})
  target_link_libraries(${name}-rules PUBLIC Reprise::sim)
  reprise_check_rules(${name}-rules)
  reprise_add_headless(${name}-headless GAMES ${name} PRODUCT ${name})
  set(programs ${name}-headless)

  # The game's own assets are linked, so that an edit shows with no build. The font and the menus'
  # assets are copied, so that the game outlives a move or an upgrade of Reprise.
  set(data "${PROJECT_BINARY_DIR}/share/${name}")
  file(MAKE_DIRECTORY "${data}")
  file(CREATE_LINK "${assets}" "${data}/assets" SYMBOLIC COPY_ON_ERROR)
  get_target_property(common Reprise::harness REPRISE_COMMON_ASSETS)
  if(TARGET Reprise::frontend)
    file(COPY "${common}" DESTINATION "${data}" NO_SOURCE_PERMISSIONS)
    set(artists "")
    if(DEFINED arg_ARTIST)
      set(artists ${name})
    endif()
    reprise_add_window(${name} GAMES ${name} ARTISTS ${artists})
    target_sources(${name} PRIVATE ${arg_ARTIST})
    list(APPEND programs ${name})
  endif()
  foreach(program ${programs})
    target_link_libraries(${program} PRIVATE ${name}-rules)
    # With a generator expression in it, no generator adds a folder for the configuration.
    set_target_properties(${program} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
  endforeach()

  get_target_property(notices Reprise::harness REPRISE_NOTICES)
  file(COPY "${notices}" DESTINATION "${data}" NO_SOURCE_PERMISSIONS)
  # For reprise-kit.
  file(WRITE "${CMAKE_BINARY_DIR}/reprise-games/${name}"
    "${assets}\n${PROJECT_BINARY_DIR}/bin\n${notices}\n")

  if(arg_LIBRARY)
    set_target_properties(${name}-rules PROPERTIES
      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    reprise_add_play_library(${name}-library PRODUCT ${name} GAMES ${name})
    target_link_libraries(${name}-library PRIVATE ${name}-rules)
    target_include_directories(${name}-library INTERFACE
      "$<TARGET_PROPERTY:Reprise::embed,INTERFACE_INCLUDE_DIRECTORIES>")
  endif()

  if(arg_INSTALL AND arg_LIBRARY)
    install(TARGETS ${name}-library LIBRARY DESTINATION lib RUNTIME DESTINATION bin)
  endif()
  if(arg_INSTALL)
    install(TARGETS ${programs} DESTINATION bin)
    install(FILES "${data}/THIRD-PARTY-NOTICES.txt" DESTINATION share/${name})
    install(DIRECTORY "${data}/common" DESTINATION share/${name} OPTIONAL)
    install(DIRECTORY "${assets}/" DESTINATION share/${name}/assets)
    foreach(folder replays golden)
      install(DIRECTORY "${assets}/../${folder}" DESTINATION share/${name} OPTIONAL)
    endforeach()
  endif()
endfunction()
