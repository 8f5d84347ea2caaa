fontbake_need_cli11()
fontbake_need_json()
fontbake_need_xxhash()
find_package(Threads REQUIRED)


# The whole tool but its main.
add_library(fontbake_cli STATIC
  command_table.cpp effect_options.cpp option.cpp option_tables.cpp output_tables.cpp parser.cpp run.cpp sheet_options.cpp values.cpp
  ../commands/atlas_view.cpp ../commands/bake_command.cpp ../commands/canvas.cpp ../commands/describe_json.cpp
  ../commands/describe_text.cpp ../commands/inspect_command.cpp ../commands/preview_command.cpp
  ../commands/bitmap_input.cpp ../commands/convert_command.cpp ../commands/gskit_preset.cpp ../commands/specimen.cpp
  ../atlas/unpack.cpp ../output/bmfont_files.cpp ../output/font_files.cpp ../output/output_options.cpp
  bash_completion.cpp man_page.cpp ../manifest/keys.cpp ../manifest/schema.cpp
  ../manifest/builder.cpp ../manifest/claims.cpp ../manifest/entry_files.cpp ../manifest/json_tree.cpp
  ../manifest/manifest.cpp ../manifest/record.cpp ../manifest/versions.cpp ../manifest/watch.cpp
  ../commands/build_command.cpp ../commands/build_json.cpp ../commands/outcome.cpp ../output/folder_listings.cpp
  ../output/depfile.cpp ../output/embed.cpp ../output/hash.cpp
  ../output/grid_files.cpp ../output/interrupts.cpp ../output/temporary.cpp ../output/transaction.cpp)
target_link_libraries(fontbake_cli
  PUBLIC fontbake_baker fontbake::scalar_runtime fontbake::writers Threads::Threads
  PRIVATE fontbake_dep::cli11 fontbake_dep::json fontbake_dep::xxhash fontbake_dep::deflate fontbake_dep::harfbuzz
    Freetype::Freetype)
target_include_directories(fontbake_cli PRIVATE ${PROJECT_SOURCE_DIR})
set_source_files_properties(man_page.cpp run.cpp ../manifest/versions.cpp
  PROPERTIES COMPILE_DEFINITIONS FONTBAKE_VERSION="${PROJECT_VERSION}")
fontbake_set_warnings(fontbake_cli)

add_executable(fontbake ../main.cpp)
add_executable(fontbake::fontbake ALIAS fontbake)
target_link_libraries(fontbake PRIVATE fontbake_cli)
set_target_properties(fontbake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
fontbake_set_warnings(fontbake)
if(MINGW)
  target_link_options(fontbake PRIVATE -municode)
endif()

if(NOT MSVC)
  # These take most of the tool's build time, and next to none of its run time.
  set_source_files_properties(parser.cpp option_tables.cpp output_tables.cpp ../commands/describe_json.cpp
    ../commands/build_json.cpp ../manifest/schema.cpp
    PROPERTIES COMPILE_OPTIONS -O1)

  # Loading the shared C++ library takes a good part of a whole bake. The sanitizers need it, though.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" FONTBAKE_HAS_STATIC_CXX_LIBRARY)
  if(FONTBAKE_HAS_STATIC_CXX_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(fontbake PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()
