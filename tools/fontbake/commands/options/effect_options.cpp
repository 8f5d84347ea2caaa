#include "commands/options/option_tables.hpp"

#include <fontbake/limits.hpp>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

constexpr int kMostOutline = 32, kMostReach = 64, kMostSpacing = 256;
constexpr std::size_t kMostGradientColors = 16;

// The two parts of "SIZES[:COLOUR]".
struct Painted {
  std::string sizes;
  std::optional<Color> color;
};

Painted SplitOffColor(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) return {text, std::nullopt};
  return {text.substr(0, colon), ParseColorWithAlpha(text.substr(colon + 1))};
}

int Pixels(std::string_view text, int least) {
  return ParseValue(Takes::Integer("PX", least, kMostReach), text).integer();
}

void SetOutline(EffectOptions& options, const Value& value) {
  const Painted outline = SplitOffColor(value.text);
  options.outlines.push_back(
      {ParseValue(Takes::Number("PX", 0.25, kMostOutline), outline.sizes).number, outline.color});
}

void SetShadow(EffectOptions& options, const Value& value) {
  const Painted painted = SplitOffColor(value.text);
  const std::vector<std::string_view> sizes = SplitAtCommas({&painted.sizes, 1});
  if (sizes.size() != 2 && sizes.size() != 3) {
    throw UsageError("give X,Y or X,Y,BLUR in pixels, and a colour if you like, such as 1,1 or 2,3,4:00000080");
  }
  const Shadow shadow{{Pixels(sizes[0], -kMostReach), Pixels(sizes[1], -kMostReach)},
                      sizes.size() == 3 ? Pixels(sizes[2], 0) : 0,
                      painted.color};
  if (shadow.offset == Point{} && shadow.blur == 0) {
    throw UsageError("the glyphs would hide this shadow; give an offset or a blur, such as 1,1");
  }
  options.shadow = shadow;
}

void SetGlow(EffectOptions& options, const Value& value) {
  const Painted glow = SplitOffColor(value.text);
  options.glow = Glow{Pixels(glow.sizes, 1), glow.color};
}

void SetGradient(EffectOptions& options, const Value& value) {
  const std::vector<std::string_view> colors = SplitAtCommas({&value.text, 1});
  if (colors.size() < 2 || colors.size() > kMostGradientColors) {
    throw UsageError(Concat("give 2 to ", kMostGradientColors, " colours from the top down, such as FFF080,FF6000"));
  }
  options.gradient.clear();
  for (const std::string_view color : colors) options.gradient.push_back({ParseColor(color)});
}

}  // namespace

// clang-format off
const OptionTable<EffectOptions>& EffectTable() {
  static const OptionTable<EffectOptions> table{"Effects (a COLOUR is RRGGBB or RRGGBBAA)", {
      {{"outline", Takes::Text("PX[:COLOUR]"), "An outline; without a colour, the game chooses one"}, SetOutline},
      {{"shadow", Takes::Text("X,Y[,BLUR][:COLOUR]"), "A shadow, so far right and down (default: black)"}, SetShadow},
      {{"glow", Takes::Text("PX[:COLOUR]"), "A glow that fades out over PX (default: the glyphs' colour)"}, SetGlow},
      {{"color", Takes::Text("RRGGBB"), "The glyphs' colour (default: white, which the game tints)"},
       [](auto& o, auto& v) { o.color = ParseColor(v.text); }, Trait::Color},
      {{"gradient", Takes::Text("TOP,...,BOTTOM"), "Colours from the top of capitals down to the baseline"},
       SetGradient, Trait::Color},
      {{"bold", Takes::Flag(), "Thicken the glyphs"},
       [](auto& o, auto&) { o.bold = true; }},
      {{"italic", Takes::Flag(), "Slant the glyphs"},
       [](auto& o, auto&) { o.italic = true; }},
      {{"gamma", Takes::Number("G", 0.25, 4), "Above 1, soft edges get denser: for small light text on dark"},
       [](auto& o, auto& v) { o.gamma = v.number; }},
      {{"letter-spacing", Takes::Integer("PX", -kMostSpacing, kMostSpacing),
        "Add this to each advance; below 0, letters move closer"},
       [](auto& o, auto& v) { o.letter_spacing = v.integer(); }},
      {{"line-height", Takes::Integer("PX", 1, kMaxMetric), "The distance from one line to the next"},
       [](auto& o, auto& v) { o.line_height = v.integer(); }},
  }};
  return table;
}
// clang-format on

}  // namespace fontbake::tool
