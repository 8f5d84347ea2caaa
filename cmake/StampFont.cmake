# Run after a bake of fontbake_add_font, to write STAMP and its depfile. That has the files of the tool's own depfile,
# whose paths may be relative to FOLDER. It also has the outputs in WATCHED, so that a deleted one is baked again.
cmake_minimum_required(VERSION 4.4)

function(escape_for_make variable)
  string(REGEX REPLACE "[ #]" "\\\\\\0" text "${${variable}}")
  string(REPLACE "$" "$$" ${variable} "${text}")
  return(PROPAGATE ${variable})
endfunction()

file(WRITE "${STAMP}" "baked\n")
file(READ "${STAMP}.files" rules)
set(depfile "${STAMP}.d")
foreach(variable STAMP WATCHED FOLDER)
  escape_for_make(${variable})
endforeach()

# The first rule's prerequisites. CMake's reader of depfiles knows fewer escapes than Make.
string(REPLACE "\\\n" "" rules "${rules}")
string(REPLACE "$(strip =)" "=" rules "${rules}")
string(REGEX MATCH "^stamp:([^\n]*)" rule "${rules}")
string(REGEX REPLACE "\\\\:" ":" inputs "${CMAKE_MATCH_1}")
string(REGEX MATCHALL "(\\\\.|[^ ])+" inputs "${inputs}")
foreach(input IN LISTS inputs)
  if(NOT IS_ABSOLUTE "${input}")
    string(PREPEND input "${FOLDER}/")
  endif()
  list(APPEND WATCHED "${input}")
endforeach()
string(JOIN " " rule "${STAMP}:" ${WATCHED})
file(WRITE "${depfile}" "${rule}\n")
