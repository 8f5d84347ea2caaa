#include <fontbake/shaper.hpp>

#include <algorithm>
#include <string>

#include "../text/font_runs.hpp"
#include "paragraph_cache.hpp"
#include "paragraph_shaper.hpp"

namespace fontbake {
namespace {

// The memory for a paragraph of more bytes than this is given back when a much shorter one follows.
constexpr std::size_t kLongParagraph = std::size_t{1} << 16;
constexpr std::size_t kUsualKeyBytes = 2048;

}  // namespace

struct Shaper::State {
  explicit State(std::size_t cache_bytes) : cache(cache_bytes) { runs_and_text.reserve(kUsualKeyBytes); }

  void FitMemoryTo(std::size_t bytes) {
    if (longest > kLongParagraph && bytes < kLongParagraph / 2) {
      shaper = {};
      std::string().swap(runs_and_text);
      longest = 0;
    }
    longest = std::max(longest, bytes);
  }

  // Returns the text for the cache key of a paragraph that has font spans.
  std::string_view WithRuns(const FontRuns& runs, std::string_view paragraph) {
    const auto add = [this](std::uint64_t number) {
      runs_and_text.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    runs_and_text.clear();
    add(paragraph.size());
    runs.ForEachRun(paragraph, [&](const Font& font, std::size_t bytes) {
      add(fonts.Of(font).serial());
      add(bytes);
    });
    return runs_and_text += paragraph;
  }

  shaping::OpenFonts fonts;
  shaping::ParagraphShaper shaper;
  shaping::ParagraphCache cache;
  std::string runs_and_text;
  std::size_t longest = 0;
};

Shaper::Shaper(std::size_t cache_bytes) : state_(std::make_unique<State>(cache_bytes)) {}

Shaper::~Shaper() = default;

ShapedParagraph Shaper::Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) {
  State& state = *state_;
  state.FitMemoryTo(paragraph.size());
  const shaping::ParagraphKey key{state.fonts.Of(fonts.main_font()).serial(),
                                  style.letter_spacing * 16 + (fonts.is_mixed() ? 8 : 0) + (style.fixed_pitch ? 4 : 0) +
                                      static_cast<int>(style.direction),
                                  fonts.is_mixed() ? state.WithRuns(fonts, paragraph) : paragraph};
  return state.cache.Find(key, [&] { return state.shaper.Shape(state.fonts, fonts, paragraph, style); });
}

}  // namespace fontbake
