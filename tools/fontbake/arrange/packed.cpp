#include "arrange/packed.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <string_view>
#include <unordered_map>

#include <fontbake/limits.hpp>

#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// A piece is a layer that has pixels, with the ink that must point at them once they are on a page.
struct Piece {
  const GlyphLayer* layer;
  Ink* ink;
  std::size_t box = 0;  // Identical bitmaps share one box.
};

// Gives each piece its box, and returns a layer for each box.
std::vector<const GlyphLayer*> ShareBoxes(std::vector<Piece>& pieces) {
  const auto hash = [](const Image* image) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(image->pixels.data()), image->pixels.size()});
  };
  const auto equal = [](const Image* a, const Image* b) {
    return a->width == b->width && a->kind == b->kind && a->pixels == b->pixels;
  };
  std::unordered_map<const Image*, std::size_t, decltype(hash), decltype(equal)> seen(pieces.size());
  std::vector<const GlyphLayer*> distinct;
  for (Piece& piece : pieces) {
    const auto [entry, is_new] = seen.try_emplace(&piece.layer->image, distinct.size());
    if (is_new) distinct.push_back(piece.layer);
    piece.box = entry->second;
  }
  return distinct;
}

// Lists each glyph once, with those that have no character last. The pages then do not depend on how a source numbers
// its glyphs.
std::vector<GlyphId> InOrderOfCharacters(const FontParts& parts) {
  std::vector<GlyphId> order;
  std::vector<bool> listed(parts.glyphs.size());
  const auto list = [&](GlyphId id) {
    if (!listed[id]) order.push_back(id);
    listed[id] = true;
  };
  for (const Character& character : parts.characters) list(character.glyph);
  for (GlyphId id = 0; id < listed.size(); ++id) list(id);
  return order;
}

GlyphLayer HollowOf(const LooseGlyph& glyph) {
  GlyphLayer hollow = glyph.under;
  const Rect covered = Intersect(hollow.rect(), glyph.fill.rect());
  const std::size_t step = hollow.image.bytes_per_pixel(), fill_step = glyph.fill.image.bytes_per_pixel();
  for (int y = covered.y; y < covered.bottom(); ++y) {
    std::uint8_t* alpha = hollow.image.at(covered.x - hollow.offset.x, y - hollow.offset.y) + step - 1;
    const std::uint8_t* fill =
        glyph.fill.image.at(covered.x - glyph.fill.offset.x, y - glyph.fill.offset.y) + fill_step - 1;
    for (int x = 0; x < covered.width; ++x, alpha += step, fill += fill_step) {
      // Few pixels need the division in HollowAlpha.
      if (*fill != 0) *alpha = *fill == 255 ? 0 : HollowAlpha(*alpha, *fill);
    }
  }
  return hollow;
}

int BorderOf(const PackOptions& options) { return 2 * options.padding + options.spacing; }

// Pictures are filtered along with a field, so each needs a transparent border in its own colours.
PackOptions OptionsFor(std::optional<PageKind> field, const GlyphSet& set, PackOptions options) {
  if (set.field && !field) options.padding = std::max(options.padding, 1);
  return options;
}

void RejectOversized(const GlyphSet& set, const PackOptions& options) {
  const int side = options.pages.LargestSide();
  const auto side_for = [&](const LooseGlyph& glyph) {
    const Rect ink = glyph.rect();
    return ink.empty() ? 0 : std::max(ink.width, ink.height) + BorderOf(OptionsFor(glyph.field, set, options));
  };
  int needed = 0;
  for (const LooseGlyph& glyph : set.glyphs) needed = std::max(needed, side_for(glyph));
  if (needed <= side) return;
  const std::vector<char32_t> oversized = set.CharactersWhose([&](const LooseGlyph& g) { return side_for(g) > side; });
  throw Failure(Concat("pages of ", Size{side, side}, " are too small for ",
                       oversized.empty() ? "some glyphs" : ListCharacters(oversized), "; they need a side of ", needed,
                       ", so give a larger --max-page or a smaller --size"));
}

Image DrawPage(std::span<const GlyphLayer* const> layers, const Packing& packing, int index, PixelKind kind,
               bool holds_colors) {
  Image page = Image::Blank(packing.page.width, packing.page.height, kind);
  if (holds_colors) {
    constexpr std::uint8_t kClearWhite[] = {255, 255, 255, 0};
    const std::span pixels(page.pixels);
    for (std::size_t i = 0; i < pixels.size(); i += 4) std::memcpy(&pixels[i], kClearWhite, 4);
  }
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Image& image = layers[i]->image;
    if (packing.places[i].page != index) continue;
    CopyPixels(image, image.bounds(), page, packing.places[i].at);
    if (holds_colors ? image.kind == PixelKind::Rgba : layers[i]->kind == InkKind::Colored)
      BleedColors(image, image.bounds(), page, packing.places[i].at);
  }
  return page;
}

// A field's bytes are distances, so they are copied as they are, onto black.
Image DrawFieldPage(std::span<const GlyphLayer* const> layers, const Packing& packing, int index, PageKind field) {
  Image page = Image::Blank(packing.page.width, packing.page.height, PixelKindOf(field));
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Image& image = layers[i]->image;
    if (packing.places[i].page == index) CopyPixels(image, image.bounds(), page, packing.places[i].at);
  }
  // An engine that premultiplies its textures leaves an opaque page as it is.
  for (std::size_t i = 3; field == PageKind::Msdf && i < page.pixels.size(); i += 4) page.pixels[i] = 255;
  return page;
}

// A format with one kind of page cannot mix a distance field with pictures.
void RejectPicturesInField(const GlyphSet& set) {
  const auto differs = [&set](const LooseGlyph& glyph) { return glyph.field != set.field && !glyph.rect().empty(); };
  if (std::ranges::none_of(set.glyphs, differs)) return;
  const std::vector<char32_t> pictures = set.CharactersWhose(differs);
  throw Failure(Concat("this format cannot hold pictures beside a distance field", pictures.empty() ? "" : ": ",
                       ListCharacters(pictures, 12), "; give a .fbf output, or bake without --icon and emoji fonts"));
}

[[noreturn]] void RefusePageCount(const PackOptions& options) {
  throw Failure(Concat("the glyphs need more than ", kMaxPages, " pages with a side of ", options.pages.LargestSide(),
                       "; give a larger --max-page, a smaller --size or fewer characters"));
}

// Puts the pieces on new pages of one size and kind. Returns "2 pages of 64x64, 97.0% full".
std::string AddPages(std::vector<Piece>& pieces, std::optional<PageKind> field, const GlyphSet& set,
                     const PackOptions& options, const Workers& workers, FontParts& parts) {
  const std::vector<const GlyphLayer*> layers = ShareBoxes(pieces);
  std::vector<Size> boxes;
  std::int64_t area = 0;
  PixelKind kind = PixelKind::Coverage;
  for (const GlyphLayer* layer : layers) {
    const Size box =
        boxes.emplace_back(Size{layer->image.width + BorderOf(options), layer->image.height + BorderOf(options)});
    area += box.width * box.height;
    kind = std::max(kind, layer->image.kind);
  }
  CheckPackedArea(area, options);
  std::optional<Packing> packing = PackBoxes(boxes, options.pages);
  if (!packing) RefusePageCount(options);
  const std::int64_t room = std::int64_t{packing->page.width} * packing->page.height * packing->page_count;
  CheckPackedArea(room, options);
  for (Packing::Place& place : packing->places) place.at = {place.at.x + options.padding, place.at.y + options.padding};

  for (const auto& [layer, ink, box] : pieces) {
    const auto& [page, at] = packing->places[box];
    *ink = {{at.x, at.y, layer->image.width, layer->image.height},
            {layer->offset.x, layer->offset.y + set.baseline},
            static_cast<std::uint16_t>(parts.pages.size() + page),
            layer->kind};
  }
  // Where a plain outline is flattened, RGB is the glyph's coverage and not a colour.
  const bool holds_colors =
      kind == PixelKind::Rgba && (options.keeps_layers || set.info.outline_kind != OutlineKind::Plain);
  std::vector<Image> pages(packing->page_count);
  workers.ForEach(pages.size(), [&](std::size_t page, int) {
    const auto index = static_cast<int>(page);
    pages[page] =
        field ? DrawFieldPage(layers, *packing, index, *field) : DrawPage(layers, *packing, index, kind, holds_colors);
  });
  for (Image& page : pages) parts.pages.emplace_back(std::move(page), field);
  const std::int64_t permille = 1000 * area / room;
  return Concat(Counted(pages.size(), "page"), " of ", packing->page, ", ", permille / 10, ".", permille % 10,
                "% full");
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

Font ArrangePacked(GlyphSet set, PackOptions options, const Workers& workers, Report& report) {
  // A field is always filtered, which would mix glyphs that touch.
  if (set.field && BorderOf(options) == 0) options.spacing = 1;
  if (set.field && !options.keeps_layers) RejectPicturesInField(set);
  RejectOversized(set, options);
  if (!options.keeps_layers && !set.field) {
    workers.ForEach(set.glyphs.size(),
                    [&](std::size_t id, int) { FlattenLayers(set.glyphs[id], set.info.outline_kind); });
  }
  FontParts parts{set.info,
                  set.line_height,
                  set.baseline,
                  {},
                  std::vector<Glyph>(set.glyphs.size()),
                  std::move(set.characters),
                  std::move(set.kerning),
                  set.fallback};
  parts.shaping = std::move(set.shaping);
  parts.shaped_characters = std::move(set.shaped_characters);
  parts.info.grid.reset();
  parts.info.padding = options.padding;
  parts.info.spacing = options.spacing;

  std::vector<GlyphLayer> hollows(set.glyphs.size());
  if (options.keeps_layers && set.info.outline_kind != OutlineKind::NoOutline) {
    workers.ForEach(hollows.size(), [&](std::size_t id, int) { hollows[id] = HollowOf(set.glyphs[id]); });
  }
  // Fields come first, then coverage, then colours. Without layers, coverage and colours share their pages.
  std::map<std::pair<bool, PageKind>, std::vector<Piece>> groups;
  const auto add = [&](const GlyphLayer& layer, Ink& ink, std::optional<PageKind> field = {}) {
    const bool apart = options.keeps_layers && layer.image.kind == PixelKind::Rgba;
    if (!layer.rect().empty())
      groups[{!field, field.value_or(apart ? PageKind::Rgba : PageKind::Coverage)}].push_back({&layer, &ink});
  };
  for (const GlyphId id : InOrderOfCharacters(parts)) {
    parts.glyphs[id].advance = set.glyphs[id].advance;
    add(set.glyphs[id].fill, parts.glyphs[id].fill, set.glyphs[id].field);
    add(set.glyphs[id].under, parts.glyphs[id].outline, set.glyphs[id].field);
    add(hollows[id], parts.glyphs[id].hollow, set.glyphs[id].field);
  }
  if (groups.empty()) groups[{!set.field, set.field.value_or(PageKind::Coverage)}];
  std::string pages;
  for (auto& [key, pieces] : groups) {
    const PageKind kind = key.second;
    const std::optional<PageKind> field = IsField(kind) ? std::optional(kind) : std::nullopt;
    if (!pages.empty()) pages += kind == PageKind::Rgba ? "; colours on " : "; others on ";
    pages += AddPages(pieces, field, set, OptionsFor(field, set, options), workers, parts);
  }
  if (!IsField(parts.pages.front().holds)) parts.info.distance_range = 0;  // Only pictures were chosen.
  report.notes.push_back(Concat("atlas: ", Counted(parts.glyphs.size(), "glyph"), " on ", pages));
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace fontbake::tool
