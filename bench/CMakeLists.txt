fontbake_need_benchmark()
set(CMAKE_CXX_STANDARD 23)
add_library(fontbake_bench_support STATIC comparison.cpp workload.cpp)
target_include_directories(fontbake_bench_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fontbake_bench_support PUBLIC fontbake::runtime PRIVATE benchmark::benchmark)
fontbake_set_warnings(fontbake_bench_support)

if(WIN32)
  add_subdirectory(windows)
  return()
endif()

if(NOT TARGET fontbake_dep::highway)
  fontbake_need_highway()
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET pixman-1 sdl2 imgui pangocairo)

add_executable(raster_floor raster_floor.c)
target_link_libraries(raster_floor PRIVATE Freetype::Freetype)
fontbake_set_warnings(raster_floor)

add_library(fontbake_bench_drawing STATIC drawing.cpp peers.cpp programs.cpp quads.cpp rich_text.cpp)
target_link_libraries(fontbake_bench_drawing PUBLIC fontbake_bench_support PkgConfig::peers)
target_compile_definitions(fontbake_bench_drawing PUBLIC FONTBAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  FONTBAKE_TOOL="$<TARGET_FILE:fontbake>" FONTBAKE_RASTER_FLOOR="$<TARGET_FILE:raster_floor>")
add_dependencies(fontbake_bench_drawing fontbake raster_floor)
fontbake_set_warnings(fontbake_bench_drawing)

add_executable(fontbake_bench avx2.cpp baking.cpp commands.cpp loading.cpp main.cpp manifest.cpp ps2.cpp scaling.cpp
  shaping.cpp)
target_link_libraries(fontbake_bench PRIVATE fontbake_bench_drawing fontbake::ps2 fontbake::shaping
  fontbake_dep::harfbuzz fontbake_dep::highway fontbake_dep::stb)
fontbake_set_warnings(fontbake_bench)

# The one file defines every symbol, so nothing comes from the libraries.
add_executable(fontbake_bench_one_file one_file.cpp ../runtime/fontbake.cpp)
target_link_libraries(fontbake_bench_one_file PRIVATE fontbake_bench_drawing fontbake_dep::stb)
target_compile_definitions(fontbake_bench_one_file PRIVATE FONTBAKE_READ_PNG)
target_compile_options(fontbake_bench_one_file PRIVATE -O2)

# Debian has no msdfgen. scripts/bench-fields names a folder that has it.
if(FONTBAKE_MSDFGEN_DIR)
  # In its own folder the library has another FreeType beside it, which would be loaded in place of the tool's.
  configure_file(${FONTBAKE_MSDFGEN_DIR}/lib/libmsdfgen-core.so libmsdfgen-core.so COPYONLY)
  add_executable(fontbake_bench_fields fields.cpp)
  target_include_directories(fontbake_bench_fields PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(fontbake_bench_fields SYSTEM PRIVATE ${FONTBAKE_MSDFGEN_DIR}/include/msdfgen)
  target_compile_definitions(fontbake_bench_fields PRIVATE MSDFGEN_PUBLIC= MSDFGEN_USE_CPP11)
  target_link_libraries(fontbake_bench_fields PRIVATE fontbake_baker Freetype::Freetype
    ${CMAKE_CURRENT_BINARY_DIR}/libmsdfgen-core.so)
  fontbake_set_warnings(fontbake_bench_fields)
endif()
