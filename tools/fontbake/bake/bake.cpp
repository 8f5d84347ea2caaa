#include "bake/bake.hpp"

#include <algorithm>
#include <cmath>

#include "arrange/enlarge.hpp"
#include "arrange/shaped_glyphs.hpp"
#include "bake/grid_sizer.hpp"
#include "bake/make_glyphs.hpp"
#include "base/strings.hpp"
#include "sources/outline/outline_source.hpp"

namespace fontbake::tool {
namespace {

void CheckScale(const BakeOptions& options, int size) {
  const auto check = [&options](const char* what, int pixels, int most) {
    if (options.scale == 1 || pixels * options.scale <= most) return;
    throw UsageError(Concat("--scale ", options.scale, " makes ", what, " ", pixels * options.scale,
                            " px, past the limit of ", most, "; give a smaller --scale"));
  };
  check("the size", size, kMaxSize);
  check("the field's range", options.distance_range, kMaxDistanceRange);
}

// Returns the glyphs at the options' scale. `small` comes from MakeGlyphs, and decides their metrics.
GlyphSet EnlargeGlyphs(const BakeOptions& options, OutlineSource& source, GlyphSet small) {
  if (options.scale == 1) return small;
  CheckScale(options, small.info.size);
  GlyphSet large = source.RenderAll(small.info.size, options.scale);
  ApplyEffectsWithShaping(ScaleEffects(options.effects, options.scale), options.channels, options.workers, large);
  return Enlarge(std::move(small), options.scale, std::move(large.glyphs));
}

// Estimates the atlas from a sample of small glyphs, so that a bake which would be too large fails before it runs for
// minutes.
void CheckLikelyArea(const BakeOptions& options, OutlineSource& source, int size) {
  constexpr std::size_t kSamples = 256;
  constexpr int kSampleSize = 64, kWideEffects = 128;
  constexpr double kQuickPixels = 1 << 26;
  const int border = 2 * options.pack.padding + options.pack.spacing;
  const std::vector<ChosenGlyph>& glyphs = source.glyphs();
  // The samples are rendered at scale 1, so the scale goes into the count.
  const double count = static_cast<double>(glyphs.size()) * options.scale * options.scale;
  const int reach =
      size + border + (options.effects.has_under_layer() || options.distance_range != 0 ? kWideEffects : 0);
  if (count * reach * reach < kQuickPixels) return;

  const int sample_size = source.HasSize(kSampleSize) ? std::min(size, kSampleSize) : size;
  // One pixel comes off, because a sample's bounds are rounded outwards.
  const auto side = [&](int pixels) { return (pixels - 1.0) * size / sample_size + border; };
  const std::size_t samples = std::min(kSamples, glyphs.size());
  std::optional<Size> growth;  // The effects add the same number of pixels to every glyph at every size.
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
    FailAtSize(options, size, failure.what());
  }
}

Fixes FixesFor(const BakeOptions& options, OutlineSource& source, Report& report) {
  const auto is_unused = [&](char32_t c) {
    return !options.chars_from.empty() && source.chain().Find(c) &&
           !std::ranges::binary_search(source.glyphs(), c, {}, &ChosenGlyph::code_point);
  };
  return WithoutIdleFixes(options.fixes, is_unused, report);
}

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
  const SizedGlyphs sized = MakeFittingGlyphs(options, fixes, source);
  const GlyphSet& set = sized.set;
  source.Summarize(set, Concat(" in cells of ", *sized.grid.cell, sized.reason_for_size), report);
  ReviewEffects(options.effects, set, report);
  if (sized.grown_for_legibility) {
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
        ArrangeGrid(set, options.size ? options.grid : sized.grid, report, enlarged ? &*enlarged : nullptr);
    CheckFixesWereKept(fixes, set, font, options.scale);
    return font;
  } catch (const Failure& failure) {
    FailAtSize(options, set.info.size, failure.what());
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
