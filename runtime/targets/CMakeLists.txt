# fontbake::runtime has the targets that need no platform: the surface and quads.
set(for_games surface/c_surface.cpp quads/c_quads.cpp quads/quad_font.cpp quads/quads.cpp)
set(sources sheet/glyph_sheet.cpp surface/palette_mixer.cpp surface/recut.cpp surface/scalar_painter.cpp
  surface/scaled_spans.cpp surface/span_font.cpp surface/surface.cpp)

if(FONTBAKE_SIMD)
  fontbake_need_highway()
  fontbake_add_library(runtime ${for_games} ${sources} surface/vector_painter.cpp)
  target_link_libraries(fontbake_runtime PRIVATE fontbake_dep::highway)
else()
  fontbake_add_library(runtime ${for_games} ${sources} surface/no_vectors.cpp)
endif()
target_link_libraries(fontbake_runtime PUBLIC fontbake::core)

# The same pixels for the tool's previews. Loading Highway's shared library would take longer than a whole bake.
if(FONTBAKE_BUILD_TOOL)
  fontbake_add_library(scalar_runtime ${sources} surface/no_vectors.cpp)
  target_link_libraries(fontbake_scalar_runtime PUBLIC fontbake::core)
endif()

# GCC does not align the stack for AVX on 64-bit Windows, yet spills vectors as if it did.
if(MINGW AND FONTBAKE_SIMD)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move FONTBAKE_HAS_UNALIGNED_MOVES)
  if(FONTBAKE_HAS_UNALIGNED_MOVES)
    set_source_files_properties(surface/vector_painter.cpp PROPERTIES COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
  endif()
endif()

if(WIN32)
  add_subdirectory(ddraw)
  add_subdirectory(gdi)
endif()
if(FONTBAKE_PS2)
  add_subdirectory(ps2)
endif()
