# Compiles one file of a game's rules, and fails if it has a float or a writable global.
# reprise_add_game makes this the compiler's launcher, so that it sees the build's own flags:
#
#     cmake -DID=GNU|Clang -DNM=nm -DLAUNCHERS=N -P CheckRules.cmake -- [LAUNCHER...] COMPILER ARG...
#
# The file is compiled a second time with no optimizer, so the verdict is the same for every build
# type, and constant expressions are all that has been folded. What is read is the compiler's
# intermediate code, which names floats alike for every processor.
cmake_minimum_required(VERSION 3.21)

# Each of these is text for cmake_language(EVAL), since a list would split an argument at a ";".
set(command "")
set(second_command "")
set(position -1)
set(previous "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(i RANGE ${last})
  if(position GREATER_EQUAL 0)
    string(APPEND command " \"\${CMAKE_ARGV${i}}\"")
    if(previous STREQUAL "-o")
      set(object "${CMAKE_ARGV${i}}")
    elseif(position GREATER_EQUAL LAUNCHERS AND NOT CMAKE_ARGV${i} STREQUAL "-o")
      string(APPEND second_command " \"\${CMAKE_ARGV${i}}\"")
    endif()
    if(previous STREQUAL "-c")
      set(source "${CMAKE_ARGV${i}}")
    endif()
  endif()
  if(position GREATER_EQUAL 0 OR CMAKE_ARGV${i} STREQUAL "--")
    math(EXPR position "${position} + 1")
  endif()
  set(previous "${CMAKE_ARGV${i}}")
endforeach()
set(scratch "${object}.check")

function(compile_again)
  cmake_language(EVAL CODE "execute_process(COMMAND ${second_command} -O0 -g -gno-split-dwarf -w
    -fno-lto -fno-common -fno-sanitize=all \${ARGN} COMMAND_ERROR_IS_FATAL ANY)")
endfunction()

# The finders add lines to `faults`.
macro(add_float place)
  list(APPEND faults "${place}: error: floating point in the rules")
endmacro()

macro(add_global place name)
  list(APPEND faults "${place}: error: '${name}' is a writable global in the rules")
endmacro()

# In RTL a value's mode gives its type, and an instruction ends with its place. Integers are copied
# through vectors of floats too, so of those only arithmetic counts.
function(find_with_gcc)
  # With no PIC, a constant table of pointers is read-only data. MinGW's nm finds the line of
  # every variable only if each has a section.
  compile_again(-fno-pic -fno-pie -fdata-sections "-fdump-rtl-expand=${scratch}/rtl"
    -o "${scratch}/object")
  set(code "")
  if(EXISTS "${scratch}/rtl")
    file(READ "${scratch}/rtl" code)
  endif()
  string(REGEX REPLACE "\n +" " " code "${code}")
  string(REGEX REPLACE
    "(:([HBSDXTK]F|[HSDXTK]C|[SDT]D)|(plus|minus|mult|div):V[0-9]+[SD]F)[ )][^\n]*\"([^\"\n]+)\":([0-9]+)"
    "\n@\\4:\\5\n" code "${code}")
  string(REGEX MATCHALL "\n@[^\n]+" places "${code}")
  list(TRANSFORM places REPLACE "^\n@" "")
  foreach(place IN LISTS places)
    add_float("${place}")
  endforeach()

  execute_process(COMMAND "${NM}" --line-numbers --defined-only "${scratch}/object"
    OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " [bBdDgGsS] [^\n]+" symbols "${table}")
  foreach(symbol IN LISTS symbols)
    # The compiler's own names start with "." or "__", apart from MinGW's for a thread's variable.
    string(REPLACE "__emutls_v." "" symbol "${symbol}")
    if(symbol MATCHES "^ . (_?[A-Za-z0-9][A-Za-z0-9_]*)[^\t]*(\t(.+))?$")
      set(place "${source}")
      if(CMAKE_MATCH_3)
        set(place "${CMAKE_MATCH_3}")
      endif()
      add_global("${place}" "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  set(faults "${faults}" PARENT_SCOPE)
endfunction()

# Sets `value` to what a pattern's group matches in a numbered node of LLVM's debug information.
function(read_node node pattern)
  string(REGEX MATCH "\n${node} = [^\n]*${pattern}" value "${code}")
  set(value "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Sets `place` from the nodes that have its file and its line.
function(read_place scope node)
  read_node(${scope} "file: (![0-9]+)")
  set(file_node ${value})
  read_node(${file_node} "filename: \"([^\"]*)")
  set(file "${value}")
  read_node(${file_node} "directory: \"([^\"]*)")
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${value}")
  string(REPLACE "\\\\" "/" file "${file}")
  while(file MATCHES "\\\\([0-9A-F][0-9A-F])")
    math(EXPR byte "0x${CMAKE_MATCH_1}")
    string(ASCII ${byte} letter)
    string(REPLACE "${CMAKE_MATCH_0}" "${letter}" file "${file}")
  endwhile()
  read_node(${node} "line: ([0-9]+)")
  set(place "${file}:${value}" PARENT_SCOPE)
endfunction()

function(find_with_clang)
  compile_again(-S -emit-llvm -o "${scratch}/ir")
  file(READ "${scratch}/ir" code)
  if(NOT code MATCHES "DICompileUnit")
    message(FATAL_ERROR "${source} cannot be checked: the compiler gave no debug information.")
  endif()
  string(REGEX REPLACE
    "[ (](half|bfloat|float|double|x86_fp80|fp128|ppc_fp128)[ ,>)][^\n]*, !dbg (![0-9]+)"
    "\n@@\\2\n" marked "${code}")
  string(REGEX REPLACE "\n@[^@\n][^\n]*" "" marked "${marked}")
  string(REGEX MATCHALL "\n@@![0-9]+" nodes "${marked}")
  list(TRANSFORM nodes REPLACE "^\n@@" "")
  list(REMOVE_DUPLICATES nodes)
  foreach(node IN LISTS nodes)
    # A table of constants has a node of another sort, and its uses are what count.
    read_node(${node} "DILocation[^\n]*scope: (![0-9]+)")
    if(value)
      read_place(${value} ${node})
      add_float("${place}")
    endif()
  endforeach()

  string(REGEX REPLACE "\n@[^ \n]+ = ([a-z_()]+ )*global [^\n]*, !dbg (![0-9]+)" "\n@@\\2" marked
    "${code}")
  string(REGEX MATCHALL "\n@@![0-9]+" nodes "${marked}")
  list(TRANSFORM nodes REPLACE "^\n@@" "")
  foreach(node IN LISTS nodes)
    read_node(${node} "var: (![0-9]+)")
    set(variable ${value})
    read_place(${variable} ${variable})
    read_node(${variable} "[(]name: \"([^\"]*)")
    add_global("${place}" "${value}")
  endforeach()
  set(faults "${faults}" PARENT_SCOPE)
endfunction()

cmake_language(EVAL CODE "execute_process(COMMAND ${command} RESULT_VARIABLE status)")
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${source} did not compile: ${status}")
endif()
# A precompiled header is checked as a part of the files that use it.
if(NOT object MATCHES "[.](o|obj)$")
  return()
endif()

# The object is set aside until it has passed, so that a second build cannot take it as done.
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")
file(RENAME "${object}" "${scratch}/built")
set(faults "")
if(ID STREQUAL "GNU")
  find_with_gcc()
else()
  find_with_clang()
endif()
if(faults STREQUAL "")
  file(RENAME "${scratch}/built" "${object}")
endif()
file(REMOVE_RECURSE "${scratch}")

if(NOT faults STREQUAL "")
  list(REMOVE_DUPLICATES faults)
  list(JOIN faults "\n" lines)
  message(NOTICE "${lines}")
  message(FATAL_ERROR "The rules must play alike on every machine, and after a rewind. "
    "For a float, use rp_fixed, as in rp_mul(speed, RP_FIXED(0.5)), or move drawing code to ARTIST. "
    "Make a global const, or keep it in the game's state.")
endif()
