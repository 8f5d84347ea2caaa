#include <algorithm>
#include <cmath>
#include <mutex>

#include "arrange/cell_fit.hpp"
#include "bake.hpp"
#include "bake_source.hpp"
#include "base/progress.hpp"
#include "base/strings.hpp"
#include "sources/outline/kerning.hpp"
#include "sources/outline/type1_kerning.hpp"

namespace fontbake::tool {
namespace {

// Rasterizing and kerning as one list of tasks, so that neither waits for the other.
class GlyphBaker {
 public:
  GlyphBaker(const BakeOptions& options, BakeSource& source, int size)
      : options_(options),
        source_(source),
        size_(size),
        batch_(std::clamp(8192 / size, 8, 256)),
        chains_(options.workers.count()),
        glyphs_(source.glyphs().size()) {
    for (std::uint32_t font = 0; options.kerning && !options.fixed && font < source.chain().size(); ++font) {
      if (!source.Uses(font)) continue;
      OpenTypeFace face(source.chain().font(font).face());
      if (face.has_gpos || face.has_kern_table) kerned_.emplace_back(font, std::move(face));
      std::ranges::copy(Type1Kerning(source.chain(), font, source.glyphs(), size), std::back_inserter(type1_pairs_));
    }
    if (!kerned_.empty()) pairs_.resize(kKerningParts);
  }

  GlyphSet Bake() {
    const std::size_t batches = std::max<std::size_t>(1, (glyphs_.size() + batch_ - 1) / batch_);
    const std::size_t tasks = batches + pairs_.size();
    Progress progress("baking", tasks);
    // The calling thread has the fonts open and starts on a batch; the next one meanwhile loads HarfBuzz.
    options_.workers.ForEach(tasks, [&](std::size_t task, int worker) {
      if (task >= 1 && task <= pairs_.size()) {
        Kern(task - 1);
      } else {
        Render(task == 0 ? 0 : task - pairs_.size(), worker);
      }
      progress.Step();
    });
    GlyphSet set = source_.MakeSet(std::move(glyphs_), size_);
    set.kerning = std::move(type1_pairs_);
    for (const std::vector<LoosePair>& part : pairs_) set.kerning.insert(set.kerning.end(), part.begin(), part.end());
    return set;
  }

 private:
  static constexpr std::size_t kKerningParts = 32;

  void Render(std::size_t batch, int worker) {
    std::optional<FontChain>& own = chains_[worker];
    if (worker > 0 && !own) own = source_.chain().Reopen();
    FontChain& chain = own ? *own : source_.chain();
    for (std::size_t i = batch * batch_; i < std::min(glyphs_.size(), (batch + 1) * batch_); ++i) {
      glyphs_[i] = source_.Render(chain, source_.glyphs()[i], size_);
    }
  }

  void Kern(std::size_t part) {
    {
      const std::lock_guard lock(kerners_mutex_);
      while (kerners_.size() < kerned_.size()) {
        const auto& [font, face] = kerned_[kerners_.size()];
        kerners_.emplace_back(face, font, source_.glyphs(), options_.raster.language);
      }
    }
    for (const Kerner& kerner : kerners_) kerner.AddPairs(part, kKerningParts, size_, pairs_[part]);
  }

  const BakeOptions& options_;
  BakeSource& source_;
  int size_;
  std::size_t batch_;                             // Glyphs a task.
  std::vector<std::optional<FontChain>> chains_;  // Of the workers after the first, once they need one.
  std::vector<LooseGlyph> glyphs_;
  std::vector<std::pair<std::uint32_t, OpenTypeFace>> kerned_;
  std::mutex kerners_mutex_;
  std::vector<Kerner> kerners_;
  std::vector<std::vector<LoosePair>> pairs_;  // By part.
  std::vector<LoosePair> type1_pairs_;
};

// Refuses at once a bake that would run for minutes and then be too large, going by a sample of small glyphs.
void CheckLikelyArea(const BakeOptions& options, BakeSource& source, int size) {
  constexpr std::size_t kSamples = 256;
  constexpr int kSampleSize = 64, kWideEffects = 128;
  constexpr double kQuickPixels = 1 << 26;
  const int border = 2 * options.pack.padding + options.pack.spacing;
  const std::vector<ChosenGlyph>& glyphs = source.glyphs();
  const auto count = static_cast<double>(glyphs.size());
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
    const Rect ink = source.RenderWithoutEffects(chosen, sample_size).fill.rect();
    if (ink.empty()) continue;
    if (!growth) {
      const Rect painted = source.Render(source.chain(), chosen, sample_size).fill.rect();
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

}  // namespace

GlyphSet BakeGlyphs(const BakeOptions& options, Report& report) {
  if (!options.size) throw UsageError("a packed font needs --size, the em size in pixels");
  BakeSource source(options, BakeSource::Output::Packed);
  const int size = *options.size;
  source.SetSize(size);
  CheckLikelyArea(options, source, size);
  GlyphSet set = GlyphBaker(options, source, size).Bake();
  if (std::ranges::none_of(set.glyphs, LimitsFit)) source.FailForNoInk();
  if (options.fixed) MakeFixedPitch(set.glyphs, Pitches::AsNeeded);
  source.Summarize(set, "", report);
  return set;
}

}  // namespace fontbake::tool
