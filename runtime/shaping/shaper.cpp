#include <fontbake/shaper.hpp>

#include "../text/font_runs.hpp"
#include "paragraph_cache.hpp"
#include "paragraph_shaper.hpp"

namespace fontbake {
namespace {

// The memory for a paragraph of more bytes than this is given back when a much shorter one follows.
constexpr std::size_t kLongParagraph = std::size_t{1} << 16;
constexpr std::size_t kUsualKeyBytes = 2048;

template <class... Numbers>
void AppendNumbers(std::string& key, Numbers... numbers) {
  const std::uint32_t words[] = {static_cast<std::uint32_t>(numbers)...};
  key.append(reinterpret_cast<const char*>(words), sizeof words);
}

}  // namespace

struct Shaper::State {
  explicit State(std::size_t cache_bytes) : cache(cache_bytes) { key.reserve(kUsualKeyBytes); }

  void FreeScratch() {
    shaper = {};
    std::string().swap(key);
  }

  shaping::OpenFonts fonts;
  shaping::ParagraphShaper shaper;
  shaping::ParagraphCache cache;
  std::string key;
};

Shaper::Shaper(std::size_t cache_bytes) : state_(std::make_unique<State>(cache_bytes)) {}

Shaper::~Shaper() = default;

ShapedParagraph Shaper::Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) {
  State& state = *state_;
  std::string& key = state.key;
  const auto add_font = [&](const Font& font, std::size_t bytes) {
    const std::uint64_t serial = state.fonts.Of(font).serial();
    AppendNumbers(key, serial, serial >> 32, bytes);
  };
  if (key.size() > kLongParagraph && paragraph.size() < kLongParagraph / 2) state.FreeScratch();
  key.clear();
  AppendNumbers(key, style.letter_spacing * 8 + (style.fixed_pitch ? 4 : 0) + static_cast<int>(style.direction),
                fonts.is_mixed());
  add_font(fonts.main_font(), paragraph.size());
  if (fonts.is_mixed()) fonts.ForEachRun(paragraph, add_font);
  key += paragraph;

  return state.cache.Find(key, [&] { return state.shaper.Shape(state.fonts, fonts, paragraph, style); });
}

}  // namespace fontbake
