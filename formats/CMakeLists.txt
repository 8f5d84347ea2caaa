# Font and its readers. runtime/ adds layout and Text to the same library.
fontbake_add_library(core
  code_page.cpp font.cpp font_tables.cpp image.cpp result.cpp
  file.cpp file_source.cpp names.cpp load.cpp load_classic.cpp
  picture.cpp bmp_read.cpp png_tga_read.cpp coverage.cpp
  cells.cpp grid_notes.cpp grid_read.cpp spill.cpp widths_read.cpp)
target_include_directories(fontbake_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(FONTBAKE_READ_PNG)
  fontbake_need_stb()
  target_link_libraries(fontbake_core PRIVATE $<BUILD_INTERFACE:fontbake_dep::stb>)
  set_source_files_properties(png_tga_read.cpp PROPERTIES COMPILE_DEFINITIONS FONTBAKE_READ_PNG)
endif()

if(FONTBAKE_BUILD_TOOL)
  fontbake_need_deflate()
  fontbake_add_library(writers bmp_write.cpp grid_write.cpp png_tga_write.cpp widths_write.cpp)
  target_link_libraries(fontbake_writers PUBLIC fontbake::core PRIVATE fontbake_dep::stb fontbake_dep::deflate)
endif()

if(NOT MSVC)
  # Most of a static stb goes unused.
  set_source_files_properties(png_tga_read.cpp png_tga_write.cpp PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()
