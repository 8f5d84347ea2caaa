// Targets that blit keep tinted, scaled glyphs on a sheet in the platform's pixel format. This cache knows where each
// glyph is on that sheet.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fontbake/target.hpp>

namespace fontbake::blit {

// A Piece is a part of a glyph. The whole scaled glyph covers `whole` on the target. The rectangle `part` of that is
// stored at `at` on the sheet.
struct Piece {
  const GlyphBatch& batch;
  const PlacedGlyph& glyph;
  Rect whole, part;
  Point at;

  // Calls put(x, y, colour) for each of its pixels on the sheet. The colour is tinted, and its alpha is the coverage
  // times the text's.
  template <class Put>
  void ForEachPixel(Color text, Put put) const {
    const Ink& ink = batch.font.ink(glyph.ink);
    const Page& page = batch.font.pages()[ink.page];
    for (int y = 0; y < part.height; ++y) {
      const int row = ink.rect.y + (part.y - whole.y + y) / batch.scale_y;
      for (int x = 0; x < part.width; ++x) {
        const int column = ink.rect.x + (part.x - whole.x + x) / batch.scale_x;
        put(at.x + x, at.y + y, Tint(page.color(column, row), batch.Treatment(ink.kind), text));
      }
    }
  }
};

// Glyphs are added as they are first drawn, and a full sheet starts afresh. Its memory is fixed, however many colours
// and scales a game uses.
class BlitCache {
 public:
  // Makes a sheet that is large enough for an alphabet of this font in several colours.
  explicit BlitCache(const Font& font);

  Size size() const { return size_; }

  // Forgets all that is on the sheet.
  void Clear();

  // Draws a batch, clipped, with the two functions. Both return a DrawResult, and the first error ends it.
  //   paint(piece, note)       puts a piece on the sheet, and may set the std::uint32_t& `note` for it;
  //   blit(from, to, note)     copies from the Point on the sheet to the Rect on the target.
  template <class Paint, class Blit>
  DrawResult Draw(const GlyphBatch& batch, Paint paint, Blit blit);

 private:
  struct Entry {
    std::uint64_t key = 0;  // The key is 0 if the slot is free.
    std::uint16_t x = 0, y = 0;
    std::uint32_t note = 0;
  };

  // A key has 1 bit for a shadow, 12 for the scale, 19 for the ink and 32 for the colour. It is never 0, because no
  // transparent glyph is drawn.
  static std::uint64_t KeyOf(const GlyphBatch& batch, const PlacedGlyph& glyph) {
    const std::uint32_t how = (batch.is_shadow ? 1U << 12 : 0) | (batch.scale_x - 1U) << 6 | (batch.scale_y - 1U);
    return std::uint64_t{how << 19 | glyph.ink} << 32 | glyph.color.argb();
  }

  // Returns the entry with this key, or else a free slot.
  Entry& Find(std::uint64_t key) {
    std::size_t slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> 40);
    while (entries_[slot &= entries_.size() - 1].key != key && entries_[slot].key != 0) ++slot;
    return entries_[slot];
  }

  // Reserves room for a glyph that is no larger than the sheet. It may clear the sheet.
  Point Reserve(Size size);

  template <class Paint, class Blit>
  DrawResult DrawInTiles(const GlyphBatch& batch, const PlacedGlyph& glyph, Paint& paint, Blit& blit);

  Size size_;
  std::vector<Entry> entries_;
  std::size_t count_ = 0;
  Rect shelf_;  // This is the used part of the row of glyphs that is being filled.
};

template <class Paint, class Blit>
DrawResult BlitCache::Draw(const GlyphBatch& batch, Paint paint, Blit blit) {
  for (const PlacedGlyph& glyph : batch) {
    const Rect whole = batch.Destination(glyph), shown = Intersect(whole, batch.clip);
    if (shown.empty() || glyph.color.a == 0) continue;
    if (whole.width > size_.width || whole.height > size_.height) {
      if (const DrawResult drawn = DrawInTiles(batch, glyph, paint, blit); !drawn) return drawn;
      continue;
    }
    const std::uint64_t key = KeyOf(batch, glyph);
    const Entry* entry = &Find(key);
    if (entry->key != key) {
      const Point at = Reserve({whole.width, whole.height});
      std::uint32_t note = 0;
      if (const DrawResult painted = paint(Piece{batch, glyph, whole, whole, at}, note); !painted) return painted;
      entry = &(Find(key) = {key, static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y), note});
    }
    const Point from{entry->x + shown.x - whole.x, entry->y + shown.y - whole.y};
    if (const DrawResult blitted = blit(from, shown, entry->note); !blitted) return blitted;
  }
  return {};
}

template <class Paint, class Blit>
DrawResult BlitCache::DrawInTiles(const GlyphBatch& batch, const PlacedGlyph& glyph, Paint& paint, Blit& blit) {
  Clear();
  const Rect whole = batch.Destination(glyph), shown = Intersect(whole, batch.clip);
  for (int y = shown.y; y < shown.bottom(); y += size_.height) {
    for (int x = shown.x; x < shown.right(); x += size_.width) {
      const Rect tile = Intersect(shown, {x, y, size_.width, size_.height});
      std::uint32_t note = 0;
      DrawResult result = paint(Piece{batch, glyph, whole, tile, {}}, note);
      if (result) result = blit(Point{}, tile, note);
      if (!result) return result;
    }
  }
  return {};
}

}  // namespace fontbake::blit
