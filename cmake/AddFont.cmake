# fontbake_add_font, for a game's build. The installed package includes this file too.
cmake_policy(PUSH)
cmake_policy(VERSION 4.4)

# A cross-build's search path may hold a tool that was built for the other machine.
function(fontbake_check_that_tool_runs result candidate)
  execute_process(COMMAND "${candidate}" --version RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets `tool` to a target or a file that runs on the machine that builds.
function(fontbake_get_host_tool)
  if(NOT FONTBAKE_EXECUTABLE AND TARGET fontbake::fontbake AND NOT CMAKE_CROSSCOMPILING)
    set(tool fontbake::fontbake PARENT_SCOPE)
    return()
  endif()
  find_program(FONTBAKE_EXECUTABLE fontbake NO_CMAKE_FIND_ROOT_PATH VALIDATOR fontbake_check_that_tool_runs
    DOC "The fontbake command that bakes this build's fonts")
  if(NOT EXISTS "${FONTBAKE_EXECUTABLE}")
    set(advice "Put one on the PATH, or set FONTBAKE_EXECUTABLE to its path.")
    if(NOT CMAKE_CROSSCOMPILING)
      string(APPEND advice " With add_subdirectory or FetchContent, FONTBAKE_BUILD_TOOL=ON builds one.")
    endif()
    message(FATAL_ERROR "fontbake_add_font found no fontbake command that runs on this machine. ${advice}")
  endif()
  set(tool "${FONTBAKE_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# fontbake_add_font(TARGET FONT file OUTPUT file [CONVERT] [EMBED header]
#                   [SIZE pixels] [CHARS_FROM file...] [FALLBACK font...] [OPTIONS word...])
# Bakes the font before TARGET is built. Inputs are relative to the source folder, outputs to the build folder.
function(fontbake_add_font target)
  cmake_parse_arguments(PARSE_ARGV 1 arg CONVERT "FONT;OUTPUT;EMBED;SIZE" "CHARS_FROM;FALLBACK;OPTIONS")
  if(NOT TARGET ${target})
    message(FATAL_ERROR "fontbake_add_font: ${target} is not a target. Add the program that uses the font first.")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    list(GET arg_UNPARSED_ARGUMENTS 0 word)
    message(FATAL_ERROR "fontbake_add_font: unknown argument ${word}. The command line's options go after OPTIONS.")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "fontbake_add_font: ${arg_KEYWORDS_MISSING_VALUES} needs a value.")
  elseif(NOT DEFINED arg_FONT OR NOT DEFINED arg_OUTPUT)
    message(FATAL_ERROR "fontbake_add_font needs both FONT and OUTPUT.")
  endif()
  fontbake_get_host_tool()

  cmake_path(ABSOLUTE_PATH arg_FONT NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  set(inputs "${arg_FONT}")
  set(outputs "${arg_OUTPUT}")
  set(words "$<IF:$<BOOL:${arg_CONVERT}>,convert,bake>" "${arg_FONT}" -o "${arg_OUTPUT}")
  if(DEFINED arg_SIZE)
    list(APPEND words --size ${arg_SIZE})
  endif()
  foreach(keyword CHARS_FROM FALLBACK)
    string(TOLOWER --${keyword} option)
    string(REPLACE _ - option ${option})
    foreach(file IN LISTS arg_${keyword})
      cmake_path(ABSOLUTE_PATH file NORMALIZE)
      set(input "${file}")
      if(keyword STREQUAL FALLBACK AND NOT EXISTS "${file}")
        string(REGEX REPLACE "#[^#/]*=[^#/]*$" "" input "${file}") # The settings after the name are no part of it.
      endif()
      list(APPEND inputs "${input}")
      list(APPEND words ${option} "${file}")
    endforeach()
  endforeach()
  if(DEFINED arg_EMBED)
    cmake_path(ABSOLUTE_PATH arg_EMBED BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/fontbake-include" NORMALIZE
      OUTPUT_VARIABLE header)
    list(APPEND outputs "${header}")
    list(APPEND words --embed "${header}")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/fontbake-include")
    if(IS_ABSOLUTE "${arg_EMBED}")
      cmake_path(GET header PARENT_PATH folder)
    endif()
    get_target_property(type ${target} TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
      target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    else()
      target_include_directories(${target} PRIVATE "${folder}")
    endif()
  endif()

  get_property(taken GLOBAL PROPERTY FONTBAKE_FONT_OUTPUTS)
  foreach(output IN LISTS outputs)
    if(output IN_LIST taken)
      message(FATAL_ERROR "fontbake_add_font: another font already writes ${output}. To share a font, add it to an "
        "INTERFACE library and link that.")
    endif()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY FONTBAKE_FONT_OUTPUTS ${outputs})

  # The tool leaves an unchanged output's timestamp alone, so a stamp tells the build that the bake is done.
  cmake_path(GET arg_OUTPUT FILENAME name)
  string(MD5 hash "${arg_OUTPUT}")
  string(SUBSTRING ${hash} 0 6 hash)
  string(MAKE_C_IDENTIFIER "fontbake_${name}_${hash}" job)
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${job}.stamp")
  # Files in the build folder are the build's own. So are those that version 0.1, whose stamps are empty, made elsewhere.
  set(is_own TRUE)
  foreach(output IN LISTS outputs)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${output}" is_in_build)
    if(is_in_build AND NOT CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
      continue()
    endif()
    set(stamp_size none)
    if(EXISTS "${stamp}" AND "${stamp}" IS_NEWER_THAN "${output}")
      file(SIZE "${stamp}" stamp_size)
    endif()
    if(NOT stamp_size STREQUAL 0)
      set(is_own FALSE)
    endif()
  endforeach()
  if(is_own)
    list(APPEND words --force)
  endif()
  set(watched "${outputs}")
  if(CMAKE_GENERATOR MATCHES Ninja)
    set(watched "") # It watches byproducts itself.
  endif()
  add_custom_command(OUTPUT "${stamp}" BYPRODUCTS ${outputs}
    COMMAND "${tool}" ${words} ${arg_OPTIONS} --depfile "${stamp}.files" --depfile-target stamp --depfile-companions
    COMMAND "${CMAKE_COMMAND}" "-DSTAMP=${stamp}" "-DWATCHED=${watched}"
            "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/StampFont.cmake"
    DEPENDS "${tool}" ${inputs}
    DEPFILE "${stamp}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Baking ${name}"
    VERBATIM)
  add_custom_target(${job} DEPENDS "${stamp}")
  add_dependencies(${target} ${job})
endfunction()

cmake_policy(POP)
