// A painter is what the surface target asks of the code for one pixel format.
#pragma once

#include <fontbake/surface.hpp>

#include "span_font.hpp"

namespace fontbake::surface {

class PaletteMixer;

// A run's spans do not overlap, and lie wholly inside the clip rectangle. PadInFront has been called for them.
struct SpanRun {
  bool is_tinted() const { return kind == InkKind::Grey && (color->r & color->g & color->b) != 255; }

  std::uint8_t* origin;
  const Span* spans;
  const SpanColors* colors;  // These are not read if the kind is White.
  std::size_t count;
  const Color* color;
  InkKind kind;
};

// Fetches the pixels that later glyphs will need. A CPU's own prefetching does not follow as many rows as a line has.
inline void PrefetchAhead([[maybe_unused]] const std::uint8_t* pixels) {
#ifdef __GNUC__
  // The sum is a number and not a pointer, because it can lie outside the surface.
  constexpr std::uintptr_t kAhead = 128;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(pixels) + kAhead));
#endif
}

inline bool IsInside(const PlacedGlyph& glyph, Extent extent, const Rect& clip) {
  return glyph.x + extent.left >= clip.x && glyph.x + extent.right <= clip.right() && glyph.y + extent.top >= clip.y &&
         glyph.y + extent.bottom <= clip.bottom();
}

// A canvas pairs a font's spans with the place to draw them.
struct SpanCanvas {
  std::uint8_t* At(int x, int y) const { return pixels + font.stride().OffsetOf(x, y); }

  // Returns whether a glyph at scale 1 is cut, and its spans are wholly inside the clip rectangle.
  bool Holds(const PlacedGlyph& glyph) const {
    const SpanInk& ink = font.inks()[glyph.ink];
    return ink.count != 0 && IsInside(glyph, ink.extent, clip);
  }

  SpanRun RunOf(const PlacedGlyph& glyph) const {
    const SpanInk& ink = font.inks()[glyph.ink];
    const SpanColors* const colors = ink.kind == InkKind::White ? nullptr : font.colors() + ink.first;
    return {At(glyph.x, glyph.y), font.spans() + ink.first, colors, ink.count, &glyph.color, batch.Treatment(ink.kind)};
  }

  std::uint8_t* pixels;
  const GlyphBatch& batch;
  const Rect& clip;
  const SpanFont& font;
};

// This names one group of white spans, and where it goes. The low half is its place in bytes among the font's spans.
// The high half is its pen's place in bytes from the list's origin, with a sign.
using ListedGroup = std::uint64_t;

// These groups of many glyphs are blended in this order and in one colour.
struct GroupList {
  std::uint8_t* origin;
  const Span* spans;
  const ListedGroup *first, *end;
  Color color;
};

// Indexed8 is drawn either with one index or through a mixer. Other formats ignore both.
struct IndexedMode {
  std::uint8_t index = 0;
  PaletteMixer* mixer = nullptr;
};

struct Painter {
  // Blends the pixels from `first` to before `last` of each span, and touches no others.
  void (*paint_part)(const SpanRun& run, int first, int last, IndexedMode mode) = nullptr;
  // Blends whole spans.
  void (*paint_run)(const SpanRun& run, IndexedMode mode) = nullptr;
  // This is null unless a kernel is so fast that a loop for each glyph would be most of its time.
  void (*paint_list)(const GroupList& list) = nullptr;
};

Painter ScalarPainter(PixelFormat format);  // Indexed8 has no scalar painter.
Painter OneIndexPainter();
Painter PalettePainter();

// Replaces what it can of a scalar painter with the vector code that suits this CPU. The bytes drawn are the same.
void Vectorize(Painter& painter, PixelFormat format);

}  // namespace fontbake::surface
