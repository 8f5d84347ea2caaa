#include "arrange/grid.hpp"

#include <algorithm>
#include <bit>

#include <fontbake/limits.hpp>

#include "arrange/cell_fit.hpp"
#include "arrange/enlarge.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// Returns the smallest cell that the options allow and that holds both sizes.
Size CellAround(Size a, Size b, const GridOptions& options) {
  const auto side = [&](int least) {
    return options.power_of_two ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(least))) : least;
  };
  return {side(std::max(a.width, b.width)), side(std::max(a.height, b.height))};
}

void CheckCodePage(const GlyphSet& set, CodePage code_page) {
  std::vector<char32_t> outside;
  for (const Character& c : set.characters) {
    if (!code_page.FromUnicode(c.code_point)) outside.push_back(c.code_point);
  }
  if (outside.empty()) return;
  throw Failure(Concat(code_page.name(), " has no cell for ", ListCharacters(outside), "; give another --codepage"));
}

PixelKind KindOfPage(const GlyphSet& set) {
  const auto is_rgba = [](const LooseGlyph& glyph) {
    return glyph.fill.image.kind == PixelKind::Rgba || !glyph.under.rect().empty();
  };
  return std::ranges::any_of(set.glyphs, is_rgba) ? PixelKind::Rgba : PixelKind::Coverage;
}

}  // namespace

std::optional<std::string> ExplainOversize(Size cell) {
  constexpr int kMaxSide = kMaxImageSide / kCellsAcross;
  constexpr int kMaxArea = kMaxImagePixels / kCellsAcross / kCellsAcross;
  if (std::max(cell.width, cell.height) <= kMaxSide && cell.width * cell.height <= kMaxArea) return std::nullopt;
  return Concat("cells of ", cell, " are past the limit of ", kMaxSide, " pixels a side and ", kMaxArea, " in all");
}

std::string AdviseOnCell(const GridOptions& options, const std::string& cell_remedy, const std::string& other_remedy) {
  if (options.why_cell_is_fixed.empty()) {
    return Concat("; give ", cell_remedy, other_remedy.empty() ? "" : " or ", other_remedy);
  }
  return Concat("; ", options.why_cell_is_fixed, ", so ",
                other_remedy.empty() ? "leave --preset out" : Concat("give ", other_remedy));
}

void CheckGridOptions(const GridOptions& options) {
  if (options.padding < 0 || options.padding > kMaxGlyphSide) {
    throw UsageError(Concat("--padding must be from 0 to ", kMaxGlyphSide));
  }
  if (options.power_of_two && !std::has_single_bit(static_cast<unsigned>(options.scale))) {
    throw UsageError(Concat("--pot cannot apply to a grid with --scale ", options.scale,
                            "; give --scale 2, 4 or 8, or leave --pot out"));
  }
  if (!options.cell) return;
  const Size cell = *options.cell;
  if (std::min(cell.width, cell.height) <= 2 * options.padding) {
    throw UsageError(Concat("cells of ", cell, " with --padding ", options.padding, " leave no room for ink",
                            AdviseOnCell(options, "a larger --cell", "a smaller --padding")));
  }
  if (const auto oversize = ExplainOversize(cell)) throw UsageError(*oversize + "; give a smaller --cell");
  if (const Size rounded = CellAround(cell, cell, options); !(rounded == cell)) {
    throw UsageError(
        Concat("--pot cannot apply to cells of ", cell, "; give --cell ", rounded, ", or leave --pot out"));
  }
}

Size ChooseCell(const GlyphSet& glyphs, const GridOptions& options, Size least) {
  const CellFit fit(glyphs, options);
  least.height = std::max(least.height, glyphs.line_height);
  // Loaders that cut a glyph out by its advance would otherwise take in some of its neighbour.
  for (const CellGlyph& glyph : CellGlyphsOf(glyphs)) {
    if (glyph.code_point != kSoftHyphen) least.width = std::max(least.width, fit.Place(glyph, least).advance);
  }
  return CellAround(fit.smallest_cell(), least, options);
}

std::optional<std::string> ExplainMisfit(const GlyphSet& glyphs, const GridOptions& options,
                                         const std::string& other_remedy) {
  const CellFit fit(glyphs, options);
  if (!options.cell || fit.Fits(*options.cell)) return std::nullopt;
  return Concat(
      "cells of ", *options.cell, " are too small for ", ListCharacters(fit.Misfits(*options.cell)),
      AdviseOnCell(options, Concat("--cell ", CellAround(fit.smallest_cell(), *options.cell, options)), other_remedy));
}

Font ArrangeGrid(const GlyphSet& glyphs, const GridOptions& options, Report& report, const GlyphSet* enlarged) {
  CheckGridOptions(options);
  CheckCodePage(glyphs, options.code_page);
  if (const auto misfit = ExplainMisfit(glyphs, options)) throw Failure(*misfit);
  const Size cell = options.cell ? *options.cell : ChooseCell(glyphs, options);
  if (const auto oversize = ExplainOversize(cell)) throw Failure(*oversize + "; make the glyphs smaller");
  if (glyphs.line_height_is_given && cell.height != glyphs.line_height) {
    throw Failure(Concat("a grid's line is as high as its cells, which are ", cell, " here; give --line-height ",
                         cell.height, ", or write a .fnt or a .fbf"));
  }

  const int scale = options.scale, padding = options.padding * scale;
  const GridShape shape{{cell.width * scale, cell.height * scale}, options.align};
  if (const auto oversize = ExplainOversize(shape.cell)) throw Failure(*oversize + "; give a smaller --scale");
  std::optional<GlyphSet> repeated;
  if (enlarged == nullptr) enlarged = scale == 1 ? &glyphs : &repeated.emplace(Enlarge(glyphs, scale));

  const CellFit fit(glyphs, options);
  FontParts parts{enlarged->info, shape.cell.height, fit.Baseline(cell) * scale, {}, {}, {}, {}};
  parts.info.code_page = options.code_page;
  parts.info.grid = shape;
  Image page = Image::Blank(kCellsAcross * shape.cell.width, kCellsAcross * shape.cell.height, KindOfPage(glyphs));
  std::vector<char32_t> widened, squeezed;
  for (const CellGlyph& glyph : CellGlyphsOf(glyphs)) {
    const CellFit::Placement place = fit.Place(glyph, cell);
    if (!place.whole) {  // ExplainMisfit has checked every glyph but the soft hyphen.
      report.notes.emplace_back("left out: the soft hyphen U+00AD, which does not fit and which text never shows");
      continue;
    }
    const int byte = options.code_page.FromUnicode(glyph.code_point).value_or(0);
    const LooseGlyph& layers = *enlarged->Find(glyph.code_point);
    GlyphImage bitmap = Flatten(layers.fill, layers.under, glyphs.info.outline_kind);
    bitmap.offset.x += (place.ink.x - place.pen - glyph.ink.x) * scale;
    const Point pen{PenInCell(shape, place.advance * scale), parts.baseline};
    const Rect room{padding - pen.x, padding - pen.y, shape.cell.width - 2 * padding, shape.cell.height - 2 * padding};
    // Hinting is different at each size, so a glyph that was drawn anew can be a little too large.
    if (const Rect rect = bitmap.rect(); !rect.empty() && !(Intersect(rect, room) == rect)) {
      bitmap = SqueezeInto(std::move(bitmap), room);
      squeezed.push_back(glyph.code_point);
    }
    const Image& image = bitmap.image;
    const Rect home = CellOfByte(shape.cell, byte);
    const Point at = bitmap.rect().empty() ? Point{home.x, home.y}
                                           : Point{home.x + pen.x + bitmap.offset.x, home.y + pen.y + bitmap.offset.y};
    CopyPixels(image, image.bounds(), page, at);
    if (image.kind == PixelKind::Rgba) BleedColors(image, image.bounds(), page, at);
    const Ink ink{{at.x, at.y, image.width, image.height},
                  {bitmap.offset.x, pen.y + bitmap.offset.y},
                  0,
                  KindOfInk(image, image.bounds())};
    parts.Add(glyph.code_point, {place.advance * scale, ink, {}});
    if (place.advance != glyph.advance) widened.push_back(glyph.code_point);
  }
  parts.pages.emplace_back(std::move(page));
  if (!widened.empty()) report.notes.push_back("shifted right and widened: " + ListCharacters(widened));
  if (!squeezed.empty())
    report.notes.push_back("moved or squeezed to stay in their cells: " + ListCharacters(squeezed));
  if (fit.common_shift() > 0)
    report.notes.push_back(Concat("shifted right: all glyphs, by ", fit.common_shift(), " px"));
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace fontbake::tool
