#include "commands/options/option_tables.hpp"

#include <fontbake/limits.hpp>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

constexpr int kMostReach = 64, kMostSpacing = 256;
constexpr std::size_t kMostGradientColors = 16;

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

void AddOutline(EffectOptions& options, const Value& value) {
  const Painted outline = SplitOffColor(value.text);
  options.outlines.push_back(
      {ParseValue(Takes::Number("PX", 0.25, kMostOutline), outline.sizes).number, outline.color});
}

Shadow ParseShadow(const std::string& text) {
  const Painted painted = SplitOffColor(text);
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
  return shadow;
}

void AddInnerShadow(EffectOptions& options, const Value& value) {
  options.inner_shadows.push_back(ParseShadow(value.text));
}

void SetGlow(EffectOptions& options, const Value& value) {
  const Painted glow = SplitOffColor(value.text);
  options.glow = Glow{Pixels(glow.sizes, 1), glow.color};
}

// A stop is written as "FFC020", "FFC020@50" or "FFC020@50%".
GradientStop ParseStop(std::string_view text) {
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos) return {ParseColor(text)};
  std::string_view percent = text.substr(at + 1);
  if (percent.ends_with('%')) percent.remove_suffix(1);
  return {ParseColor(text.substr(0, at)), ParseValue(Takes::Number("PERCENT", 0, 100), percent).number};
}

void SetGradient(EffectOptions& options, const Value& value) {
  const std::vector<std::string_view> colors = SplitAtCommas({&value.text, 1});
  if (colors.size() < 2 || colors.size() > kMostGradientColors) {
    throw UsageError(Concat("give 2 to ", kMostGradientColors, " colours from the top down, such as FFF080,FF6000"));
  }
  options.gradient.clear();
  double reached = 0;
  for (const std::string_view color : colors) {
    const double percent = options.gradient.emplace_back(ParseStop(color)).percent.value_or(reached);
    if (percent < reached) {
      throw UsageError(Concat(color, " lies above a colour before it; list the colours from the top (0) down (100)"));
    }
    reached = percent;
  }
}

}  // namespace

// clang-format off
const OptionTable<EffectOptions>& EffectTable() {
  static const OptionTable<EffectOptions> table{"Effects (a COLOUR is RRGGBB or RRGGBBAA)", {
      {{"outline", Takes::Text("PX[:COLOUR]"),
        "Add an outline, such as 2:501008. Repeat it to add another outline around the outside",
        Occurrence::Repeatable}, AddOutline},
      {{"shadow", Takes::Text("X,Y[,BLUR][:COLOUR]"),
        "Add a drop shadow, moved X pixels right and Y pixels down (default colour: black)"},
       [](auto& o, auto& v) { o.shadow = ParseShadow(v.text); }},
      {{"inner-shadow", Takes::Text("X,Y[,BLUR][:COLOUR]"),
        "Add a shadow inside the letters. A light one and a dark one make a bevel",
        Occurrence::Repeatable}, AddInnerShadow, Trait::Color},
      {{"glow", Takes::Text("PX[:COLOUR]"),
        "Add a glow that is PX pixels wide (default colour: the same as the letters)"}, SetGlow},
      {{"color", Takes::Text("RRGGBB"),
        "The colour of the letters (default: white). The game can tint a font only if all of its colours and effects are white, grey or black"},
       [](auto& o, auto& v) { o.color = ParseColor(v.text); }, Trait::Color},
      {{"gradient", Takes::Text("TOP,...,BOTTOM"),
        "Fill the letters with a gradient from top to bottom. FFC020@40 puts that colour 40% of the way down"},
       SetGradient, Trait::Color},
      {{"texture", Takes::InputPath("FILE"), "Fill the letters with this picture, repeated as tiles"},
       [](auto& o, auto& v) { o.texture = Texture{v.text}; }, Trait::Color},
      {{"bold", Takes::Flag(), "Thicken the letters"},
       [](auto& o, auto&) { o.bold = true; }},
      {{"italic", Takes::Flag(), "Slant the letters"},
       [](auto& o, auto&) { o.italic = true; }},
      {{"gamma", Takes::Number("G", 0.25, 4), "Make soft edges heavier (above 1) or lighter (below 1)"},
       [](auto& o, auto& v) { o.gamma = v.number; }},
      {{"letter-spacing", Takes::Integer("PX", -kMostSpacing, kMostSpacing),
        "Add space between letters. A negative number moves them closer"},
       [](auto& o, auto& v) { o.letter_spacing = v.integer(); }},
      {{"line-height", Takes::Integer("PX", 1, kMaxMetric), "The distance from one line to the next"},
       [](auto& o, auto& v) { o.line_height = v.integer(); }},
  }};
  return table;
}
// clang-format on

}  // namespace fontbake::tool
