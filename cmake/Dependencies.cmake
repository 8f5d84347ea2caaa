# What we depend on. The functions are called where a dependency is needed, so a game never looks for the tool's.
include(${CMAKE_CURRENT_LIST_DIR}/Acquire.cmake)

# A download is of the library's latest release, or for stb, which has none, of its latest commit. Debian 12's older
# versions must work too, both as packages and as source trees.
fontbake_describe(highway google/highway 1.4.0 libhwy-dev LICENSES LICENSE OPTION FONTBAKE_SIMD)
fontbake_describe(json nlohmann/json v3.12.0 nlohmann-json3-dev LICENSES LICENSE.MIT OPTION FONTBAKE_READ_JSON)
fontbake_describe(pugixml zeux/pugixml v1.16 libpugixml-dev LICENSES LICENSE.md OPTION FONTBAKE_READ_XML)
fontbake_describe(stb nothings/stb 21866938dc8288aec83f31bb02e655a0d3847cd7 libstb-dev LICENSES LICENSE
  OPTION FONTBAKE_READ_PNG)

fontbake_describe(cli11 CLIUtils/CLI11 v2.7.2 libcli11-dev LICENSES LICENSE)
fontbake_describe(deflate ebiggers/libdeflate v1.27 libdeflate-dev LICENSES COPYING)
fontbake_describe(harfbuzz harfbuzz/harfbuzz 15.2.0 libharfbuzz-dev LICENSES COPYING OPTION FONTBAKE_SHAPING)
fontbake_describe(xxhash Cyan4973/xxHash v0.8.4 libxxhash-dev LICENSES LICENSE)
fontbake_describe(freetype freetype/freetype VER-2-15-0 libfreetype-dev LICENSES LICENSE.TXT docs/FTL.TXT)
# These three are only for a FreeType that we compile.
fontbake_describe(brotli google/brotli v1.2.1 libfreetype-dev LICENSES LICENSE)
fontbake_describe(png pnggroup/libpng v1.6.59 libfreetype-dev LICENSES LICENSE)
fontbake_describe(zlib madler/zlib v1.4 libfreetype-dev LICENSES LICENSE)

fontbake_describe(benchmark google/benchmark v1.10.0 libbenchmark-dev)
fontbake_describe(doctest doctest/doctest v2.5.3 doctest-dev)

function(fontbake_need_stb)
  fontbake_need_headers(stb stb_image.h .)
endfunction()

function(fontbake_need_json)
  fontbake_need_headers(json nlohmann/json.hpp include)
endfunction()

function(fontbake_need_cli11)
  fontbake_need_headers(cli11 CLI/CLI.hpp include)
endfunction()

# Define XXH_INLINE_ALL before its header.
function(fontbake_need_xxhash)
  fontbake_need_headers(xxhash xxhash.h .)
endfunction()

function(fontbake_need_doctest)
  fontbake_need_headers(doctest doctest/doctest.h .)
endfunction()

# Of these two the archive is taken, where there is one: each shared library adds to the tool's start-up.
function(fontbake_need_deflate)
  fontbake_find_built(deflate libdeflate.h libdeflate.a deflate)
  if(TARGET fontbake_deflate)
    fontbake_add_system_license(deflate)
  else()
    fontbake_compile(deflate . lib/*.c lib/*/*.c)
  endif()
endfunction()

function(fontbake_need_pugixml)
  if(TARGET pugixml::pugixml)
    fontbake_use_built(pugixml pugixml::pugixml)
  else()
    fontbake_find_built(pugixml pugixml.hpp libpugixml.a pugixml)
  endif()
  if(TARGET fontbake_pugixml)
    target_link_libraries(fontbake_pugixml INTERFACE $<INSTALL_INTERFACE:pugixml::pugixml>)
    fontbake_add_system_license(pugixml)
  else()
    fontbake_compile(pugixml src src/pugixml.cpp)
  endif()
endfunction()

function(fontbake_need_highway)
  fontbake_find_package(highway hwy::hwy hwy 1.0.3 CONFIG)
  if(TARGET hwy::hwy)
    fontbake_use_built(highway hwy::hwy)
    # Debian's file only refers to the licence's text.
    fontbake_add_license(highway /usr/share/doc/libhwy-dev/copyright /usr/share/common-licenses/Apache-2.0)
  else()
    # Dynamic dispatch needs only these files. Highway 1.0.3 has no abort.cc.
    fontbake_compile(highway . hwy/abort.cc hwy/per_target.cc hwy/targets.cc)
  endif()
endfunction()

# benchmark::benchmark
function(fontbake_need_benchmark)
  fontbake_find_package(benchmark benchmark::benchmark benchmark CONFIG)
  if(NOT TARGET benchmark::benchmark)
    fontbake_fetch(benchmark)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    foreach(option BUILD_SHARED_LIBS BENCHMARK_ENABLE_TESTING BENCHMARK_ENABLE_INSTALL BENCHMARK_ENABLE_WERROR
                   HAVE_GNU_POSIX_REGEX HAVE_POSIX_REGEX)
      set(${option} OFF)
    endforeach()
    set(HAVE_STD_REGEX ON)
    set(HAVE_STEADY_CLOCK ON)
    set(GIT_VERSION 0.0.0)
    add_subdirectory(${tree} ${PROJECT_BINARY_DIR}/benchmark EXCLUDE_FROM_ALL SYSTEM)
  endif()
endfunction()

# With zlib for WOFF and .pcf.gz, Brotli for WOFF2, and libpng for CBDT and sbix emoji.
function(fontbake_compile_freetype)
  fontbake_compile(zlib . adler32.c crc32.c inffast.c inflate.c inftrees.c deflate.c trees.c zutil.c)
  fontbake_compile(brotli c/include c/common/*.c c/dec/*.c)

  fontbake_compile(png . png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
  configure_file(${tree}/scripts/pnglibconf.h.prebuilt ${PROJECT_BINARY_DIR}/png/pnglibconf.h COPYONLY)
  target_include_directories(fontbake_png SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/png)
  target_compile_definitions(fontbake_png PRIVATE PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0)
  target_link_libraries(fontbake_png PUBLIC fontbake_zlib)

  # FreeType has hvf only from 2.15 on.
  set(sources autofit bdf cff type1cid ftgzip ftlzw hvf pcf pfr psaux pshinter psnames raster sdf sfnt smooth svg
    truetype type1 type42 winfnt ftbase ftbbox ftbdf ftbitmap ftdebug ftglyph ftinit ftmm ftstroke ftsynth ftsystem
    ftwinfnt)
  list(TRANSFORM sources REPLACE ".+" "src/*/\\0.c")
  fontbake_compile(freetype include ${sources})
  target_compile_definitions(fontbake_freetype PRIVATE
    FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_OPTION_USE_BROTLI FT_CONFIG_OPTION_USE_PNG)
  target_link_libraries(fontbake_freetype PRIVATE fontbake_brotli fontbake_png fontbake_zlib)
endfunction()

# Freetype::Freetype, in the caller's folder and below.
function(fontbake_need_freetype)
  fontbake_find_package(freetype Freetype::Freetype Freetype 2.11)
  if(NOT TARGET Freetype::Freetype)
    fontbake_compile_freetype()
    add_library(Freetype::Freetype INTERFACE IMPORTED)
    target_link_libraries(Freetype::Freetype INTERFACE fontbake_freetype)
  endif()
endfunction()

# Sets `result` to whether HarfBuzz can be had without a download.
function(fontbake_has_harfbuzz result)
  fontbake_get_given_tree(harfbuzz)
  find_path(FONTBAKE_HARFBUZZ_INCLUDE_DIR hb-ot.h PATH_SUFFIXES harfbuzz)
  find_library(FONTBAKE_HARFBUZZ_LIBRARY harfbuzz)
  set(${result} OFF PARENT_SCOPE)
  if(given_tree OR (FONTBAKE_HARFBUZZ_INCLUDE_DIR AND FONTBAKE_HARFBUZZ_LIBRARY))
    set(${result} ON PARENT_SCOPE)
  endif()
endfunction()

function(fontbake_need_harfbuzz)
  if(TARGET fontbake_harfbuzz)
    return()
  endif()
  fontbake_find_built(harfbuzz hb-ot.h harfbuzz)
  if(NOT TARGET fontbake_harfbuzz)
    fontbake_compile(harfbuzz src src/harfbuzz.cc)
    target_compile_options(fontbake_harfbuzz PRIVATE
      "$<IF:$<BOOL:${MSVC}>,/bigobj,-O2;-fno-exceptions;-fno-rtti>" $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  endif()
endfunction()

# fontbake_dep::harfbuzz_subset, which brings fontbake_dep::harfbuzz with it.
function(fontbake_need_harfbuzz_subset)
  if(NOT TARGET fontbake_harfbuzz)
    fontbake_need_harfbuzz()
  endif()
  get_target_property(type fontbake_harfbuzz TYPE)
  if(type STREQUAL INTERFACE_LIBRARY)
    find_library(FONTBAKE_HARFBUZZ_SUBSET_LIBRARY harfbuzz-subset REQUIRED)
    fontbake_use_built(harfbuzz_subset ${FONTBAKE_HARFBUZZ_SUBSET_LIBRARY} fontbake_dep::harfbuzz)
    return()
  endif()
  fontbake_fetch(harfbuzz)
  file(GLOB sources ${tree}/src/hb-subset*.cc ${tree}/src/graph/gsubgpos-context.cc)
  add_library(fontbake_harfbuzz_subset STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(fontbake_dep::harfbuzz_subset ALIAS fontbake_harfbuzz_subset)
  target_link_libraries(fontbake_harfbuzz_subset PUBLIC fontbake_dep::harfbuzz)
  target_compile_options(fontbake_harfbuzz_subset PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/w;/bigobj,-w;-O1;-fno-exceptions;-fno-rtti>" $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endfunction()
