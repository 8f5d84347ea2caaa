// The whole runtime in one file, for any build system:
//
//   c++ -std=c++17 -O2 -Ifontbake/include -c fontbake/runtime/fontbake.cpp
//
// That needs no library. It reads the classic pair, .fbf and .bff. Each of these macros adds a part that needs one:
//
//   FONTBAKE_SIMD       faster drawing on surfaces, with Highway
//   FONTBAKE_READ_PNG   PNG and TGA images, such as a BMFont's pages, with stb_image
//   FONTBAKE_READ_XML   BMFont's XML, with pugixml
//   FONTBAKE_READ_JSON  BMFont's JSON, with nlohmann/json
//   FONTBAKE_SHAPING    the Shaper for Arabic, Hindi and other scripts, with HarfBuzz

// MinGW's GCC keeps values in registers that its own copy of an inline function leaves alone. The linker may choose the
// game's copy, which does not.
#if defined(__MINGW32__) && defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("no-ipa-ra")
#endif

#include "../font/code_page.cpp"
#include "../font/distance_field.cpp"
#include "../font/fallbacks.cpp"
#include "../font/font.cpp"
#include "../font/font_tables.cpp"
#include "../font/image.cpp"
#include "../font/result.cpp"

#include "../formats/bff/bff_read.cpp"
#include "../formats/bmfont/atlas_page.cpp"
#include "../formats/bmfont/atlas_read.cpp"
#include "../formats/bmfont/binary_read.cpp"
#include "../formats/bmfont/bmfont_read.cpp"
#include "../formats/bmfont/builder.cpp"
#include "../formats/bmfont/encodings.cpp"
#include "../formats/bmfont/json_read.cpp"
#include "../formats/bmfont/page_fit.cpp"
#include "../formats/bmfont/pages.cpp"
#include "../formats/bmfont/text_read.cpp"
#include "../formats/bmfont/unmarked_field.cpp"
#include "../formats/bmfont/xml_read.cpp"
#include "../formats/fbf/fbf_read.cpp"
#include "../formats/file_source.cpp"
#include "../formats/grid/cells.cpp"
#include "../formats/grid/grid_notes.cpp"
#include "../formats/grid/grid_read.cpp"
#include "../formats/grid/load_classic.cpp"
#include "../formats/grid/spill.cpp"
#include "../formats/grid/widths_read.cpp"
#include "../formats/images/bmp_read.cpp"
#include "../formats/images/coverage.cpp"
#include "../formats/images/png_tga_read.cpp"
#include "../formats/images/stored_image.cpp"
#include "../formats/load.cpp"
#include "../formats/names.cpp"
#include "../formats/wrong_file.cpp"

#include "text/box.cpp"
#include "text/box_typesetter.cpp"
#include "text/break_rules.cpp"
#include "text/clusters.cpp"
#include "text/draw_call.cpp"
#include "text/layout.cpp"
#include "text/line_breaker.cpp"
#include "text/markup.cpp"
#include "text/plain_ruler.cpp"
#include "text/shaped_ruler.cpp"
#include "text/shaping_need.cpp"
#include "text/text.cpp"
#include "text/text_shaper.cpp"
#include "text/typesetter.cpp"
#include "unicode/bidi.cpp"
#include "unicode/break_classes.cpp"

#include "c/c_box.cpp"
#include "c/c_distance_field.cpp"
#include "c/c_fallbacks.cpp"
#include "c/c_font.cpp"
#include "c/c_layout.cpp"
#include "c/c_make_font.cpp"
#include "c/c_markup.cpp"
#include "c/c_target.cpp"
#include "c/c_text.cpp"
#include "c/load_any.cpp"
#include "c/load_bff.cpp"
#include "c/load_bmfont.cpp"
#include "c/load_common.cpp"
#include "c/load_fbf.cpp"
#include "c/load_pair.cpp"

#include "targets/blit_cache.cpp"
#include "targets/quads/c_quads.cpp"
#include "targets/quads/c_shader.cpp"
#include "targets/quads/c_transform.cpp"
#include "targets/quads/ink_sides.cpp"
#include "targets/quads/quad_cutter.cpp"
#include "targets/quads/quad_font.cpp"
#include "targets/quads/quads.cpp"
#include "targets/quads/shader.cpp"
#include "targets/quads/texture_pixels.cpp"
#include "targets/quads/view.cpp"
#include "targets/surface/c_surface.cpp"
#include "targets/surface/group_lister.cpp"
#include "targets/surface/palette_mixer.cpp"
#include "targets/surface/recut.cpp"
#include "targets/surface/scalar_painter.cpp"
#include "targets/surface/scaled_spans.cpp"
#include "targets/surface/span_font.cpp"
#include "targets/surface/surface.cpp"
#include "targets/target.cpp"

#ifdef FONTBAKE_SIMD
#include "targets/surface/vector_painter.cpp"
#else
#include "targets/surface/no_vectors.cpp"
#endif

#ifdef FONTBAKE_SHAPING
#include "shaping/c_shaper.cpp"
#include "shaping/face.cpp"
#include "shaping/font_faces.cpp"
#include "shaping/paragraph_cache.cpp"
#include "shaping/paragraph_shaper.cpp"
#include "shaping/shaper.cpp"
#endif

// The PlayStation 2's SDK defines _EE. FONTBAKE_PS2 builds the same target on any other machine.
#if defined(_EE) || defined(FONTBAKE_PS2)
#include "targets/ps2/adapters/c_dma_chain.cpp"
#include "targets/ps2/adapters/dma_chain.cpp"
#include "targets/ps2/adapters/tutorial_font.cpp"
#include "targets/ps2/c_ps2.cpp"
#include "targets/ps2/gs_stream.cpp"
#include "targets/ps2/ps2.cpp"
#include "targets/ps2/texture.cpp"
#endif

// These come last, because windows.h defines many common words as macros.
#include "../formats/file.cpp"
#ifdef _WIN32
#include "targets/ddraw/c_ddraw.cpp"
#include "targets/ddraw/ddraw.cpp"
#include "targets/ddraw/keyed_drawer.cpp"
#include "targets/ddraw/smooth_drawer.cpp"
#include "targets/ddraw/surfaces.cpp"
#include "targets/gdi/blitter.cpp"
#include "targets/gdi/c_gdi.cpp"
#include "targets/gdi/dc.cpp"
#include "targets/gdi/direct_painter.cpp"
#include "targets/gdi/gdi.cpp"
#endif
