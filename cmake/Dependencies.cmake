# Each dependency is the system's, or else a pinned download. Setting FETCHCONTENT_SOURCE_DIR_<NAME> to a source tree
# uses that in place of both. The functions are called where a dependency is needed, so a game never looks for the
# tool's.
include(FetchContent)

# scripts/common.sh unpacks Debian's source packages here, for cross-builds without a network.
set(FONTBAKE_SOURCES_DIR ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Source trees to use in place of downloads")

# Sets <name>_SOURCE_DIR. With BUILD, also adds the project, with the given NAME=VALUE options.
function(fontbake_fetch name repository tag)
  cmake_parse_arguments(PARSE_ARGV 3 arg BUILD "" OPTIONS)
  string(TOUPPER ${name} upper_name)
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name} AND EXISTS ${FONTBAKE_SOURCES_DIR}/${name})
    set(FETCHCONTENT_SOURCE_DIR_${upper_name} ${FONTBAKE_SOURCES_DIR}/${name})
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
  if(arg_BUILD)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    set(BUILD_SHARED_LIBS OFF)
    set(BUILD_TESTING OFF)
    foreach(option IN LISTS arg_OPTIONS)
      string(REPLACE "=" ";" option ${option})
      set(${option})
    endforeach()
    add_subdirectory(${${name}_SOURCE_DIR} ${${name}_BINARY_DIR} EXCLUDE_FROM_ALL SYSTEM)
  endif()
endfunction()

# find_package, unless a source tree was given for it.
macro(fontbake_find name package)
  string(TOUPPER ${name} upper_name)
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    find_package(${package} ${ARGN} QUIET GLOBAL)
  endif()
endmacro()

# Adds fontbake_dep::<name> for a library that we use as headers alone. They are in `subfolder` of its source tree.
function(fontbake_need_headers name header repository tag subfolder)
  if(TARGET fontbake_dep::${name})
    return()
  endif()
  string(TOUPPER ${name} upper_name)
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    find_path(FONTBAKE_${upper_name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
    set(folder ${FONTBAKE_${upper_name}_INCLUDE_DIR})
  endif()
  if(NOT folder)
    fontbake_fetch(${name} ${repository} ${tag})
    set(folder ${${name}_SOURCE_DIR}/${subfolder})
  endif()
  add_library(fontbake_dep::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(fontbake_dep::${name} INTERFACE ${folder})
endfunction()

# Adds fontbake_dep::<name> for a small compiled library. From its source tree, that is the files that match the
# remaining arguments, with the header in `subfolder`.
function(fontbake_need_archive name header repository tag subfolder)
  if(TARGET fontbake_dep::${name})
    return()
  endif()
  string(TOUPPER ${name} upper_name)
  set(prefix FONTBAKE_${upper_name})
  if(NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    find_path(${prefix}_INCLUDE_DIR ${header})
    # The archive, where there is one: each shared library adds to the tool's start-up.
    find_library(${prefix}_LIBRARY NAMES lib${name}.a ${name})
  endif()
  add_library(fontbake_dep::${name} INTERFACE IMPORTED GLOBAL)
  if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
    target_include_directories(fontbake_dep::${name} INTERFACE ${${prefix}_INCLUDE_DIR})
    target_link_libraries(fontbake_dep::${name} INTERFACE ${${prefix}_LIBRARY})
  else()
    fontbake_fetch(${name} ${repository} ${tag})
    list(TRANSFORM ARGN PREPEND ${${name}_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    add_library(fontbake_${name} STATIC ${sources})
    target_include_directories(fontbake_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${${name}_SOURCE_DIR}/${subfolder}>)
    target_link_libraries(fontbake_dep::${name} INTERFACE fontbake_${name})
  endif()
endfunction()

function(fontbake_need_deflate)
  fontbake_need_archive(deflate libdeflate.h ebiggers/libdeflate v1.14 . lib/*.c lib/*/*.c)
endfunction()

function(fontbake_need_pugixml)
  fontbake_need_archive(pugixml pugixml.hpp zeux/pugixml v1.13 src src/pugixml.cpp)
endfunction()

function(fontbake_need_stb)
  fontbake_need_headers(stb stb_image.h nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 .)
endfunction()

function(fontbake_need_json)
  fontbake_need_headers(json nlohmann/json.hpp nlohmann/json v3.11.2 include)
endfunction()

function(fontbake_need_cli11)
  fontbake_need_headers(cli11 CLI/CLI.hpp CLIUtils/CLI11 v2.1.2 include)
endfunction()

function(fontbake_need_doctest)
  fontbake_need_headers(doctest doctest/doctest.h doctest/doctest v2.4.9 .)
endfunction()

# hwy::hwy
function(fontbake_need_highway)
  fontbake_find(highway hwy 1.0.3 CONFIG)
  if(NOT TARGET hwy::hwy)
    fontbake_fetch(highway google/highway 1.0.3)
    # Dynamic dispatch needs only these two files, and Highway's own project would add its tests and install rules.
    add_library(fontbake_hwy STATIC ${highway_SOURCE_DIR}/hwy/targets.cc ${highway_SOURCE_DIR}/hwy/per_target.cc)
    target_include_directories(fontbake_hwy SYSTEM PUBLIC $<BUILD_INTERFACE:${highway_SOURCE_DIR}>)
    add_library(hwy::hwy ALIAS fontbake_hwy)
  endif()
endfunction()

# benchmark::benchmark
function(fontbake_need_benchmark)
  fontbake_find(benchmark benchmark CONFIG)
  if(NOT TARGET benchmark::benchmark)
    fontbake_fetch(benchmark google/benchmark v1.7.1 BUILD OPTIONS BENCHMARK_ENABLE_TESTING=OFF
      BENCHMARK_ENABLE_INSTALL=OFF BENCHMARK_ENABLE_WERROR=OFF HAVE_STD_REGEX=ON HAVE_STEADY_CLOCK=ON
      HAVE_GNU_POSIX_REGEX=OFF HAVE_POSIX_REGEX=OFF GIT_VERSION=0.0.0)
  endif()
endfunction()

# Freetype::Freetype
function(fontbake_need_freetype)
  fontbake_find(freetype Freetype 2.11)
  if(NOT TARGET Freetype::Freetype)
    fontbake_fetch(freetype freetype/freetype VER-2-12-1 BUILD OPTIONS FT_DISABLE_HARFBUZZ=ON SKIP_INSTALL_ALL=ON)
    add_library(Freetype::Freetype ALIAS freetype)
  endif()
endfunction()

# fontbake_dep::harfbuzz. A shared ELF library is not linked: the tool loads FONTBAKE_HARFBUZZ_SONAME when it needs it.
function(fontbake_need_harfbuzz)
  if(NOT FETCHCONTENT_SOURCE_DIR_HARFBUZZ)
    find_path(FONTBAKE_HARFBUZZ_INCLUDE_DIR hb-ot.h PATH_SUFFIXES harfbuzz)
    find_library(FONTBAKE_HARFBUZZ_LIBRARY harfbuzz)
  endif()
  add_library(fontbake_dep::harfbuzz INTERFACE IMPORTED GLOBAL)
  if(FONTBAKE_HARFBUZZ_INCLUDE_DIR AND FONTBAKE_HARFBUZZ_LIBRARY)
    target_include_directories(fontbake_dep::harfbuzz INTERFACE ${FONTBAKE_HARFBUZZ_INCLUDE_DIR})
    # Only in the system's own folders is the loader sure to find it by name.
    if(FONTBAKE_HARFBUZZ_LIBRARY MATCHES "^(/usr)?/lib.*[.]so$")
      target_compile_definitions(fontbake_dep::harfbuzz INTERFACE FONTBAKE_HARFBUZZ_SONAME="libharfbuzz.so.0")
      target_link_libraries(fontbake_dep::harfbuzz INTERFACE ${CMAKE_DL_LIBS})
    else()
      target_link_libraries(fontbake_dep::harfbuzz INTERFACE ${FONTBAKE_HARFBUZZ_LIBRARY})
    endif()
  else()
    fontbake_fetch(harfbuzz harfbuzz/harfbuzz 6.0.0)
    add_library(fontbake_harfbuzz STATIC ${harfbuzz_SOURCE_DIR}/src/harfbuzz.cc)
    target_include_directories(fontbake_harfbuzz SYSTEM PUBLIC $<BUILD_INTERFACE:${harfbuzz_SOURCE_DIR}/src>)
    target_compile_options(fontbake_harfbuzz PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj> $<$<BOOL:${MSVC}>:/bigobj>)
    target_link_libraries(fontbake_dep::harfbuzz INTERFACE fontbake_harfbuzz)
  endif()
endfunction()
