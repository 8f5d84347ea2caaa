fontbake_need_harfbuzz()
find_package(Threads REQUIRED)

# Everything between a source and a Font.
add_library(fontbake_baker STATIC
  bake.cpp bake_glyphs.cpp bake_source.cpp
  atlas/box_packer.cpp atlas/cell_fit.cpp atlas/grid.cpp atlas/packed.cpp atlas/skyline.cpp
  base/mapped_file.cpp base/progress.cpp base/strings.cpp base/text_file.cpp base/workers.cpp
  atlas/colors.cpp effects/effects.cpp effects/filters.cpp effects/layers.cpp
  sheet/cells.cpp sheet/characters.cpp sheet/indexed_png.cpp sheet/ink.cpp sheet/sheet.cpp
  source/character_set.cpp source/charmap.cpp source/coverage.cpp source/features.cpp source/font_chain.cpp
  source/font_file.cpp source/glyph_choice.cpp source/harfbuzz.cpp source/kerning.cpp source/opentype.cpp
  source/color_glyph.cpp source/distance_field.cpp source/icons.cpp source/outline.cpp source/scripts.cpp source/variations.cpp
  source/pixel_font.cpp source/rasterizer.cpp source/size_search.cpp source/source_info.cpp source/used_characters.cpp)
target_compile_features(fontbake_baker PUBLIC cxx_std_20)
target_include_directories(fontbake_baker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fontbake_baker PUBLIC fontbake::core Threads::Threads PRIVATE Freetype::Freetype fontbake_dep::harfbuzz)
fontbake_set_warnings(fontbake_baker)

add_subdirectory(cli)
