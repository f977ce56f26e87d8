# Both programs are a generated main() over a library that takes a list of games.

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

# reprise_add_headless(NAME GAMES id...) builds a harness for the descriptors `ID_game`.
function(reprise_add_headless name)
  cmake_parse_arguments(arg "" "" "GAMES" ${ARGN})
  reprise_list_symbols(rp_game game ${arg_GAMES})
  file(CONFIGURE OUTPUT ${name}_main.c CONTENT [[
#include <reprise/harness.h>

@DECLARATIONS@
int main(int argc, char **argv) {
    static const rp_game *const games[] = {@ADDRESSES@NULL};
    return rp_harness_main(argc, argv, games);
}
]] @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.c)
  target_link_libraries(${name} PRIVATE reprise_harness)
endfunction()

# reprise_add_window(NAME GAMES id... ARTISTS id...) builds a window program. The games among
# ARTISTS have drawing hooks, called `ID_artist`.
function(reprise_add_window name)
  cmake_parse_arguments(arg "" "" "GAMES;ARTISTS" ${ARGN})
  reprise_list_symbols(rp_artist artist ${arg_ARTISTS})
  set(ARTIST_DECLARATIONS "${DECLARATIONS}")
  set(ARTIST_ADDRESSES "${ADDRESSES}")
  reprise_list_symbols(rp_game game ${arg_GAMES})
  file(CONFIGURE OUTPUT ${name}_main.c CONTENT [[
#include <reprise/frontend.h>

@DECLARATIONS@@ARTIST_DECLARATIONS@
int main(int argc, char **argv) {
    static const rp_game *const games[] = {@ADDRESSES@NULL};
    static const rp_artist *const artists[] = {@ARTIST_ADDRESSES@NULL};
    return rp_frontend_main(argc, argv, games, artists);
}
]] @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.c)
  target_link_libraries(${name} PRIVATE reprise_frontend)
endfunction()
