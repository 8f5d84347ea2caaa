# Font and its readers. runtime/ adds layout and Text to the same library.
fontbake_add_library(core code_page.cpp font.cpp font_tables.cpp image.cpp result.cpp)
target_include_directories(fontbake_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
