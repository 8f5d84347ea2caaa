add_library(fontbake_whole_font STATIC whole_font.cpp)
target_link_libraries(fontbake_whole_font PUBLIC fontbake_cli fontbake::shaping fontbake_dep::harfbuzz Freetype::Freetype)
fontbake_set_warnings(fontbake_whole_font)

fontbake_add_test(baked_shaping SOURCES baked_shaping_test.cpp LIBRARIES fontbake_whole_font)

# scripts/test-shaping runs this.
add_executable(compare_shaping compare_shaping.cpp)
target_link_libraries(compare_shaping PRIVATE fontbake_whole_font)
fontbake_set_warnings(compare_shaping)
