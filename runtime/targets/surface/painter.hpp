// What the surface target asks of the code for one pixel format.
#pragma once

#include <fontbake/surface.hpp>

#include "runtime/targets/surface/span_font.hpp"

namespace fontbake::surface {

class PaletteMixer;

// Spans of one glyph, all wholly inside the clip rectangle.
struct SpanRun {
  std::uint8_t* origin;
  const Span* spans;
  const SpanColors* colors;  // Not read if the kind is White.
  std::size_t count;
  InkKind kind;
  Color color;
};

// A font's spans and the place to draw them, at scale 1.
struct Canvas {
  // False for a glyph that is not yet prepared, or whose spans are not wholly inside the clip rectangle.
  bool Locate(const PlacedGlyph& glyph, SpanRun& run) const {
    const SpanInk ink = inks[glyph.ink];
    const std::uint32_t x = glyph.x + ink.left - clip.x, y = glyph.y + ink.top - clip.y;
    // In 64 bits a negative x or y, which has wrapped around, is too large.
    if (std::uint64_t{x} + ink.reach > static_cast<std::uint32_t>(clip.width)) return false;
    if (std::uint64_t{y} + ink.height > static_cast<std::uint32_t>(clip.height) || ink.count == 0) return false;
    const auto kind = static_cast<InkKind>(ink.kind);
    run = {clip_origin + stride.OffsetOf(static_cast<int>(x), static_cast<int>(y)),
           spans + ink.first,
           kind == InkKind::White ? nullptr : colors + ink.first,
           ink.count,
           kind,
           glyph.color};
    return true;
  }

  std::uint8_t* clip_origin;  // The clip rectangle's top left pixel.
  Rect clip;
  Stride stride;
  const SpanInk* inks;
  const Span* spans;
  const SpanColors* colors;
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
  // Blends glyphs until one that Canvas::Locate refuses, and returns that.
  const PlacedGlyph* (*paint_glyphs)(const Canvas& canvas, const PlacedGlyph* first, const PlacedGlyph* end,
                                     IndexedMode mode) = nullptr;
};

Painter ScalarPainter(PixelFormat format);  // Not for Indexed8, which has the next two.
Painter OneIndexPainter();
Painter PalettePainter();

// Replaces what it can of a scalar painter with the vector code that suits this CPU. The bytes drawn are the same.
void Vectorize(Painter& painter, PixelFormat format);

}  // namespace fontbake::surface
