#include "effects/spacing.hpp"

#include <algorithm>
#include <map>

#include "arrange/cell_fit.hpp"

namespace fontbake::tool {
namespace {

constexpr int kFar = 1 << 20;  // This is further than any glyph reaches.
constexpr int kVisible = 32;   // Fainter pixels hide nothing that the eye would miss.

// RowEnds says how far one row of a glyph reaches to each side.
struct RowEnds {
  int first_paint = kFar;              // The paint of any layer starts this far from the pen.
  int fill_end = -kFar;                // The fill ends this far from the next glyph's pen.
  char32_t paint_of = 0, fill_of = 0;  // These characters have `first_paint` and `fill_end`.
};
using Profile = std::vector<RowEnds>;

Profile ProfileOf(char32_t c, const LooseGlyph& glyph, InkRows rows) {
  Profile profile(rows.count(), {kFar, -kFar, c, c});
  for (const GlyphLayer* layer : {&glyph.fill, &glyph.under}) {
    for (int y = 0; y < layer->image.height; ++y) {
      RowEnds& ends = profile[layer->offset.y + y - rows.top];
      for (int x = 0; x < layer->image.width; ++x) {
        if (layer->image.alpha(x, y) < kVisible) continue;
        ends.first_paint = std::min(ends.first_paint, layer->offset.x + x);
        if (layer == &glyph.fill) ends.fill_end = layer->offset.x + x + 1 - glyph.advance.pixels();
      }
    }
  }
  return profile;
}

PairOverlap Overlap(const Profile& left, const Profile& right) {
  PairOverlap overlap{-kFar};
  for (std::size_t y = 0; y < left.size(); ++y) {
    const int columns = left[y].fill_end - right[y].first_paint;
    if (columns > overlap.columns) overlap = {columns, left[y].fill_of, right[y].paint_of};
  }
  return overlap;
}

bool IsAsciiLetterOrDigit(const CellGlyph& glyph) {
  const char32_t c = glyph.code_point;
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

}  // namespace

PairOverlap WidestOverlap(const GlyphSet& set) {
  const std::vector<CellGlyph> measures = CellGlyphsOf(set);
  const bool has_ascii = std::ranges::any_of(measures, IsAsciiLetterOrDigit);
  const InkRows rows = InkRowsOf(measures);
  std::map<GlyphId, Profile> profiles;
  Profile widest(rows.count());
  for (const auto& [code_point, id] : set.characters) {
    const CellGlyph glyph(code_point, set.glyphs[id]);
    if (!LimitsFit(glyph) || glyph.advance == 0 || (has_ascii && !IsAsciiLetterOrDigit(glyph))) continue;
    const Profile& profile = profiles[id] = ProfileOf(code_point, set.glyphs[id], rows);
    std::ranges::transform(widest, profile, widest.begin(), [](RowEnds a, RowEnds b) {
      const RowEnds &first = a.first_paint < b.first_paint ? a : b, &last = a.fill_end > b.fill_end ? a : b;
      return RowEnds{first.first_paint, last.fill_end, first.paint_of, last.fill_of};
    });
  }
  PairOverlap overlap = Overlap(widest, widest);
  for (const KerningPair& pair : set.kerning) {
    const auto left = profiles.find(pair.left), right = profiles.find(pair.right);
    if (left == profiles.end() || right == profiles.end()) continue;
    PairOverlap kerned = Overlap(left->second, right->second);
    kerned.columns -= pair.amount.pixels();
    if (kerned.columns > overlap.columns) overlap = kerned;
  }
  return overlap;
}

}  // namespace fontbake::tool
