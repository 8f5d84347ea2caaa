# Run after a bake of fontbake_add_font. Turns the tool's depfile, whose paths may be relative to FOLDER, into one for
# STAMP. The outputs become prerequisites too, so that a deleted page is baked again; but not the DECLARED ones, which
# Ninja watches itself.
cmake_minimum_required(VERSION 3.25)

function(escape_for_make variable)
  string(REGEX REPLACE "[ #]" "\\\\\\0" text "${${variable}}")
  string(REPLACE "$" "$$" ${variable} "${text}")
  return(PROPAGATE ${variable})
endfunction()

file(TOUCH "${STAMP}")
file(READ "${STAMP}.files" rules)
set(depfile "${STAMP}.d")
foreach(variable STAMP DECLARED FOLDER)
  escape_for_make(${variable})
endforeach()

string(REGEX REPLACE "\\\\\n|:[ \n]" " " rules "${rules}")
string(REGEX MATCHALL "(\\\\.|[^ \n])+" files "${rules}")
set(rule "${STAMP}:")
foreach(file IN LISTS files)
  if(NOT IS_ABSOLUTE "${file}")
    set(file "${FOLDER}/${file}")
  endif()
  if(NOT file IN_LIST DECLARED)
    string(APPEND rule " ${file}")
  endif()
endforeach()
file(WRITE "${depfile}" "${rule}\n")
