# How our own targets are compiled. Nothing here reaches a host project's flags.

function(fontbake_set_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${FONTBAKE_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${FONTBAKE_WERROR}>:-Werror>)
  endif()
endfunction()

# Compiles each folder of a target as one file, because the standard headers take most of a file's time. A private name
# must therefore be unique in its folder.
function(fontbake_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# fontbake_add_library(NAME SOURCE...) adds fontbake::NAME, a library that a game may link.
function(fontbake_add_library name)
  set(target fontbake_${name})
  add_library(${target} STATIC ${ARGN})
  add_library(fontbake::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT FONTBAKE_INSTALL)
    # A host builds only the libraries that it links.
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  # Games are also built with the older compilers of consoles and of Windows, so these libraries keep to C++17.
  target_compile_features(${target} PUBLIC cxx_std_17)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
  if(FONTBAKE_UNITE_LIBRARIES)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  fontbake_set_warnings(${target})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti> -ffunction-sections -fdata-sections)
  endif()
endfunction()
