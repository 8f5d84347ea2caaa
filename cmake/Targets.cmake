# How our own targets are compiled. Nothing here reaches a host project's flags.

function(fontbake_set_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${FONTBAKE_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${FONTBAKE_WERROR}>:-Werror>)
  endif()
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
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  fontbake_set_warnings(${target})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti> -ffunction-sections -fdata-sections)
  endif()
endfunction()
