#include "sources/outline/pixel_font.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <vector>

#include <fontbake/limits.hpp>

#include "sources/outline/coverage.hpp"

namespace fontbake::tool {
namespace {

constexpr int kLeastSize = 4, kGreatestSize = 64;
constexpr std::size_t kMostSamples = 256;
// An edge may miss its place by a 16th of a pixel, because a square is not always a whole number of font units.
constexpr int kSlack = 16;

// Round and slanted letters come first, because they give an ordinary font away at once.
constexpr std::u32string_view kLetters = U"SOAVXsaegkmw";

std::vector<SourceGlyph> GlyphsOf(const Charmap& charmap, std::span<const char32_t> characters) {
  std::vector<SourceGlyph> glyphs(characters.size());
  std::ranges::transform(characters, glyphs.begin(), [&](char32_t c) { return charmap.Find(c); });
  std::erase(glyphs, SourceGlyph::Missing);
  return glyphs;
}

// Returns whether the outline has only level and upright edges.
bool IsMadeOfSquares(const FT_Outline& outline) {
  int first = 0;
  for (const int last : std::span(outline.contours, outline.n_contours)) {
    for (int i = first; i <= last; ++i) {
      const FT_Vector a = outline.points[i], b = outline.points[i < last ? i + 1 : first];
      if (FT_CURVE_TAG(outline.tags[i]) != FT_CURVE_TAG_ON || (a.x != b.x && a.y != b.y)) return false;
    }
    first = last + 1;
  }
  return true;
}

// Returns whether the glyph's edges lie between pixels at the face's size, so that smoothing has nothing to do.
bool IsCrisp(FT_Face face, SourceGlyph glyph) {
  if (FT_Load_Glyph(face, static_cast<FT_UInt>(glyph), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return false;
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  if (std::max(bitmap.width, bitmap.rows) > unsigned{kMaxGlyphSide}) return false;
  if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0) return false;
  const std::optional<Image> image = ToCoverage(bitmap);
  constexpr int kFaint = 256 / kSlack;
  return image && std::ranges::all_of(image->pixels, [](int value) { return value < kFaint || value > 255 - kFaint; });
}

}  // namespace

int PixelGrid::SizeFor(int pixels_per_square) const {
  return static_cast<int>(std::lround(squares_per_em * pixels_per_square));
}

std::optional<double> PixelGrid::ExactSize(int size) const {
  const auto pixels_per_square = static_cast<int>(std::lround(size / squares_per_em));
  if (SizeFor(pixels_per_square) != size) return std::nullopt;
  return squares_per_em * pixels_per_square;
}

FT_Error SetExactSize(FT_Face face, double pixels_per_em) {
  const auto whole = static_cast<FT_UInt>(std::lround(pixels_per_em));
  if (whole == pixels_per_em) return FT_Set_Pixel_Sizes(face, 0, whole);
  const FT_Fixed scale = std::lround(pixels_per_em * 64 * 0x10000 / face->units_per_EM);
  FT_Size_RequestRec request{FT_SIZE_REQUEST_TYPE_SCALES, scale, scale, 0, 0};
  return FT_Request_Size(face, &request);
}

std::optional<PixelGrid> FindPixelGrid(FT_Face face, const Charmap& charmap) {
  std::vector<SourceGlyph> sample = GlyphsOf(charmap, kLetters);
  // The sample is not limited to the baked characters, because a hyphen alone is a box in any font.
  if (sample.empty()) sample = GlyphsOf(charmap, charmap.Characters());
  sample.resize(std::min(sample.size(), kMostSamples));
  FT_Pos top = 0;
  for (const SourceGlyph glyph : sample) {
    const bool loaded = FT_Load_Glyph(face, static_cast<FT_UInt>(glyph), FT_LOAD_NO_SCALE) == 0;
    if (!loaded || !IsMadeOfSquares(face->glyph->outline)) return std::nullopt;
    top = std::max(top, face->glyph->metrics.horiBearingY);
  }
  // The tallest glyph is a whole number of squares high. The fewest that leave every glyph crisp is that number.
  for (int squares = 1; top > 0 && squares <= kGreatestSize; ++squares) {
    double size = static_cast<double>(face->units_per_EM) * squares / static_cast<double>(top);
    if (std::abs(std::round(size) / size - 1) * squares * kSlack < 1) size = std::round(size);
    if (size < kLeastSize || size > kGreatestSize || SetExactSize(face, size) != 0) continue;
    if (std::ranges::all_of(sample, [face](SourceGlyph glyph) { return IsCrisp(face, glyph); })) return PixelGrid{size};
  }
  return std::nullopt;
}

}  // namespace fontbake::tool
