// What the surface target asks of the code for one pixel format.
#pragma once

#include <fontbake/surface.hpp>

#include "span_font.hpp"

namespace fontbake::surface {

class PaletteMixer;

// Spans of one glyph, all wholly inside the clip rectangle. After an odd number of them the last stands once more, for
// kernels that take two at a time.
struct SpanRun {
  std::uint8_t* origin;
  const Span* spans;
  const SpanColors* colors;  // Not read if the kind is White.
  std::size_t count;         // At least 1.
  const Color* color;
  InkKind kind;
};

// A font's spans and the place to draw them.
struct SpanCanvas {
  std::uint8_t* At(int x, int y) const { return pixels + font.stride().OffsetOf(x, y); }

  bool Holds(const PlacedGlyph& glyph, Extent extent) const {
    return glyph.x + extent.left >= clip.x && glyph.x + extent.right <= clip.right() &&
           glyph.y + extent.top >= clip.y && glyph.y + extent.bottom <= clip.bottom();
  }

  // Whether a glyph at scale 1 is prepared, and its spans are wholly inside the clip rectangle.
  bool Holds(const PlacedGlyph& glyph) const {
    const SpanInk& ink = font.inks()[glyph.ink];
    return ink.count != 0 && Holds(glyph, ink.extent);
  }

  SpanRun RunOf(const PlacedGlyph& glyph) const {
    const SpanInk& ink = font.inks()[glyph.ink];
    return {
        At(glyph.x, glyph.y), font.spans() + ink.first, ink.is_white ? nullptr : font.colors() + ink.first, ink.count,
        &glyph.color,         batch.Treatment(ink.kind)};
  }

  std::uint8_t* pixels;
  const GlyphBatch& batch;
  const Rect& clip;
  const SpanFont& font;
};

// What the two ways of drawing Indexed8 need. Other formats ignore it.
struct IndexedMode {
  std::uint8_t index = 0;
  PaletteMixer* mixer = nullptr;
};

struct Painter {
  // Blends the pixels from `first` to before `last` of each span, and touches no others.
  void (*paint_part)(const SpanRun& run, int first, int last, IndexedMode mode) = nullptr;
  // Blends whole spans.
  void (*paint_run)(const SpanRun& run, IndexedMode mode) = nullptr;
  // Blends glyphs until one that the canvas does not hold, and returns that. There is at least one.
  const PlacedGlyph* (*paint_glyphs)(const SpanCanvas& canvas, const PlacedGlyph* first, const PlacedGlyph* end,
                                     IndexedMode mode) = nullptr;
};

Painter ScalarPainter(PixelFormat format);  // Not for Indexed8, which has the next two.
Painter OneIndexPainter();
Painter PalettePainter();

// Replaces what it can of a scalar painter with the vector code that suits this CPU. The bytes drawn are the same.
void Vectorize(Painter& painter, PixelFormat format);

}  // namespace fontbake::surface
