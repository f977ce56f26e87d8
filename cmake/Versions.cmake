# Refuses a tool or library that is too old, at configure time. docs/platforms.md lists the versions.

# reprise_require_version(NAME FOUND LEAST)
function(reprise_require_version name found least)
  if(found VERSION_LESS least)
    message(FATAL_ERROR "Reprise needs ${name} ${least} or later, and found ${found}.")
  endif()
endfunction()

# reprise_require_header(NAME HEADER LEAST), for a header that defines X_VERSION_MAJOR and the rest.
function(reprise_require_header name header least)
  file(STRINGS "${header}" parts REGEX "^#define +[A-Z]+_VERSION_(MAJOR|MINOR|PATCH|RELEASE) +[0-9]+")
  list(TRANSFORM parts REPLACE "^#define +[A-Z_]+ +([0-9]+).*" "\\1")
  list(JOIN parts . found)
  reprise_require_version(${name} "${found}" ${least})
endfunction()

# Sets GLAD_PROGRAM. glad 1 has the same name and other options, and cannot be asked its version.
function(reprise_find_glad)
  find_program(GLAD_PROGRAM glad)
  if(NOT GLAD_PROGRAM)
    set(problem "found none")
  else()
    execute_process(COMMAND "${GLAD_PROGRAM}" --help
      RESULT_VARIABLE status OUTPUT_VARIABLE help ERROR_VARIABLE help)
    if(NOT status EQUAL 0)
      set(problem "${GLAD_PROGRAM} does not run (${status})")
    elseif(help MATCHES "--generator")
      set(problem "${GLAD_PROGRAM} is glad 1")
    else()
      return()
    endif()
  endif()
  # So that the next run looks again.
  unset(GLAD_PROGRAM CACHE)
  message(FATAL_ERROR "Reprise's window needs glad 2, and ${problem}. Run \"pip install glad2\" "
    "and put its glad first on the PATH, or name it with -DGLAD_PROGRAM=PATH. "
    "-DREPRISE_FRONTEND=OFF builds without the window.")
endfunction()
