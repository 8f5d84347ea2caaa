fontbake_need_cli11()
fontbake_need_harfbuzz()
fontbake_need_json()
fontbake_need_xxhash()
find_package(Threads REQUIRED)

# Everything between a source and a Font.
add_library(fontbake_baker STATIC
  bake.cpp bake_glyphs.cpp bake_source.cpp
  atlas/bitmap.cpp atlas/box_packer.cpp atlas/cell_fit.cpp atlas/colors.cpp atlas/grid.cpp atlas/packed.cpp
  atlas/size_search.cpp atlas/skyline.cpp
  base/code_point.cpp base/mapped_file.cpp base/progress.cpp base/strings.cpp base/text_file.cpp base/workers.cpp
  effects/effects.cpp effects/filters.cpp effects/layers.cpp effects/unpaint.cpp
  sheet/cells.cpp sheet/characters.cpp sheet/indexed_png.cpp sheet/ink.cpp sheet/sheet.cpp
  source/character_set.cpp source/charmap.cpp source/color_glyph.cpp source/coverage.cpp source/distance_field.cpp
  source/features.cpp source/font_chain.cpp source/font_file.cpp source/glyph_choice.cpp source/harfbuzz.cpp
  source/icons.cpp source/kerning.cpp source/opentype.cpp source/outline.cpp source/pixel_font.cpp source/rasterizer.cpp
  source/scripts.cpp source/source_info.cpp source/used_characters.cpp source/variations.cpp)
target_compile_features(fontbake_baker PUBLIC cxx_std_20)
target_include_directories(fontbake_baker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fontbake_baker PUBLIC fontbake::core Threads::Threads PRIVATE Freetype::Freetype fontbake_dep::harfbuzz)
fontbake_set_warnings(fontbake_baker)

# The whole tool but its main.
add_library(fontbake_cli STATIC
  atlas/unpack.cpp
  cli/bash_completion.cpp cli/command_table.cpp cli/man_page.cpp cli/parser.cpp cli/run.cpp
  commands/atlas_view.cpp commands/bake_command.cpp commands/bitmap_input.cpp commands/canvas.cpp
  commands/convert_command.cpp commands/describe_json.cpp commands/describe_text.cpp commands/gskit_preset.cpp
  commands/inspect_command.cpp commands/outcome.cpp commands/preview_command.cpp commands/painted_grid.cpp commands/specimen.cpp
  manifest/build_command.cpp manifest/build_json.cpp manifest/builder.cpp manifest/claims.cpp manifest/entry_files.cpp
  manifest/json_tree.cpp manifest/keys.cpp manifest/manifest.cpp manifest/record.cpp manifest/schema.cpp
  manifest/versions.cpp manifest/watch.cpp
  options/effect_options.cpp options/job.cpp options/option.cpp options/option_tables.cpp options/output_tables.cpp
  options/sheet_options.cpp options/values.cpp
  output/bmfont_files.cpp output/depfile.cpp output/embed.cpp output/folder_listings.cpp output/font_files.cpp
  output/grid_files.cpp output/hash.cpp output/interrupts.cpp output/output_options.cpp output/temporary.cpp
  output/transaction.cpp)
target_link_libraries(fontbake_cli
  PUBLIC fontbake_baker fontbake::scalar_runtime fontbake::writers Threads::Threads
  PRIVATE fontbake_dep::cli11 fontbake_dep::json fontbake_dep::xxhash fontbake_dep::deflate fontbake_dep::harfbuzz
    Freetype::Freetype)
set_source_files_properties(cli/man_page.cpp cli/run.cpp manifest/versions.cpp
  PROPERTIES COMPILE_DEFINITIONS FONTBAKE_VERSION="${PROJECT_VERSION}")
fontbake_set_warnings(fontbake_cli)

add_executable(fontbake main.cpp)
add_executable(fontbake::fontbake ALIAS fontbake)
target_link_libraries(fontbake PRIVATE fontbake_cli)
set_target_properties(fontbake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
fontbake_set_warnings(fontbake)
if(MINGW)
  target_link_options(fontbake PRIVATE -municode)
endif()

if(NOT MSVC)
  # These take most of the tool's build time, and next to none of its run time.
  set_source_files_properties(cli/parser.cpp options/option_tables.cpp options/output_tables.cpp
    commands/describe_json.cpp manifest/build_json.cpp manifest/schema.cpp
    PROPERTIES COMPILE_OPTIONS -O1)

  # Loading the shared C++ library takes a good part of a whole bake. The sanitizers need it, though.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" FONTBAKE_HAS_STATIC_CXX_LIBRARY)
  if(FONTBAKE_HAS_STATIC_CXX_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(fontbake PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()
