# Debian has no newer compiler for Windows than GCC 12, so a cross-build is let through.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "The fontbake command needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. "
    "To build only the libraries, give -DFONTBAKE_BUILD_TOOL=OFF.")
endif()

fontbake_need_cli11()
fontbake_need_harfbuzz_subset()
fontbake_need_json()
fontbake_need_xxhash()
find_package(Threads REQUIRED)

function(fontbake_add_part name type)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} ${type} ${sources})
  target_compile_features(${name} PUBLIC cxx_std_23)
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC fontbake::writers Threads::Threads PRIVATE Freetype::Freetype)
  fontbake_set_warnings(${name})
  fontbake_unite_folders(${name})
endfunction()

# Everything between a source and a Font.
fontbake_add_part(fontbake_field OBJECT sources/field)
fontbake_add_part(fontbake_baker STATIC base characters sources/outline sources/sheet effects arrange bake)
target_sources(fontbake_baker PRIVATE $<TARGET_OBJECTS:fontbake_field>)
target_link_libraries(fontbake_baker PRIVATE fontbake_dep::harfbuzz_subset)

# The whole tool but its main.
fontbake_add_part(fontbake_commands OBJECT cli commands commands/options)
fontbake_add_part(fontbake_cli STATIC manifest files preview)
target_sources(fontbake_cli PRIVATE $<TARGET_OBJECTS:fontbake_commands>)
foreach(part fontbake_commands fontbake_cli)
  target_link_libraries(${part} PUBLIC fontbake_baker fontbake::runtime
    PRIVATE fontbake::shaping fontbake_dep::cli11 fontbake_dep::json fontbake_dep::xxhash fontbake_dep::deflate
      fontbake_dep::harfbuzz)
  target_compile_definitions(${part} PRIVATE FONTBAKE_VERSION="${PROJECT_VERSION}")
endforeach()

# Debian's libhwy measures the CPU's clock when it loads, which takes longer than a default bake. Previews need no vector
# kernels, and with no_vectors.cpp here the linker takes neither those nor the library.
add_executable(fontbake main.cpp ${PROJECT_SOURCE_DIR}/runtime/targets/surface/no_vectors.cpp)
add_executable(fontbake::fontbake ALIAS fontbake)
target_link_libraries(fontbake PRIVATE fontbake_cli)
set_target_properties(fontbake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
fontbake_set_warnings(fontbake)
if(MINGW)
  target_link_options(fontbake PRIVATE -municode)
elseif(LINUX)
  # Some compilers keep every library that is named, and so would keep libhwy.
  target_link_options(fontbake PRIVATE LINKER:--as-needed)
endif()

if(NOT MSVC)
  # Fields must have the same bytes on every CPU, so no multiplication is fused with an addition. The other two flags
  # change no result, and let loops with square roots and comparisons use vectors.
  target_compile_options(fontbake_field PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)

  # These take most of the tool's build time, and little of its run time.
  target_compile_options(fontbake_commands PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(fontbake_cli PRIVATE $<$<CONFIG:Release>:-O2>)

  # MinGW's linker takes minutes for the many small functions that -O0 leaves.
  if(NOT FONTBAKE_OPTIMIZE_TOOL)
    foreach(part field baker commands cli harfbuzz harfbuzz_subset)
      get_target_property(type fontbake_${part} TYPE)
      if(NOT type STREQUAL INTERFACE_LIBRARY)
        target_compile_options(fontbake_${part} PRIVATE $<IF:$<BOOL:${MINGW}>,-O1,-O0>)
      endif()
    endforeach()
  endif()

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
