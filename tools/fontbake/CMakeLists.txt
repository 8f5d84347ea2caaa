fontbake_need_cli11()
fontbake_need_harfbuzz_subset()
fontbake_need_json()
fontbake_need_xxhash()
find_package(Threads REQUIRED)

# Everything between a source and a Font.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS base/*.cpp characters/*.cpp sources/*.cpp effects/*.cpp arrange/*.cpp)
list(APPEND sources bake.cpp)
add_library(fontbake_baker STATIC ${sources})
target_compile_features(fontbake_baker PUBLIC cxx_std_20)
target_include_directories(fontbake_baker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fontbake_baker PUBLIC fontbake::writers Threads::Threads PRIVATE Freetype::Freetype fontbake_dep::harfbuzz_subset)
fontbake_set_warnings(fontbake_baker)

# The whole tool but its main.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp manifest/*.cpp files/*.cpp preview/*.cpp)
add_library(fontbake_cli STATIC ${sources})
target_link_libraries(fontbake_cli
  PUBLIC fontbake_baker fontbake::runtime fontbake::writers Threads::Threads
  PRIVATE fontbake::shaping fontbake_dep::cli11 fontbake_dep::json fontbake_dep::xxhash fontbake_dep::deflate fontbake_dep::harfbuzz
    Freetype::Freetype)
set_source_files_properties(cli/man_page.cpp cli/run.cpp manifest/versions.cpp
  PROPERTIES COMPILE_DEFINITIONS FONTBAKE_VERSION="${PROJECT_VERSION}")
fontbake_set_warnings(fontbake_cli)

# Debian's libhwy measures the CPU's clock when it loads, which takes longer than a default bake. Previews need no vector
# kernels, and with no_vectors.cpp here the linker takes neither those nor the library.
add_executable(fontbake main.cpp ${PROJECT_SOURCE_DIR}/runtime/targets/surface/no_vectors.cpp)
add_executable(fontbake::fontbake ALIAS fontbake)
target_link_libraries(fontbake PRIVATE fontbake_cli)
set_target_properties(fontbake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
fontbake_set_warnings(fontbake)
if(MINGW)
  target_link_options(fontbake PRIVATE -municode)
endif()

if(NOT MSVC)
  # Fields must have the same bytes on every CPU, so no multiplication is fused with an addition. The other two flags
  # change no result, and let loops with square roots and comparisons use vectors.
  file(GLOB sources CONFIGURE_DEPENDS sources/field/*.cpp)
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno;-fno-trapping-math")

  # These take most of the tool's build time, and next to none of its run time.
  set_source_files_properties(cli/parser.cpp commands/options/option_tables.cpp commands/options/output_tables.cpp
    commands/describe_json.cpp manifest/build_json.cpp manifest/schema.cpp
    PROPERTIES COMPILE_OPTIONS -O1)

  # Loading the shared C++ library takes a good part of a whole bake. The sanitizers need it, though.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" FONTBAKE_HAS_STATIC_CXX_LIBRARY)
  if(FONTBAKE_HAS_STATIC_CXX_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(fontbake PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()

# The sanitizers bring their own operator new.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_sources(fontbake PRIVATE huge_pages.cpp)
endif()
