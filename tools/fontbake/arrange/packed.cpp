#include "arrange/packed.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <unordered_map>

#include <fontbake/limits.hpp>

#include "arrange/colors.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr std::size_t kNoInk = SIZE_MAX;

struct DistinctImages {
  std::vector<const Image*> images;
  std::vector<std::size_t> of_glyph;  // In `images`, or kNoInk.
};

DistinctImages FindDistinctImages(const std::vector<LooseGlyph>& glyphs) {
  const auto hash = [](const Image* image) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(image->pixels.data()), image->pixels.size()});
  };
  const auto equal = [](const Image* a, const Image* b) {
    return a->width == b->width && a->kind == b->kind && a->pixels == b->pixels;
  };
  std::unordered_map<const Image*, std::size_t, decltype(hash), decltype(equal)> seen(glyphs.size());
  DistinctImages distinct;
  for (const LooseGlyph& glyph : glyphs) {
    if (glyph.fill.rect().empty()) {
      distinct.of_glyph.push_back(kNoInk);
      continue;
    }
    const auto [entry, is_new] = seen.try_emplace(&glyph.fill.image, distinct.images.size());
    if (is_new) distinct.images.push_back(&glyph.fill.image);
    distinct.of_glyph.push_back(entry->second);
  }
  return distinct;
}

void RejectOversized(const std::vector<LooseGlyph>& glyphs, int border, int side) {
  std::vector<char32_t> oversized;
  int needed = 0;
  for (const LooseGlyph& glyph : glyphs) {
    const int longest = std::max(glyph.fill.image.width, glyph.fill.image.height);
    if (longest == 0 || longest + border <= side) continue;
    oversized.push_back(glyph.code_point);
    needed = std::max(needed, longest + border);
  }
  if (oversized.empty()) return;
  throw Failure(Concat("pages of ", Size{side, side}, " are too small for ", ListCharacters(oversized),
                       "; they need a side of ", needed, ", so give a larger --max-page or a smaller --size"));
}

Image DrawPage(const DistinctImages& distinct, const Packing& packing, int index, PixelKind kind, OutlineKind outline) {
  Image page = Image::Blank(packing.page.width, packing.page.height, kind);
  // With a plain outline, RGB is the glyph's coverage and not a colour.
  const bool holds_colors = kind == PixelKind::Rgba && outline != OutlineKind::Plain;
  if (holds_colors) {
    for (std::size_t i = 0; i < page.pixels.size(); i += 4) std::memset(&page.pixels[i], 255, 3);
  }
  for (std::size_t i = 0; i < distinct.images.size(); ++i) {
    const Image& image = *distinct.images[i];
    if (packing.places[i].page != index) continue;
    CopyPixels(image, image.bounds(), page, packing.places[i].at);
    if (holds_colors ? image.kind == PixelKind::Rgba : HasOwnColors(image))
      BleedColors(image, page, packing.places[i].at);
  }
  return page;
}

[[noreturn]] void RefusePageCount(const PackOptions& options) {
  throw Failure(Concat("the glyphs need more than ", kMaxPages, " pages with a side of ", options.pages.LargestSide(),
                       "; give a larger --max-page, a smaller --size or fewer characters"));
}

}  // namespace

void CheckPackedArea(std::int64_t pixels, const PackOptions& options) {
  if (pixels > std::int64_t{kMaxFontPixels}) {
    throw Failure(Concat("the glyphs need about ", pixels / 1000000, " million pixels, past the limit of ",
                         kMaxFontPixels / 1000000, " million; give a smaller --size or fewer characters"));
  }
  const std::int64_t side = options.pages.LargestSide();
  if (pixels > side * side * std::int64_t{kMaxPages}) RefusePageCount(options);
}

Font ArrangePacked(GlyphSet glyphs, const PackOptions& options, const Workers& workers, Report& report) {
  const int border = 2 * options.padding + options.spacing;
  RejectOversized(glyphs.glyphs, border, options.pages.LargestSide());
  const DistinctImages distinct = FindDistinctImages(glyphs.glyphs);
  std::vector<Size> boxes;
  std::int64_t area = 0;
  PixelKind kind = PixelKind::Coverage;
  for (const Image* image : distinct.images) {
    const Size box = boxes.emplace_back(Size{image->width + border, image->height + border});
    area += box.width * box.height;
    if (image->kind == PixelKind::Rgba) kind = PixelKind::Rgba;
  }
  CheckPackedArea(area, options);
  std::optional<Packing> packing = PackBoxes(boxes, options.pages);
  if (!packing) RefusePageCount(options);
  CheckPackedArea(std::int64_t{packing->page.width} * packing->page.height * packing->page_count, options);
  for (Packing::Place& place : packing->places) place.at = {place.at.x + options.padding, place.at.y + options.padding};

  FontParts parts{std::move(glyphs.info), glyphs.line_height, glyphs.baseline, {}, {}, {}, {}};
  parts.info.grid.reset();
  parts.info.padding = options.padding;
  parts.info.spacing = options.spacing;
  std::vector<Image> pages(packing->page_count);
  workers.ForEach(pages.size(), [&](std::size_t page, int) {
    pages[page] = DrawPage(distinct, *packing, static_cast<int>(page), kind, parts.info.outline_kind);
  });
  for (Image& page : pages)
    parts.pages.emplace_back(std::move(page),
                             parts.info.distance_range != 0 ? std::optional(PageKind::Sdf) : std::nullopt);
  parts.glyphs.reserve(glyphs.glyphs.size());
  for (std::size_t i = 0; i < glyphs.glyphs.size(); ++i) {
    const LooseGlyph& loose = glyphs.glyphs[i];
    Ink& ink = parts.glyphs.emplace_back(Glyph{loose.advance, {}, {}}).fill;
    if (loose.code_point == kFallbackCodePoint) {
      parts.fallback = i;
    } else {
      parts.characters.push_back({loose.code_point, static_cast<GlyphId>(i)});
    }
    ink.kind = KindOfInk(loose.fill.image, loose.fill.image.bounds());
    if (distinct.of_glyph[i] == kNoInk) continue;
    const Packing::Place& place = packing->places[distinct.of_glyph[i]];
    ink.rect = {place.at.x, place.at.y, loose.fill.image.width, loose.fill.image.height};
    ink.offset = {loose.fill.offset.x, loose.fill.offset.y + glyphs.baseline};
    ink.page = static_cast<std::uint16_t>(place.page);
  }

  const auto id_of = [&glyphs](char32_t c) {
    const auto found = std::ranges::lower_bound(glyphs.glyphs, c, {}, &LooseGlyph::code_point);
    return found != glyphs.glyphs.end() && found->code_point == c ? static_cast<GlyphId>(found - glyphs.glyphs.begin())
                                                                  : kNoGlyph;
  };
  for (const auto& [left, right, amount] : glyphs.kerning) parts.kerning.push_back({id_of(left), id_of(right), amount});

  const std::int64_t permille = 1000 * area / packing->page_count / packing->page.width / packing->page.height;
  report.notes.push_back(Concat("atlas: ", parts.glyphs.size(), " glyphs on ", packing->page_count,
                                packing->page_count == 1 ? " page of " : " pages of ", packing->page, ", ",
                                permille / 10, ".", permille % 10, "% full"));
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace fontbake::tool
