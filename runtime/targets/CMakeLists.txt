# fontbake::runtime has the targets that need no platform: the surface and quads.
set(sources blit_cache.cpp quads/c_quads.cpp quads/ink_sides.cpp quads/quad_cutter.cpp quads/quad_font.cpp
  quads/texture_pixels.cpp quads/view.cpp quads/quads.cpp quads/shader.cpp surface/c_surface.cpp
  surface/group_lister.cpp surface/palette_mixer.cpp surface/recut.cpp surface/scalar_painter.cpp surface/scaled_spans.cpp surface/span_font.cpp
  surface/surface.cpp)

if(FONTBAKE_SIMD)
  fontbake_need_highway()
  fontbake_add_library(runtime ${sources} surface/vector_painter.cpp)
  target_link_libraries(fontbake_runtime PRIVATE fontbake_dep::highway)
else()
  fontbake_add_library(runtime ${sources} surface/no_vectors.cpp)
endif()
target_sources(fontbake_runtime PRIVATE quads/c_shader.cpp quads/c_transform.cpp)
target_link_libraries(fontbake_runtime PUBLIC fontbake::core)
# The tool replaces this file's function with its own.
set_source_files_properties(surface/vector_painter.cpp surface/no_vectors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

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
