#include <algorithm>
#include <cmath>

#include <fontbake/layers.hpp>

#include "rows.hpp"

namespace fontbake::fnt {
namespace {

bool HasOneBitmapEach(const Font& font) {
  const std::vector<Page>& pages = font.pages();
  const auto differ = [](const Page& a, const Page& b) { return !(a.bounds() == b.bounds()) || a.holds != b.holds; };
  const auto needs_mark = [&pages](const Glyph& glyph) {
    const Ink& ink = glyph.fill;
    return ink.kind == InkKind::Colored && KindOfInk(pages[ink.page], ink.rect) != InkKind::Colored;
  };
  return !font.has_outline() && std::adjacent_find(pages.begin(), pages.end(), differ) == pages.end() &&
         std::none_of(font.glyphs().begin(), font.glyphs().end(), needs_mark);
}

}  // namespace

Result<Font> WithOneBitmapEach(const Font& font) {
  if (HasOneBitmapEach(font)) return font;
  FontParts parts = font.parts();
  parts.info.padding = 0;
  parts.info.spacing = 1;
  std::vector<GlyphImage> flats;
  std::vector<GlyphId> tallest_first;
  PixelKind kind = PixelKind::Coverage;
  double area = 0;
  int side = 1;
  for (const Glyph& glyph : font.glyphs()) {
    tallest_first.push_back(static_cast<GlyphId>(flats.size()));
    const Image& image = flats.emplace_back(Flatten(font, glyph)).image;
    area += (image.width + 1.0) * (image.height + 1);
    side = std::max({side, image.width, image.height});
    kind = std::max(kind, image.kind);
  }
  std::stable_sort(tallest_first.begin(), tallest_first.end(),
                   [&flats](GlyphId a, GlyphId b) { return flats[a].image.height > flats[b].image.height; });
  constexpr double kUsualLongestSide = 4096, kRoomForGaps = 1.25;
  side = std::max(side, static_cast<int>(std::min(std::sqrt(kRoomForGaps * area), kUsualLongestSide)));

  std::vector<Image> pages{Image::Blank(side, side, kind)};
  Point at;
  int row_bottom = 0;
  for (const GlyphId id : tallest_first) {
    const auto& [image, offset] = flats[id];
    if (at.x + image.width > side) at = {0, row_bottom + 1};
    if (!image.pixels.empty() && at.y + image.height > side) {
      pages.push_back(Image::Blank(side, side, kind));
      at = {};
      row_bottom = 0;
    }
    CopyPixels(image, image.bounds(), pages.back(), at);
    if (image.kind == PixelKind::Rgba && parts.info.outline_kind != OutlineKind::Plain &&
        parts.info.distance_range == 0)
      BleedColors(image, image.bounds(), pages.back(), at);
    const auto page = static_cast<std::uint16_t>(pages.size() - 1);
    parts.glyphs[id].fill = {{at.x, at.y, image.width, image.height}, offset, page, KindOfInk(image, image.bounds())};
    parts.glyphs[id].outline = parts.glyphs[id].hollow = {};
    row_bottom = std::max(row_bottom, at.y + image.height);
    at.x += image.width + 1;
  }
  std::optional<PageKind> field;
  for (const Page& page : font.pages()) {
    if (IsField(page.holds) && page.kind == kind) field = page.holds;
  }
  parts.pages.clear();
  for (Image& page : pages) parts.pages.emplace_back(std::move(page), field);
  return Font::Make(std::move(parts));
}

}  // namespace fontbake::fnt
