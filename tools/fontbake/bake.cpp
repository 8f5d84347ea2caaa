#include "bake.hpp"

#include <algorithm>

#include "arrange/cell_fit.hpp"
#include "arrange/size_search.hpp"
#include "bake_source.hpp"
#include "base/strings.hpp"
#include "sources/outline/icons.hpp"

namespace fontbake::tool {
namespace {

constexpr Size kClassicCell{16, 16};
constexpr int kLegibleXHeight = 5;

// The cell that a bake fills if it is given neither a cell nor a size.
Size DefaultCell(const BakeOptions& options) {
  return {kClassicCell.width, options.effects.line_height.value_or(kClassicCell.height)};
}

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
    if (grown_for_legibility_) {
      report_.notes.push_back(Concat("cells: a loader that takes only 256 x 256 needs --cell ", kClassicCell));
    }
    try {
      return ArrangeGrid(glyphs, options_.size ? options_.grid : grid_, report_);
    } catch (const Failure& failure) {
      Fail(Concat("at ", glyphs.info.size, " px, ", failure.what()));
    }
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw Failure(options_.font + ": " + cause); }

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
      if (-source_.RenderWithoutEffects({'x', 0, x}, size).fill.offset.y >= kLegibleXHeight) return size;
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
      return source_.MakeSet(std::move(found->glyphs), found->size);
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
  GridOptions grid_;  // With the cell, once that is known.
  BakeSource source_;
  const Rasterizer& rasterizer_;  // Of the first font.
  std::string reason_for_size_;
  bool grown_for_legibility_ = false;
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
  if (!options.size && !grid.cell) grid.cell = DefaultCell(options);
  CheckGridOptions(grid);
  return GridBaker(options, report).Bake();
}

}  // namespace fontbake::tool
