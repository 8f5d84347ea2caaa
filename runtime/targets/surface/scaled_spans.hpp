// The spans of glyphs that were lately drawn at a scale are kept here. The memory is fixed, so that no scale makes a
// prepared font allocate.
#pragma once

#include "painter.hpp"

namespace fontbake::surface {

class ScaledSpans {
 public:
  // Paints a prepared glyph if the canvas holds all of it at this scale, and if it is not too large to keep.
  bool Paint(const SpanCanvas& canvas, const PlacedGlyph& glyph, Size scale, const Painter& painter, IndexedMode mode);

 private:
  static constexpr std::uint32_t kCapacity = 16384;

  struct Entry {
    std::uint32_t key = 0;  // This holds the ink and the scale. It is never 0 in use, since the scale is not 1 x 1.
    std::uint32_t first = 0, count = 0;
  };

  void Cut(const SpanFont& font, InkIndex ink, Size scale, Entry& entry);

  Stride stride_;
  std::uint32_t used_ = 0;
  Entry entries_[512];
  Span spans_[kCapacity];
  SpanColors colors_[kCapacity];
};

}  // namespace fontbake::surface
