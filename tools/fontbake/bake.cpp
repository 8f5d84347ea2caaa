#include "bake.hpp"

#include <algorithm>

#include "atlas/cell_fit.hpp"
#include "atlas/size_search.hpp"
#include "bake_source.hpp"
#include "base/strings.hpp"
#include "source/icons.hpp"

namespace fontbake::tool {
namespace {

constexpr Size kDefaultCell{16, 16};

// One bake, from the choice of characters to the Font.
class GridBaker {
 public:
  GridBaker(const BakeOptions& options, Report& report)
      : options_(options),
        grid_(options.grid),
        source_(options, BakeSource::Output::Grid),
        rasterizer_(source_.chain().first()),
        report_(report) {}

  Font Bake() {
    const GlyphSet glyphs = options_.size ? RenderAtGivenSize(*options_.size) : RenderAtLargestSize();
    if (!grid_.cell) grid_.cell = ChooseCell(glyphs, grid_);
    source_.Summarize(glyphs, Concat(" in cells of ", *grid_.cell, reason_for_size_), report_);
    try {
      return ArrangeGrid(glyphs, options_.size ? options_.grid : grid_, report_);
    } catch (const Failure& failure) {
      Fail(Concat("at ", glyphs.info.size, " px, ", failure.what()));
    }
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw Failure(options_.font + ": " + cause); }

  // Those of `step`, twice that, and so on up to `last` that the fonts have.
  std::vector<int> Multiples(int step, int last) const {
    std::vector<int> sizes;
    for (int size = step; size <= std::min(last, kMaxSize); size += step) {
      if (source_.HasSize(size)) sizes.push_back(size);
    }
    return sizes;
  }

  // Blank at a size that the character's font lacks, at which the search only takes samples.
  LooseGlyph Render(char32_t code_point, int size, bool effects) {
    const ChosenGlyph& chosen = *std::ranges::lower_bound(source_.glyphs(), code_point, {}, &ChosenGlyph::code_point);
    if (chosen.font != kIconFont && !source_.chain().font(chosen.font).HasSize(size)) return {};
    return effects ? source_.Render(source_.chain(), chosen, size) : source_.RenderWithoutEffects(chosen, size);
  }

  SizeSearch MakeSearch(Size cell, bool effects) {
    const auto render = [this, effects](char32_t c, int size) { return Render(c, size, effects); };
    return {render, source_.CharactersFrom(), cell, grid_, options_.fixed};
  }

  GlyphSet RenderAll(int size) {
    source_.SetSize(size);
    std::vector<LooseGlyph> glyphs;
    glyphs.reserve(source_.glyphs().size());
    Size least{1, 1};
    for (const ChosenGlyph& chosen : source_.glyphs()) {
      const Image& ink = glyphs.emplace_back(source_.Render(source_.chain(), chosen, size)).fill.image;
      least = {std::max(least.width, ink.width), std::max(least.height, ink.height)};
      if (const auto oversize = ExplainOversize(least))
        Fail(Concat("at ", size, " px, ", *oversize, "; give a smaller --size"));
    }
    if (std::ranges::none_of(glyphs, LimitsFit)) source_.FailForNoInk();
    if (options_.fixed) MakeFixedPitch(glyphs);
    return source_.MakeSet(std::move(glyphs), size);
  }

  std::optional<SizeSearch::Found> FindLargestSize(Size cell) {
    SizeSearch search = MakeSearch(cell, true);
    const std::vector<int> strikes = rasterizer_.StrikeSizes();
    if (rasterizer_.kind() == FaceKind::Strikes) return search.Largest(Multiples(1, strikes.back()));

    // Embedded bitmaps need not resemble the outlines, which may even be blank.
    // Effects do not scale with the size, so the bound is that of the bare glyphs.
    const int bound =
        std::max(MakeSearch(cell, false).UpperBound().value_or(0), options_.raster.strikes ? strikes.back() : 0);
    if (bound == 0) source_.FailForNoInk();
    if (const std::optional<int> step = source_.pixel_font_size()) {
      if (auto crisp = search.Largest(Multiples(*step, bound + *step))) return crisp;
    }
    return search.Largest(Multiples(1, bound));
  }

  std::string StrikeList() const {
    if (rasterizer_.kind() != FaceKind::Strikes) return "";
    return Concat(" (the font has bitmaps of ", ListNumbers(rasterizer_.StrikeSizes()), " px)");
  }

  GlyphSet RenderAtGivenSize(int size) {
    GlyphSet glyphs = RenderAll(size);
    const std::optional<std::string> misfit = ExplainMisfit(glyphs, grid_);
    if (!misfit || !grid_.cell) return glyphs;
    const std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell);
    Fail(Concat("at ", size, " px, ", *misfit, found ? Concat(" or --size ", found->size) : "", StrikeList()));
  }

  GlyphSet RenderAtLargestSize() {
    grid_.cell = grid_.cell.value_or(kDefaultCell);
    std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell);
    const std::optional<int> crisp = source_.pixel_font_size();
    if (crisp && !options_.grid.cell && options_.distance_range == 0 && source_.HasSize(*crisp) &&
        !(found && source_.IsCrispSize(found->size))) {
      return GrowCellFor(RenderAll(*crisp), "this pixel font undistorted");
    }
    if (found) {
      if (source_.IsCrispSize(found->size)) {
        reason_for_size_ = ", the largest at which this pixel font is crisp";
      } else if (!found->limiters.empty()) {
        reason_for_size_ = ", limited by " + ListCharacters(found->limiters, 12);
      }
      return source_.MakeSet(std::move(found->glyphs), found->size);
    }
    if (rasterizer_.kind() != FaceKind::Strikes) {
      Fail(Concat("the glyphs fit cells of ", *grid_.cell, " at no size; give a larger --cell"));
    }
    GlyphSet smallest = RenderAll(rasterizer_.StrikeSizes().front());
    if (options_.grid.cell) {
      Fail(Concat("even at ", smallest.info.size, " px, ", ExplainMisfit(smallest, grid_).value_or(""), StrikeList()));
    }
    return GrowCellFor(std::move(smallest), "the font's smallest bitmaps");
  }

  GlyphSet GrowCellFor(GlyphSet glyphs, std::string_view what) {
    grid_.cell = ChooseCell(glyphs, grid_, kDefaultCell);
    reason_for_size_ = Concat(", grown to hold ", what);
    return glyphs;
  }

  const BakeOptions& options_;
  GridOptions grid_;  // With the cell, once that is known.
  BakeSource source_;
  const Rasterizer& rasterizer_;  // Of the first font.
  std::string reason_for_size_;
  Report& report_;
};

}  // namespace

std::vector<std::string> IconPaths(const BakeOptions& options) {
  std::vector<std::string> paths;
  for (IconFile& icon : ParseIcons(options.icons)) paths.push_back(std::move(icon.path));
  return paths;
}

Font BakeGrid(const BakeOptions& options, Report& report) {
  GridOptions grid = options.grid;
  if (!options.size && !grid.cell) grid.cell = kDefaultCell;
  CheckGridOptions(grid);
  return GridBaker(options, report).Bake();
}

}  // namespace fontbake::tool
