#include "commands/options/option_tables.hpp"

#include <utility>

#include <fontbake/limits.hpp>

#include "base/code_point.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"
#include "sources/sheet/characters.hpp"

namespace fontbake::tool {
namespace {

using Takes = ValueType;

int ParseInteger(std::string_view text, int most) { return ParseValue(Takes::Integer("", 0, most), text).integer(); }

// Cuts `text` short at the first `mark`, and returns what followed the mark.
std::optional<std::string_view> CutTail(std::string_view& text, char mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  return std::exchange(text, text.substr(0, at)).substr(at + 1);
}

// Reads "3,4". A single number stands for both coordinates.
Point ParsePoint(std::string_view text, char between = ',') {
  const std::optional<std::string_view> y = CutTail(text, between);
  return {ParseInteger(text, kMaxImageSide), ParseInteger(y.value_or(text), kMaxImageSide)};
}

SheetRow ParseRow(std::string_view text) {
  const auto characters = CutTail(text, ':'), baseline = CutTail(text, '@'), origin = CutTail(text, '+');
  if (!characters || (origin && origin->find('+') == std::string_view::npos)) {
    throw UsageError("give WxH[+X+Y][@BASELINE]:CHARACTERS, such as 11x12:A..Z or 11x17+0+12@13:a..z");
  }
  SheetRow row{ParseSize(text, kMaxGlyphSide), ParseCharacterList(*characters)};
  if (origin) row.origin = ParsePoint(*origin, '+');
  if (baseline) row.baseline = ParseInteger(*baseline, kMaxGlyphSide);
  return row;
}

char32_t ParseFirst(std::string_view text) {
  if (const std::optional<char32_t> c = ParseCharacter(text, BareDigits::Decimal)) return *c;
  throw UsageError("give one character, or its number: A, 65 or U+0041");
}

SheetColor ParseSheetColor(std::string_view text) {
  using enum SheetColor::Kind;
  const std::string name = LowerCase(text);
  if (name == "corner") return {Corner};
  if (name == "alpha") return {Transparent};
  if (name.starts_with("index:")) return {PaletteIndex, {}, ParseInteger(text.substr(6), 255)};
  try {
    return {Rgb, ParseColor(text)};
  } catch (const UsageError&) {
    throw UsageError("give a colour such as FF00FF, a palette index such as index:0, corner or alpha");
  }
}

}  // namespace

// clang-format off

const OptionTable<SheetOptions>& SheetTable() {
  static const OptionTable<SheetOptions> table{"Drawn sheets", {
      {{"in-cell", Takes::Text("WxH"), "The sheet is a grid, and its cells have this size"},
       [](auto& o, auto& v) { o.cell = ParseSize(v.text, kMaxGlyphSide); }},
      {{"in-grid", Takes::Text("COLSxROWS"),
        "The sheet is a grid with this many columns and rows (default: as many as fit)"},
       [](auto& o, auto& v) { o.grid = ParseSize(v.text, kMaxImageSide); }},
      {{"in-row", Takes::Text("ROW"),
        "One row of cells and its characters, such as 11x12:A..Z. The full form is WxH[+X+Y][@BASELINE]:CHARS. "
        "Repeat it for each row",
        Occurrence::Repeatable},
       [](auto& o, auto& v) { o.rows.push_back(ParseRow(v.text)); }},
      {{"in-separator", Takes::Text("COLOR"),
        "Marks of this colour separate the glyphs. Give RRGGBB, index:N for a palette entry, or `corner` for the "
        "top left pixel"},
       [](auto& o, auto& v) { o.separator = ParseSheetColor(v.text); }},
      {{"in-origin", Takes::Text("X,Y"), "The top left corner of the first cell (default: 0,0)"},
       [](auto& o, auto& v) { o.origin = ParsePoint(v.text); }},
      {{"in-spacing", Takes::Text("X,Y"), "The width of the grid lines or gaps between cells (default: 0,0)"},
       [](auto& o, auto& v) { o.spacing = ParsePoint(v.text); }},
      {{"in-chars", Takes::Text("TEXT"),
        "The sheet's characters, in reading order. A..Z is a range", Occurrence::Repeatable},
       [](auto& o, auto& v) { o.characters += ParseCharacterList(v.text); }},
      {{"in-chars-from", Takes::InputPath("FILE"), "Read the sheet's characters from this text file"},
       [](auto& o, auto& v) { o.characters_path = v.text; }},
      {{"in-first", Takes::Text("CHAR"),
        "The character in the first cell, such as A, 32 or U+0410. The other cells follow in Unicode's order"},
       [](auto& o, auto& v) { o.first = ParseFirst(v.text); }},
      {{"in-key", Takes::Text("COLOR"),
        "The background colour (default: detected). Give RRGGBB, index:N, `corner`, or `alpha` if the background is "
        "transparent"},
       [](auto& o, auto& v) { o.key = ParseSheetColor(v.text); }},
      {{"in-keep-colors", Takes::Flag(),
        "Keep grey or red pixels as they are drawn. Without this option, they become soft edges"},
       [](auto& o, auto&) { o.keep_colors = true; }},
      {{"in-gap", Takes::Integer("PX", -255, 255),
        "Add this to each advance (default: 1 with --in-widths ink, or else 0)"},
       [](auto& o, auto& v) { o.gap = v.integer(); }},
      {{"in-space", Takes::Integer("PX", 0, kMaxMetric), "The advance of the space character"},
       [](auto& o, auto& v) { o.space = v.integer(); }},
      {{"in-baseline", Takes::Integer("PX", 0, kMaxGlyphSide),
        "The distance from the top of a cell to the baseline (default: the bottom of the capitals)"},
       [](auto& o, auto& v) { o.baseline = v.integer(); }},
  }};
  return table;
}

// clang-format on

}  // namespace fontbake::tool
