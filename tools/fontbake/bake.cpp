#include "bake.hpp"

#include <algorithm>

#include "atlas/cell_fit.hpp"
#include "base/strings.hpp"
#include "source/character_set.hpp"
#include "source/grid_characters.hpp"
#include "source/pixel_font.hpp"
#include "source/rasterizer.hpp"
#include "source/size_search.hpp"

namespace fontbake::tool {
namespace {

constexpr Size kDefaultCell{16, 16};

// `step`, twice that, and so on up to `last`.
std::vector<int> Multiples(int step, int last) {
  std::vector<int> sizes;
  for (int size = step; size <= std::min(last, kMaxSize); size += step) sizes.push_back(size);
  return sizes;
}

// One bake, from the choice of characters to the Font.
class GridBaker {
 public:
  GridBaker(const BakeOptions& options, Report& report)
      : options_(options),
        grid_(options.grid),
        rasterizer_(options.font, options.raster, grid_.code_page),
        characters_(ChooseGridCharacters(options.chars, grid_.code_page, rasterizer_.charmap(), details_)),
        pixel_font_size_(FindPixelFontSize(rasterizer_, characters_)),
        report_(report) {}

  Font Bake() {
    const GlyphSet glyphs = options_.size ? RenderAtGivenSize(*options_.size) : RenderAtLargestSize();
    if (!grid_.cell) grid_.cell = ChooseCell(glyphs, grid_);
    const Size cell = *grid_.cell;
    WarnOfBlur(glyphs.info.size);
    report_.notes.push_back("face: " + glyphs.info.face);
    report_.notes.push_back(Concat("size: ", glyphs.info.size, " px in cells of ", cell, reason_for_size_));
    std::ranges::move(details_.notes, std::back_inserter(report_.notes));
    std::ranges::move(details_.warnings, std::back_inserter(report_.warnings));
    try {
      return ArrangeGrid(glyphs, options_.size ? options_.grid : grid_, report_);
    } catch (const Failure& failure) {
      Fail(Concat("at ", glyphs.info.size, " px, ", failure.what()));
    }
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw Failure(options_.font + ": " + cause); }

  [[noreturn]] void FailForNoInk() const {
    const std::vector<char32_t> has = rasterizer_.charmap().Characters();
    const std::vector<int> strikes = rasterizer_.StrikeSizes();
    const bool unused_strikes =
        rasterizer_.kind() == FaceKind::Outlines && !options_.raster.strikes && !strikes.empty();
    Fail(Concat("none of the characters ", options_.chars.empty() ? "" : "asked for ", "in ", grid_.code_page.name(),
                " has any ink", options_.size ? Concat(" at ", *options_.size, " px") : "", "; the font has ",
                has.empty() ? "no characters that a grid can hold" : ListRanges(has), "; try ",
                unused_strikes ? Concat("--strikes for its bitmaps of ", ListNumbers(strikes), " px, or ") : "",
                "another --codepage or other --chars"));
  }

  LooseGlyph Render(char32_t code_point, int size) {
    rasterizer_.SetSize(size);
    const SourceGlyph source = rasterizer_.charmap().Find(code_point);
    // One size of a FON file may lack what another has.
    LooseGlyph glyph = source != SourceGlyph::Missing ? rasterizer_.Render(source) : LooseGlyph{};
    glyph.code_point = code_point;
    return glyph;
  }

  GlyphSet MakeSet(std::vector<LooseGlyph> glyphs, int size) {
    rasterizer_.SetSize(size);
    GlyphSet set{{}, rasterizer_.line_height(), rasterizer_.ascent(), std::move(glyphs)};
    set.info.face = rasterizer_.name();
    set.info.size = size;
    return set;
  }

  GlyphSet RenderAll(int size) {
    std::vector<LooseGlyph> glyphs(characters_.size());
    std::ranges::transform(characters_, glyphs.begin(), [&](char32_t c) { return Render(c, size); });
    if (std::ranges::none_of(glyphs, LimitsFit)) FailForNoInk();
    if (options_.fixed) MakeFixedPitch(glyphs);
    return MakeSet(std::move(glyphs), size);
  }

  std::optional<SizeSearch::Found> FindLargestSize(Size cell) {
    SizeSearch search([this](char32_t c, int size) { return Render(c, size); }, characters_, cell, grid_,
                      options_.fixed);
    const std::vector<int> strikes = rasterizer_.StrikeSizes();
    if (rasterizer_.kind() == FaceKind::Strikes) return search.Largest(strikes);
    if (rasterizer_.kind() == FaceKind::ColorStrikes) return search.Largest(Multiples(1, strikes.back()));

    // Embedded bitmaps need not resemble the outlines, which may even be blank.
    const int bound = std::max(search.UpperBound().value_or(0), options_.raster.strikes ? strikes.back() : 0);
    if (bound == 0) FailForNoInk();
    if (pixel_font_size_) {
      if (auto crisp = search.Largest(Multiples(*pixel_font_size_, bound + *pixel_font_size_))) return crisp;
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
    if (std::optional<SizeSearch::Found> found = FindLargestSize(*grid_.cell)) {
      if (IsCrispSize(found->size)) {
        reason_for_size_ = ", the largest at which this pixel font is crisp";
      } else if (!found->limiters.empty()) {
        reason_for_size_ = ", limited by " + ListCharacters(found->limiters, 12);
      }
      return MakeSet(std::move(found->glyphs), found->size);
    }
    if (rasterizer_.kind() != FaceKind::Strikes) {
      Fail(Concat("the glyphs fit cells of ", *grid_.cell, " at no size; give a larger --cell"));
    }
    GlyphSet smallest = RenderAll(rasterizer_.StrikeSizes().front());
    if (options_.grid.cell) {
      Fail(Concat("even at ", smallest.info.size, " px, ", ExplainMisfit(smallest, grid_).value_or(""), StrikeList()));
    }
    grid_.cell = ChooseCell(smallest, grid_, kDefaultCell);
    reason_for_size_ = ", grown to hold the font's smallest bitmaps";
    return smallest;
  }

  bool IsCrispSize(int size) const { return pixel_font_size_ && size % *pixel_font_size_ == 0; }

  void WarnOfBlur(int size) {
    if (!pixel_font_size_ || IsCrispSize(size)) return;
    details_.warnings.push_back(Concat("this is a pixel font, and is distorted at ", size, " px; give --size ",
                                       *pixel_font_size_, " or a multiple of it"));
  }

  const BakeOptions& options_;
  GridOptions grid_;  // With the cell, once that is known.
  Report details_;    // What follows the face and the size in the summary.
  Rasterizer rasterizer_;
  std::vector<char32_t> characters_;
  std::optional<int> pixel_font_size_;
  std::string reason_for_size_;
  Report& report_;
};

}  // namespace

Font BakeGrid(const BakeOptions& options, Report& report) {
  if (options.size && (*options.size < 1 || *options.size > kMaxSize)) {
    throw UsageError(Concat("--size must be from 1 to ", kMaxSize));
  }
  GridOptions grid = options.grid;
  if (!options.size && !grid.cell) grid.cell = kDefaultCell;
  CheckGridOptions(grid);
  return GridBaker(options, report).Bake();
}

GlyphSet BakeGlyphs(const BakeOptions& options, Report& report) {
  if (!options.size) throw UsageError("a packed font needs --size");
  Rasterizer rasterizer(options.font, options.raster, options.grid.code_page);
  rasterizer.SetSize(*options.size);
  GlyphSet set{{}, rasterizer.line_height(), rasterizer.ascent(), {}};
  set.info.face = rasterizer.name();
  set.info.size = *options.size;
  std::vector<std::string> chars = options.chars;
  if (chars.empty()) chars.emplace_back(options.grid.code_page.name());
  for (const char32_t c : ParseCharacterSet(chars).characters) {
    const SourceGlyph source = rasterizer.charmap().Find(c);
    if (source != SourceGlyph::Missing) set.glyphs.emplace_back(rasterizer.Render(source)).code_point = c;
  }
  report.notes.push_back("face: " + set.info.face);
  return set;
}

}  // namespace fontbake::tool
