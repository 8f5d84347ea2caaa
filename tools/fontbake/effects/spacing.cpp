#include "effects/spacing.hpp"

#include <algorithm>
#include <map>

#include "arrange/cell_fit.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr int kFar = 1 << 20;  // No glyph reaches as far.
constexpr int kVisible = 32;   // Fainter pixels hide nothing that the eye would miss.

// The sides of one row of a glyph.
struct RowEnds {
  int first_paint = kFar;  // Of any layer, from the pen.
  int fill_end = -kFar;    // From the next glyph's pen.
};
using Profile = std::vector<RowEnds>;

Profile ProfileOf(const LooseGlyph& glyph, OutlineKind kind, InkRows rows) {
  Profile profile(rows.count());
  const Image& image = glyph.fill.image;
  for (int y = 0; y < image.height; ++y) {
    RowEnds& ends = profile[glyph.fill.offset.y + y - rows.top];
    for (int x = 0; x < image.width; ++x) {
      const Color pixel = image.color(x, y);
      if (pixel.a < kVisible) continue;
      ends.first_paint = std::min(ends.first_paint, glyph.fill.offset.x + x);
      const bool is_fill = kind == OutlineKind::Plain ? pixel.r >= kVisible : pixel.a == 255;
      if (is_fill) ends.fill_end = glyph.fill.offset.x + x + 1 - glyph.advance;
    }
  }
  return profile;
}

int Overlap(const Profile& left, const Profile& right) {
  int overlap = -kFar;
  for (std::size_t y = 0; y < left.size(); ++y) overlap = std::max(overlap, left[y].fill_end - right[y].first_paint);
  return overlap;
}

bool IsAsciiLetterOrDigit(const LooseGlyph& glyph) {
  const char32_t c = glyph.code_point;
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

// How many columns one letter's paint reaches into the fill of the letter before it, at most.
int WidestOverlap(const GlyphSet& set) {
  const bool has_ascii = std::ranges::any_of(set.glyphs, IsAsciiLetterOrDigit);
  const InkRows rows = InkRowsOf(set.glyphs);
  std::map<char32_t, Profile> profiles;
  Profile widest(rows.count());
  for (const LooseGlyph& glyph : set.glyphs) {
    if (!LimitsFit(glyph) || glyph.advance == 0 || (has_ascii && !IsAsciiLetterOrDigit(glyph))) continue;
    const Profile& profile = profiles[glyph.code_point] = ProfileOf(glyph, set.info.outline_kind, rows);
    std::ranges::transform(widest, profile, widest.begin(), [](RowEnds a, RowEnds b) {
      return RowEnds{std::min(a.first_paint, b.first_paint), std::max(a.fill_end, b.fill_end)};
    });
  }
  int overlap = Overlap(widest, widest);
  for (const LoosePair& pair : set.kerning) {
    const auto left = profiles.find(pair.left), right = profiles.find(pair.right);
    if (left == profiles.end() || right == profiles.end()) continue;
    overlap = std::max(overlap, Overlap(left->second, right->second) - pair.amount);
  }
  return overlap;
}

}  // namespace

void AddLetterSpacing(const EffectOptions& options, LooseGlyph& glyph) {
  if (options.letter_spacing == 0) return;
  if (glyph.advance != 0) {
    glyph.advance = std::max(glyph.advance + options.letter_spacing, 1);
  } else if (!glyph.fill.rect().empty()) {
    glyph.fill.offset.x -= options.letter_spacing;
  }
}

void SetLineHeight(const EffectOptions& options, GlyphSet& set) {
  if (!options.line_height) return;
  set.line_height = *options.line_height;
  set.line_height_is_given = true;
  if (set.info.grid) set.info.grid->cell.height = set.line_height;
}

void AdviseOnOverlap(const EffectOptions& options, const GlyphSet& set, Report& report) {
  if (set.info.outline_kind == OutlineKind::NoOutline || LeftReach(options) == 0) return;
  const int overlap = WidestOverlap(set);
  if (overlap <= 0) return;
  const char* layer = options.outline > 0 ? "an outline" : options.glow ? "a glow" : "a shadow";
  report.notes.push_back(Concat("spacing: in an engine that draws text in one pass, ", layer,
                                " can cover the letter before; --letter-spacing ", options.letter_spacing + overlap,
                                " avoids that"));
}

void ApplySpacing(const EffectOptions& options, GlyphSet& set, Report& report) {
  for (LooseGlyph& glyph : set.glyphs) AddLetterSpacing(options, glyph);
  SetLineHeight(options, set);
  AdviseOnOverlap(options, set, report);
}

}  // namespace fontbake::tool
