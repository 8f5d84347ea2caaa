# Font and its readers. runtime/ adds layout and Text to the same library.
fontbake_add_library(core
  code_page.cpp font.cpp font_tables.cpp image.cpp result.cpp
  file.cpp file_source.cpp names.cpp load.cpp load_classic.cpp
  picture.cpp bmp_read.cpp png_tga_read.cpp coverage.cpp
  cells.cpp grid_notes.cpp grid_read.cpp spill.cpp widths_read.cpp bff_read.cpp
  bmfont/binary_read.cpp bmfont/bmfont_read.cpp bmfont/builder.cpp bmfont/encodings.cpp bmfont/json_read.cpp
  bmfont/page_fit.cpp bmfont/pages.cpp bmfont/text_read.cpp bmfont/unmarked_field.cpp bmfont/xml_read.cpp)
target_include_directories(fontbake_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(FONTBAKE_READ_PNG)
  fontbake_need_stb()
  target_link_libraries(fontbake_core PRIVATE $<BUILD_INTERFACE:fontbake_dep::stb>)
  set_source_files_properties(png_tga_read.cpp PROPERTIES COMPILE_DEFINITIONS FONTBAKE_READ_PNG)
endif()

if(FONTBAKE_READ_XML)
  fontbake_need_pugixml()
  target_link_libraries(fontbake_core PRIVATE fontbake_dep::pugixml)
  set_source_files_properties(bmfont/xml_read.cpp PROPERTIES COMPILE_DEFINITIONS FONTBAKE_READ_XML)
endif()

if(FONTBAKE_READ_JSON)
  fontbake_need_json()
  target_link_libraries(fontbake_core PRIVATE $<BUILD_INTERFACE:fontbake_dep::json>)
  set_source_files_properties(bmfont/json_read.cpp PROPERTIES COMPILE_DEFINITIONS FONTBAKE_READ_JSON)
endif()

if(FONTBAKE_BUILD_TOOL)
  fontbake_need_deflate()
  fontbake_add_library(writers
    bff_write.cpp bmp_write.cpp checksum.cpp cells_write.cpp flatten.cpp grid_write.cpp page_write.cpp png_tga_write.cpp widths_write.cpp
    bmfont/binary_write.cpp bmfont/bmfont_write.cpp bmfont/json_write.cpp bmfont/text_write.cpp bmfont/xml_write.cpp)
  target_link_libraries(fontbake_writers
    PUBLIC fontbake::core PRIVATE fontbake_dep::stb fontbake_dep::deflate fontbake_dep::json fontbake_dep::pugixml)
endif()

if(NOT MSVC)
  # Most of a static stb goes unused.
  set_source_files_properties(png_tga_read.cpp png_tga_write.cpp PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()
