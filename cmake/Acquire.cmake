# How a dependency is had: it is the system's, or else a pinned download. Setting FETCHCONTENT_SOURCE_DIR_<NAME> to a
# source tree uses that in place of both. Every name made here is our own, so that a host may take the same libraries.
include(FetchContent)

# scripts/common.sh unpacks Debian's source packages here, for cross-builds without a network.
set(FONTBAKE_SOURCES_DIR ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Source trees to use in place of downloads")

# Says where a dependency comes from. LICENSES are in its source tree; OPTION, when off, does without it.
macro(fontbake_describe name repository tag debian_package)
  set(fontbake_${name}_URL https://github.com/${repository}.git)
  set(fontbake_${name}_TAG ${tag})
  set(fontbake_${name}_PACKAGE ${debian_package})
  cmake_parse_arguments(fontbake_${name} "" OPTION LICENSES ${ARGN})
endmacro()

# Sets `given_tree` to the source tree that the user gave for it, or to nothing.
function(fontbake_get_given_tree name)
  string(TOUPPER ${name} upper_name)
  set(given_tree "${FETCHCONTENT_SOURCE_DIR_${upper_name}}" PARENT_SCOPE)
endfunction()

# Notes that the files are the licence of something that is compiled into what we install.
function(fontbake_add_license name)
  set_property(GLOBAL APPEND PROPERTY FONTBAKE_LICENSED ${name})
  set_property(GLOBAL PROPERTY FONTBAKE_LICENSES_${name} ${ARGN})
endfunction()

function(fontbake_add_system_license name)
  fontbake_add_license(${name} /usr/share/doc/${fontbake_${name}_PACKAGE}/copyright)
endfunction()

function(fontbake_announce_download name)
  string(TOUPPER ${name} upper_name)
  set(ways "  - install it (on Debian: ${fontbake_${name}_PACKAGE}), or\n")
  if(CMAKE_CROSSCOMPILING)
    set(ways "  - install it for the machine that you build for, or\n")
  endif()
  if(fontbake_${name}_OPTION AND NOT FONTBAKE_BUILD_TOOL)
    string(APPEND ways "  - do without it: -D${fontbake_${name}_OPTION}=OFF, or\n")
  endif()
  message(NOTICE "fontbake needs ${name}, and downloads ${fontbake_${name}_URL} at ${fontbake_${name}_TAG}.\n"
    "If that fails, or there is no network:\n${ways}"
    "  - name its source tree: -DFETCHCONTENT_SOURCE_DIR_${upper_name}=FOLDER")
endfunction()

# Sets `tree` to the dependency's sources.
function(fontbake_fetch name)
  fontbake_get_given_tree(${name})
  if(given_tree)
    get_filename_component(tree ${given_tree} ABSOLUTE BASE_DIR ${CMAKE_BINARY_DIR})
  elseif(EXISTS ${FONTBAKE_SOURCES_DIR}/${name})
    set(tree ${FONTBAKE_SOURCES_DIR}/${name})
  else()
    if(NOT EXISTS ${FETCHCONTENT_BASE_DIR}/fontbake_${name}-src/.git)
      fontbake_announce_download(${name})
    endif()
    FetchContent_Declare(fontbake_${name} GIT_REPOSITORY ${fontbake_${name}_URL} GIT_TAG ${fontbake_${name}_TAG}
                         GIT_SUBMODULES "" SOURCE_SUBDIR no-such-folder)
    FetchContent_MakeAvailable(fontbake_${name})
    set(tree ${fontbake_${name}_SOURCE_DIR})
  endif()
  if(NOT IS_DIRECTORY ${tree})
    message(FATAL_ERROR "${tree}, which should hold the sources of ${name}, is not a folder.")
  endif()
  if(fontbake_${name}_LICENSES)
    list(TRANSFORM fontbake_${name}_LICENSES PREPEND ${tree}/ OUTPUT_VARIABLE licenses)
    fontbake_add_license(${name} ${licenses})
  endif()
  set(tree ${tree} PARENT_SCOPE)
endfunction()

# Adds fontbake_dep::<name> for a library that we use as headers alone. They are in `subfolder` of its source tree.
function(fontbake_need_headers name header subfolder)
  if(TARGET fontbake_dep::${name})
    return()
  endif()
  string(TOUPPER ${name} upper_name)
  fontbake_get_given_tree(${name})
  if(NOT given_tree)
    find_path(FONTBAKE_${upper_name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  endif()
  if(NOT given_tree AND FONTBAKE_${upper_name}_INCLUDE_DIR)
    set(folder ${FONTBAKE_${upper_name}_INCLUDE_DIR})
    if(fontbake_${name}_LICENSES)
      fontbake_add_system_license(${name})
    endif()
  else()
    fontbake_fetch(${name})
    set(folder ${tree}/${subfolder})
  endif()
  add_library(fontbake_dep::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(fontbake_dep::${name} INTERFACE ${folder})
endfunction()

# Adds fontbake_dep::<name> for a library that is already built: the targets or files in the remaining arguments.
function(fontbake_use_built name)
  add_library(fontbake_${name} INTERFACE)
  add_library(fontbake_dep::${name} ALIAS fontbake_${name})
  target_link_libraries(fontbake_${name} INTERFACE ${ARGN})
endfunction()

# Adds fontbake_dep::<name>, compiled from the files of its source tree that match the remaining arguments, with its
# headers in `subfolder`, and sets `tree`. The libraries' own projects would add tests, install rules and cache entries.
function(fontbake_compile name subfolder)
  fontbake_fetch(${name})
  list(TRANSFORM ARGN PREPEND ${tree}/ OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  add_library(fontbake_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(fontbake_dep::${name} ALIAS fontbake_${name})
  target_include_directories(fontbake_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${tree}/${subfolder}>)
  # Their warnings are not ours to mend, and a host's -Werror would stop at them.
  target_compile_options(fontbake_${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  set(tree ${tree} PARENT_SCOPE)
endfunction()

# Adds fontbake_dep::<name> if the system has the header and one of the libraries in the remaining arguments.
function(fontbake_find_built name header)
  fontbake_get_given_tree(${name})
  if(given_tree)
    return()
  endif()
  string(TOUPPER FONTBAKE_${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  find_library(${prefix}_LIBRARY NAMES ${ARGN})
  if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
    fontbake_use_built(${name} $<BUILD_INTERFACE:${${prefix}_LIBRARY}>)
    target_include_directories(fontbake_${name} SYSTEM INTERFACE $<BUILD_INTERFACE:${${prefix}_INCLUDE_DIR}>)
  endif()
endfunction()

# find_package, unless the host has the target already, or a source tree was given.
macro(fontbake_find_package name target)
  fontbake_get_given_tree(${name})
  if(NOT TARGET ${target} AND NOT given_tree)
    find_package(${ARGN} QUIET)
  endif()
endmacro()
