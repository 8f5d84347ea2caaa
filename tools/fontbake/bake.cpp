#include "bake.hpp"

#include <algorithm>
#include <cmath>

#include "arrange/cell_fit.hpp"
#include "arrange/enlarge.hpp"
#include "arrange/shaped_glyphs.hpp"
#include "arrange/size_search.hpp"
#include "base/strings.hpp"
#include "sources/outline/outline_source.hpp"

namespace fontbake::tool {
namespace {

constexpr Size kClassicCell{16, 16};
constexpr int kLegibleXHeight = 5;

// The cell that a bake fills if it is given neither a cell nor a size.
Size DefaultCell(const BakeOptions& options) {
  return {kClassicCell.width, options.effects.line_height.value_or(kClassicCell.height)};
}

[[noreturn]] void Fail(const BakeOptions& options, const std::string& cause) {
  throw Failure(options.font + ": " + cause);
}

// One glyph through the source and the effects.
LooseGlyph MakeGlyph(const BakeOptions& options, OutlineSource& source, const ChosenGlyph& chosen, int size) {
  LooseGlyph glyph = source.Render(source.chain(), chosen, size);
  ApplyEffects(options.effects, options.channels, source.LineAt(size), glyph);
  return glyph;
}

// A shaper places its glyphs by the font's own advances, so they stay as they are.
void FixPitchOfPlainGlyphs(GlyphSet& set, Pitches pitches) {
  const std::vector<bool> is_shaped = ShapedGlyphsOf(set);
  std::vector<std::pair<GlyphId, LooseGlyph>> shaped;
  for (GlyphId id = 0; id < is_shaped.size(); ++id) {
    if (is_shaped[id]) shaped.emplace_back(id, set.glyphs[id]);
  }
  MakeFixedPitch(set, pitches);
  for (auto& [id, glyph] : shaped) set.glyphs[id] = std::move(glyph);
}

// All glyphs through the source and the effects.
GlyphSet MakeGlyphs(const BakeOptions& options, OutlineSource& source, int size, Pitches pitches) {
  GlyphSet set = source.RenderAll(size);
  ApplyEffectsWithShaping(options.effects, options.channels, options.workers, set);
  if (std::ranges::none_of(CellGlyphsOf(set), LimitsFit)) source.FailForNoInk();
  if (options.fixed) FixPitchOfPlainGlyphs(set, pitches);
  return set;
}

void CheckScale(const BakeOptions& options, int size) {
  const auto check = [&options](const char* what, int pixels, int most) {
    if (options.scale == 1 || pixels * options.scale <= most) return;
    throw UsageError(Concat("--scale ", options.scale, " makes ", what, " ", pixels * options.scale,
                            " px, past the limit of ", most, "; give a smaller --scale"));
  };
  check("the size", size, kMaxSize);
  check("the field's range", options.distance_range, kMaxDistanceRange);
}

// The glyphs that MakeGlyphs gave, at the options' scale. They have their metrics from the small ones.
GlyphSet EnlargeGlyphs(const BakeOptions& options, OutlineSource& source, GlyphSet small) {
  if (options.scale == 1) return small;
  CheckScale(options, small.info.size);
  GlyphSet large = source.RenderAll(small.info.size, options.scale);
  ApplyEffectsWithShaping(ScaleEffects(options.effects, options.scale), options.channels, options.workers, large);
  return Enlarge(std::move(small), options.scale, std::move(large.glyphs));
}

// Refuses at once a bake that would run for minutes and then be too large, going by a sample of small glyphs.
void CheckLikelyArea(const BakeOptions& options, OutlineSource& source, int size) {
  constexpr std::size_t kSamples = 256;
  constexpr int kSampleSize = 64, kWideEffects = 128;
  constexpr double kQuickPixels = 1 << 26;
  const int border = 2 * options.pack.padding + options.pack.spacing;
  const std::vector<ChosenGlyph>& glyphs = source.glyphs();
  const double count = static_cast<double>(glyphs.size()) * options.scale * options.scale;  // As if all were small.
  const int reach =
      size + border + (options.effects.has_under_layer() || options.distance_range != 0 ? kWideEffects : 0);
  if (count * reach * reach < kQuickPixels) return;

  const int sample_size = source.HasSize(kSampleSize) ? std::min(size, kSampleSize) : size;
  // Less the pixel that rounding outwards adds to a sample.
  const auto side = [&](int pixels) { return (pixels - 1.0) * size / sample_size + border; };
  const std::size_t samples = std::min(kSamples, glyphs.size());
  std::optional<Size> growth;  // By the effects, which is the same for all glyphs and sizes.
  double area = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const ChosenGlyph& chosen = glyphs[i * glyphs.size() / samples];
    const Rect ink = source.RenderBare(chosen, sample_size).fill.rect();
    if (ink.empty()) continue;
    if (!growth) {
      const Rect painted = MakeGlyph(options, source, chosen, sample_size).rect();
      growth = Size{painted.width - ink.width, painted.height - ink.height};
    }
    area += (side(ink.width) + growth->width) * (side(ink.height) + growth->height);
  }
  try {
    CheckPackedArea(std::llround(area * count / static_cast<double>(samples)), options.pack);
  } catch (const Failure& failure) {
    throw Failure(Concat(options.font, ": at ", size, " px, ", failure.what()));
  }
}

Fixes FixesFor(const BakeOptions& options, OutlineSource& source, Report& report) {
  const auto is_unused = [&](char32_t c) {
    return !options.chars_from.empty() && source.chain().Find(c) &&
           !std::ranges::binary_search(source.glyphs(), c, {}, &ChosenGlyph::code_point);
  };
  return WithoutIdleFixes(options.fixes, is_unused, report);
}

// Finds the size and the cell that the options leave open, by making glyphs at one size after another.
class GridSizer {
 public:
  GridSizer(const BakeOptions& options, const Fixes& fixes, OutlineSource& source)
      : options_(options), fixes_(fixes), grid_(options.grid), source_(source), rasterizer_(source.chain().first()) {}

  // The fixes have no say in the size, so that a change to one glyph leaves all others alone.
  GlyphSet MakeFittingGlyphs() {
    GlyphSet glyphs = options_.size ? RenderAtGivenSize(*options_.size) : RenderAtLargestSize();
    glyphs = WithFixes(std::move(glyphs), fixes_);
    if (!grid_.cell) grid_.cell = ChooseCell(glyphs, grid_);
    return glyphs;
  }

  // These describe the glyphs that were made.
  const GridOptions& grid() const { return grid_; }
  const std::string& reason_for_size() const { return reason_for_size_; }
  bool grown_for_legibility() const { return grown_for_legibility_; }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { tool::Fail(options_, cause); }

  // The sizes from 1 to `last` that the fonts have.
  std::vector<int> SizesUpTo(int last) const {
    std::vector<int> sizes;
    for (int size = 1; size <= std::min(last, kMaxSize); ++size) {
      if (source_.HasSize(size)) sizes.push_back(size);
    }
    return sizes;
  }

  // Blank at a size that the character's font lacks, at which the search only takes samples.
  LooseGlyph Render(char32_t code_point, int size, bool effects) {
    const ChosenGlyph& chosen = *std::ranges::lower_bound(source_.glyphs(), code_point, {}, &ChosenGlyph::code_point);
    if (chosen.font != kIconFont && !source_.chain().font(chosen.font).HasSize(size)) return {};
    return effects ? MakeGlyph(options_, source_, chosen, size) : source_.RenderBare(chosen, size);
  }

  SizeSearch MakeSearch(Size cell, bool effects) {
    const auto render = [this, effects](char32_t c, int size) { return Render(c, size, effects); };
    return {render, source_.CharactersFrom(), cell, grid_, options_.fixed};
  }

  GlyphSet RenderAll(int size) {
    constexpr int kQuickSize = 512;
    source_.SetSize(size);
    // Above that size, one glyph that is too large is found before the time goes into the others.
    for (std::size_t id = 0; size > kQuickSize && id < source_.glyphs().size(); ++id) {
      const Rect ink = source_.RenderBare(source_.glyphs()[id], size).rect();
      if (const auto oversize = ExplainOversize({ink.width, ink.height}))
        Fail(Concat("at ", size, " px, ", *oversize, "; give a smaller --size"));
    }
    return MakeGlyphs(options_, source_, size, Pitches::OneEach);
  }

  std::optional<SizeSearch::Found> FindLargestSize(Size cell) {
    SizeSearch search = MakeSearch(cell, true);
    const std::vector<int> strikes = rasterizer_.StrikeSizes();
    if (rasterizer_.kind() == FaceKind::Strikes) return search.Largest(SizesUpTo(strikes.back()));

    // Embedded bitmaps need not resemble the outlines, which may even be blank.
    // Effects do not scale with the size, so the bound is that of the bare glyphs.
    const int bound =
        std::max(MakeSearch(cell, false).UpperBound().value_or(0), options_.raster.strikes ? strikes.back() : 0);
    if (bound == 0) source_.FailForNoInk();
    if (const std::optional<PixelGrid>& squares = rasterizer_.pixel_grid()) {
      std::vector<int> sizes = SizesUpTo(bound + squares->SizeFor(1));
      std::erase_if(sizes, [this](int size) { return !rasterizer_.IsCrispSize(size); });
      if (auto crisp = search.Largest(sizes)) return crisp;
    }
    return search.Largest(SizesUpTo(bound));
  }

  // The least size from `least` up at which the first font's x is legible. It is `least` if there is none.
  int LegibleSize(int least) {
    constexpr int kLargestTried = 64;
    const SourceGlyph x = rasterizer_.charmap().Find('x');
    if (x == SourceGlyph::Missing) return least;
    for (int size = least; size <= kLargestTried; ++size) {
      if (!source_.HasSize(size)) continue;
      // Only the rows above the baseline count, because a script face's x may have a tail.
      if (-source_.RenderBare({'x', 0, x}, size).fill.offset.y >= kLegibleXHeight) return size;
    }
    return least;
  }

  bool MayGrowForLegibility() const {
    return !options_.grid.cell && !options_.effects.line_height && !options_.raster.strikes &&
           rasterizer_.kind() == FaceKind::Outlines && !rasterizer_.pixel_grid() &&
           rasterizer_.charmap().kind() == CharmapKind::Unicode;
  }

  std::string StrikeList() const {
    if (rasterizer_.kind() != FaceKind::Strikes) return "";
    return Concat(" (the font has bitmaps of ", ListNumbers(rasterizer_.StrikeSizes()), " px)");
  }

  GlyphSet RenderAtGivenSize(int size) {
    GlyphSet glyphs = RenderAll(size);
    if (!grid_.cell || !ExplainMisfit(glyphs, grid_)) return glyphs;
    if (!ExplainMisfit(WithFixes(glyphs, fixes_), grid_)) return glyphs;
    const std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell);
    const std::string smaller = found ? Concat("--size ", found->size) : "";
    Fail(Concat("at ", size, " px, ", ExplainMisfit(glyphs, grid_, smaller).value_or(""), StrikeList()));
  }

  GlyphSet RenderAtLargestSize() {
    grid_.cell = grid_.cell.value_or(DefaultCell(options_));
    std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell);
    const std::optional<PixelGrid>& squares = rasterizer_.pixel_grid();
    if (squares && !options_.grid.cell && options_.distance_range == 0 && source_.HasSize(squares->SizeFor(1)) &&
        !(found && rasterizer_.IsCrispSize(found->size))) {
      return GrowCellFor(RenderAll(squares->SizeFor(1)), "this pixel font undistorted");
    }
    if (found && MayGrowForLegibility()) {
      if (const int legible = LegibleSize(found->size); legible > found->size) {
        grown_for_legibility_ = true;
        return GrowCellFor(RenderAll(legible), Concat("a letter x that is ", kLegibleXHeight, " px tall"));
      }
    }
    if (found) {
      if (rasterizer_.IsCrispSize(found->size)) {
        reason_for_size_ = ", the largest at which this pixel font is crisp";
      } else if (!found->limiters.empty()) {
        reason_for_size_ = ", limited by " + ListCharacters(found->limiters, 12);
      }
      source_.Describe(found->size, found->set);
      RecordEffects(options_.effects, options_.channels, found->set);
      return std::move(found->set);
    }
    if (rasterizer_.kind() != FaceKind::Strikes) {
      Fail(Concat("the glyphs fit cells of ", *grid_.cell, " at no size", AdviseOnCell(grid_, "a larger --cell")));
    }
    GlyphSet smallest = RenderAll(rasterizer_.StrikeSizes().front());
    if (options_.grid.cell) {
      Fail(Concat("even at ", smallest.info.size, " px, ", ExplainMisfit(smallest, grid_).value_or(""), StrikeList()));
    }
    return GrowCellFor(std::move(smallest), "the font's smallest bitmaps");
  }

  GlyphSet GrowCellFor(GlyphSet glyphs, std::string_view what) {
    grid_.cell = ChooseCell(glyphs, grid_, DefaultCell(options_));
    reason_for_size_ = Concat(", grown to hold ", what);
    return glyphs;
  }

  const BakeOptions& options_;
  const Fixes& fixes_;
  GridOptions grid_;  // With the cell, once that is known.
  OutlineSource& source_;
  const Rasterizer& rasterizer_;  // Of the first font.
  std::string reason_for_size_;
  bool grown_for_legibility_ = false;
};

}  // namespace

std::vector<std::string> IconPaths(const BakeOptions& options) {
  std::vector<std::string> paths;
  for (IconFile& icon : ParseIcons(options.icons)) paths.push_back(std::move(icon.path));
  return paths;
}

Font BakeGrid(const BakeOptions& options, Report& report) {
  GridOptions grid = options.grid;
  if (!options.size && !grid.cell) grid.cell = DefaultCell(options);
  CheckGridOptions(grid);
  OutlineSource source(options, OutlineSource::Output::Grid);
  const Fixes fixes = FixesFor(options, source, report);
  GridSizer sizer(options, fixes, source);
  const GlyphSet set = sizer.MakeFittingGlyphs();
  source.Summarize(set, Concat(" in cells of ", *sizer.grid().cell, sizer.reason_for_size()), report);
  ReviewEffects(options.effects, set, report);
  if (sizer.grown_for_legibility()) {
    report.notes.push_back(Concat("cells: a loader that takes only 256 x 256 needs --cell ", kClassicCell));
  }
  std::optional<GlyphSet> enlarged;
  if (options.scale > 1) {
    // The search numbers its glyphs in its own order, so they are made once more.
    GlyphSet small = MakeGlyphs(options, source, set.info.size, Pitches::OneEach);
    enlarged = WithFixes(EnlargeGlyphs(options, source, std::move(small)), fixes, options.scale);
  }
  try {
    const Font font =
        ArrangeGrid(set, options.size ? options.grid : sizer.grid(), report, enlarged ? &*enlarged : nullptr);
    CheckFixesWereKept(fixes, set, font, options.scale);
    return font;
  } catch (const Failure& failure) {
    Fail(options, Concat("at ", set.info.size, " px, ", failure.what()));
  }
}

GlyphSet BakeGlyphs(const BakeOptions& options, Report& report) {
  if (!options.size) throw UsageError("a packed font needs --size, the em size in pixels");
  OutlineSource source(options, OutlineSource::Output::Packed);
  source.SetSize(*options.size);
  CheckScale(options, *options.size);
  CheckLikelyArea(options, source, *options.size);
  GlyphSet set = MakeGlyphs(options, source, *options.size, Pitches::AsNeeded);
  source.Summarize(set, "", report);
  ReviewEffects(options.effects, set, report);
  const Fixes fixes = FixesFor(options, source, report);
  return WithFixes(EnlargeGlyphs(options, source, std::move(set)), fixes, options.scale);
}

}  // namespace fontbake::tool
