#include "source/pixel_font.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace fontbake::tool {
namespace {

constexpr int kLeastSize = 4, kGreatestSize = 64;
constexpr std::size_t kMostSamples = 256;

// Round and slanted ones first: they tell an ordinary font at once.
constexpr std::u32string_view kLetters = U"SOAVXsaegkmw";

std::vector<SourceGlyph> GlyphsOf(const Charmap& charmap, std::span<const char32_t> characters) {
  std::vector<SourceGlyph> glyphs(characters.size());
  std::ranges::transform(characters, glyphs.begin(), [&](char32_t c) { return charmap.Find(c); });
  std::erase(glyphs, SourceGlyph::Missing);
  return glyphs;
}

}  // namespace

std::optional<int> FindPixelFontSize(Rasterizer& rasterizer) {
  if (rasterizer.kind() != FaceKind::Outlines) return std::nullopt;
  std::vector<SourceGlyph> sample = GlyphsOf(rasterizer.charmap(), kLetters);
  // Not only the characters that are baked: a hyphen is a box in any font.
  if (sample.empty()) sample = GlyphsOf(rasterizer.charmap(), rasterizer.charmap().Characters());
  sample.resize(std::min(sample.size(), kMostSamples));
  if (!std::ranges::all_of(sample, [&](SourceGlyph glyph) { return rasterizer.IsMadeOfSquares(glyph); })) {
    return std::nullopt;
  }
  const auto is_crisp = [&](int size) {
    rasterizer.SetSize(size);
    return std::ranges::all_of(sample, [&](SourceGlyph glyph) { return rasterizer.IsCrisp(glyph); });
  };
  for (int size = kLeastSize; size <= kGreatestSize; ++size) {
    // Blank glyphs are crisp at any size, and say nothing.
    if (is_crisp(size)) return is_crisp(size + 1) ? std::nullopt : std::optional(size);
  }
  return std::nullopt;
}

}  // namespace fontbake::tool
