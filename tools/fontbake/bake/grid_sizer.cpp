#include "bake/grid_sizer.hpp"

#include <algorithm>

#include "arrange/size_search.hpp"
#include "bake/make_glyphs.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr int kLegibleXHeight = 5;

class GridSizer {
 public:
  GridSizer(const BakeOptions& options, const Fixes& fixes, OutlineSource& source)
      : options_(options), fixes_(fixes), grid_(options.grid), source_(source), rasterizer_(source.chain().first()) {}

  SizedGlyphs Run() {
    GlyphSet glyphs = options_.size ? RenderAtGivenSize(*options_.size) : RenderAtLargestSize();
    glyphs = WithFixes(std::move(glyphs), fixes_);
    if (!grid_.cell) grid_.cell = ChooseCell(glyphs, grid_);
    return {std::move(glyphs), grid_, reason_for_size_, grown_for_legibility_};
  }

 private:
  // Returns the sizes from 1 to `last` that the fonts have.
  std::vector<int> SizesUpTo(int last) const {
    std::vector<int> sizes;
    for (int size = 1; size <= std::min(last, kMaxSize); ++size) {
      if (source_.HasSize(size)) sizes.push_back(size);
    }
    return sizes;
  }

  // Returns a blank glyph if the character's font lacks this size. The search only takes samples at such a size.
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
    // Above kQuickSize, one glyph that is too large is found before the time goes into the others.
    for (std::size_t id = 0; size > kQuickSize && id < source_.glyphs().size(); ++id) {
      const Rect ink = source_.RenderBare(source_.glyphs()[id], size).rect();
      if (const auto oversize = ExplainOversize({ink.width, ink.height}))
        FailAtSize(options_, size, *oversize + "; give a smaller --size");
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

  // Returns the least size from `least` up at which the first font's x is legible. It is `least` if there is none.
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
    return Concat(" (the font has bitmaps of ", Join(rasterizer_.StrikeSizes()), " px)");
  }

  GlyphSet RenderAtGivenSize(int size) {
    GlyphSet glyphs = RenderAll(size);
    if (!grid_.cell || !ExplainMisfit(glyphs, grid_)) return glyphs;
    if (!ExplainMisfit(WithFixes(glyphs, fixes_), grid_)) return glyphs;
    const std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell);
    const std::string smaller = found ? Concat("--size ", found->size) : "";
    FailAtSize(options_, size, ExplainMisfit(glyphs, grid_, smaller).value_or("") + StrikeList());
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
      throw Failure(Concat(options_.font, ": the glyphs fit cells of ", *grid_.cell, " at no size",
                           AdviseOnCell(grid_, "a larger --cell")));
    }
    GlyphSet smallest = RenderAll(rasterizer_.StrikeSizes().front());
    if (options_.grid.cell) {
      throw Failure(Concat(options_.font, ": even at ", smallest.info.size, " px, ",
                           ExplainMisfit(smallest, grid_).value_or(""), StrikeList()));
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
  GridOptions grid_;  // The cell is filled in once it is known.
  OutlineSource& source_;
  const Rasterizer& rasterizer_;  // This renders the first font of the chain.
  std::string reason_for_size_;
  bool grown_for_legibility_ = false;
};

}  // namespace

Size DefaultCell(const BakeOptions& options) {
  return {kClassicCell.width, options.effects.line_height.value_or(kClassicCell.height)};
}

SizedGlyphs MakeFittingGlyphs(const BakeOptions& options, const Fixes& fixes, OutlineSource& source) {
  return GridSizer(options, fixes, source).Run();
}

}  // namespace fontbake::tool
