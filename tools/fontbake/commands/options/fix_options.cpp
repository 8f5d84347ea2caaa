#include "commands/options/option_tables.hpp"

#include <fontbake/limits.hpp>

#include "base/code_point.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

Length ParseLength(std::string_view text, int least) {
  return ToLength(ParseValue(Takes::Number("PX", least, kMaxMetric), text).number, true);
}

// The character itself may be a colon, so only the last colon can start the settings.
std::pair<std::string_view, std::string_view> SplitAtLastColon(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return {};
  return {text.substr(0, colon), text.substr(colon + 1)};
}

void AddGlyphFix(Fixes& fixes, const Value& value) {
  constexpr const char* kForm =
      "give one character, a colon, and then advance, x or y, such as H:advance=20,x=1,y=-1 or U+0020:advance=5";
  const auto [name, rest] = SplitAtLastColon(value.text);
  const std::optional<char32_t> c = ParseCharacter(name, BareDigits::Refused);
  if (!c) throw UsageError(kForm);
  GlyphFix fix{*c};
  const std::string settings(rest);
  for (const std::string_view setting : SplitAtCommas({&settings, 1})) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) throw UsageError(kForm);
    const std::string_view key = Trim(setting.substr(0, equals)), number = Trim(setting.substr(equals + 1));
    if (key == "advance") {
      if (number.starts_with('+')) throw UsageError("advance is the whole new width, so give it without a sign");
      fix.advance = ParseLength(number, 0);
    } else if (key == "x" || key == "y") {
      (key == "x" ? fix.move.x : fix.move.y) +=
          ParseValue(Takes::Integer("PX", -kMaxMetric, kMaxMetric), number).integer();
    } else {
      throw UsageError(kForm);
    }
  }
  fixes.glyphs.push_back(fix);
}

// A comma may separate the two characters. "U+0041,B" needs one, because B is also a hexadecimal digit.
std::optional<KerningFix> ParsePair(std::string_view text) {
  constexpr std::size_t kLongest = sizeof "U+10FFFF,U+10FFFF";
  if (text.size() > kLongest) return std::nullopt;
  for (const std::size_t gap : {1, 0}) {
    // A number takes all the digits that follow it.
    if (gap == 0 && ParseCodePoint(text, BareDigits::Refused)) break;
    for (std::size_t end = text.size(); end-- > 1;) {
      if (gap == 1 && text[end] != ',') continue;
      const std::optional<char32_t> left = ParseCharacter(text.substr(0, end), BareDigits::Refused);
      const std::optional<char32_t> right = ParseCharacter(text.substr(end + gap), BareDigits::Refused);
      if (left && right) return KerningFix{*left, *right, 0};
    }
  }
  return std::nullopt;
}

void AddKerningFix(Fixes& fixes, const Value& value) {
  const auto [names, amount] = SplitAtLastColon(value.text);
  std::optional<KerningFix> fix = ParsePair(names);
  if (!fix) throw UsageError("give two characters, a colon and the pixels, such as AV:-2 or U+0041,U+0056:-2");
  fix->amount = ParseLength(Trim(amount), -kMaxMetric);
  fixes.pairs.push_back(*fix);
}

}  // namespace

// clang-format off
const OptionTable<Fixes>& FixTable() {
  static const OptionTable<Fixes> table{"One glyph or one pair (you can repeat both options)", {
      {{"glyph", Takes::Text("CHAR:SETTINGS"),
        "Adjust one glyph, such as H:advance=20,x=1,y=-1. `advance` sets the new advance. `x` moves the glyph "
        "right, and `y` moves it down",
        Occurrence::Repeatable}, AddGlyphFix},
      {{"kern", Takes::Text("PAIR:PX"),
        "Set the kerning of one pair, such as AV:-2. A negative number moves the letters closer",
        Occurrence::Repeatable}, AddKerningFix, Trait::Kerning},
  }};
  return table;
}
// clang-format on

}  // namespace fontbake::tool
