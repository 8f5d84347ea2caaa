#include "characters/character_set.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include <fontbake/code_page.hpp>
#include <fontbake/utf8.hpp>

#include "base/code_point.hpp"
#include "base/failure.hpp"
#include "base/sorted.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {
namespace {

constexpr char32_t kBlockSize = 256;

struct NamedRange {
  std::string_view name;
  char32_t first, last;
};

// A name stands for all of its rows.
constexpr NamedRange kNamedRanges[] = {
    {"ascii", 0x20, 0x7E},
    {"digits", '0', '9'},
    {"uppercase", 'A', 'Z'},
    {"lowercase", 'a', 'z'},
    {"latin", 0x20, 0x24F},
    {"latin", 0x1E00, 0x1EFF},
    {"latin-extended-a", 0x100, 0x17F},
    {"latin-extended-b", 0x180, 0x24F},
    {"vietnamese", 0x20, 0x7E},
    {"vietnamese", 0xC0, 0x1B0},
    {"vietnamese", 0x1EA0, 0x1EF9},
    {"greek", 0x370, 0x3FF},
    {"cyrillic", 0x400, 0x4FF},
    {"armenian", 0x530, 0x58F},
    {"hebrew", 0x590, 0x5FF},
    {"arabic", 0x600, 0x6FF},
    {"devanagari", 0x900, 0x97F},
    {"thai", 0xE00, 0xE7F},
    {"georgian", 0x10A0, 0x10FF},
    {"punctuation", 0x2000, 0x206F},
    {"currency", 0x20A0, 0x20CF},
    {"arrows", 0x2190, 0x21FF},
    {"math", 0x2200, 0x22FF},
    {"box-drawing", 0x2500, 0x257F},
    {"block-elements", 0x2580, 0x259F},
    {"geometric-shapes", 0x25A0, 0x25FF},
    {"cjk-punctuation", 0x3000, 0x303F},
    {"hiragana", 0x3040, 0x309F},
    {"katakana", 0x30A0, 0x30FF},
    {"kana", 0x3040, 0x30FF},
    {"cjk", 0x4E00, 0x9FFF},
    {"hangul", 0xAC00, 0xD7A3},
    {"private-use", 0xE000, 0xF8FF},
    {"fullwidth", 0xFF00, 0xFFEF},
    {"emoji", 0x2600, 0x27BF},
    {"emoji", 0x1F300, 0x1FAFF},
};

constexpr char kHowToWriteDigits[] = "numbers are Unicode's, so 0 is 48. For 0 to 9, write --chars digits";

[[noreturn]] void Refuse(std::string_view item, std::string_view cause) {
  throw UsageError(Concat("--chars: \"", item, "\" ", cause));
}

std::string AllNames() {
  std::string names = "all";
  std::string_view previous;
  for (const NamedRange& range : kNamedRanges) {
    if (range.name != previous) names += Concat(", ", range.name);
    previous = range.name;
  }
  return Concat(names, ", ", CodePage::AllNames());
}

void AddRange(char32_t first, char32_t last, CharacterSet& set) {
  for (char32_t c = first; c <= last; ++c) {
    if (IsControl(c) || IsSurrogate(c)) continue;
    set.characters.push_back(c);
    if (last - first < kBlockSize) set.particular.push_back(c);
  }
}

bool AddNumbers(std::string_view item, CharacterSet& set) {
  const std::size_t dash = item.find('-');
  const bool single = dash == std::string_view::npos;
  // CSS writes U+0400-04FF.
  const BareDigits last_digits = FoldName(item).starts_with("u+") ? BareDigits::Hex : BareDigits::Decimal;
  const std::optional<char32_t> first = ParseCodePoint(Trim(item.substr(0, dash)), BareDigits::Decimal);
  const std::optional<char32_t> last = single ? first : ParseCodePoint(Trim(item.substr(dash + 1)), last_digits);
  if (!first || !last) return false;
  if (std::max(*first, *last) > kMaxCodePoint)
    Refuse(item, Concat("is past U+10FFFF, the end of Unicode; ", kHowToWriteDigits));
  if (*first > *last) Refuse(item, "runs backwards; put the smaller number first");
  const std::size_t before = set.characters.size();
  AddRange(*first, *last, set);
  if (set.characters.size() == before) {
    Refuse(item, Concat("has only control codes or surrogates, which have no glyphs; ", kHowToWriteDigits));
  }
  if (single) set.singles.push_back(*first);
  return true;
}

bool AddName(std::string_view item, CharacterSet& set) {
  const std::string name = FoldName(item);
  if (name == "all") return set.all = true;
  const std::size_t before = set.characters.size();
  for (const NamedRange& range : kNamedRanges) {
    if (name == FoldName(range.name)) AddRange(range.first, range.last, set);
  }
  if (const std::optional<CodePage> page = CodePage::Find(name)) {
    for (int byte = 0; byte < 256; ++byte) {
      if (!page->IsPrintable(byte)) continue;
      set.characters.push_back(page->ToUnicode(byte));
      set.in_code_pages.push_back(page->ToUnicode(byte));
    }
  }
  return set.characters.size() > before;
}

}  // namespace

CharacterSet ParseCharacterSet(std::span<const std::string> arguments) {
  CharacterSet set;
  for (const std::string_view item : SplitAtCommas(arguments)) {
    if (!AddNumbers(item, set) && !AddName(item, set)) {
      Refuse(item, Concat("is not a number (65, 0x41, U+0041), a range (32-126) or a name. For A to Z, write uppercase "
                          "or 65-90. The names are: ",
                          AllNames()));
    }
  }
  SortUnique(set.particular);
  SortUnique(set.characters);
  SortUnique(set.singles);
  return set;
}

bool IsUnassignedInRange(const CharacterSet& set, char32_t c) {
  // The first test settles Latin text without asking HarfBuzz.
  constexpr char32_t kFirstUnassigned = 0x378;
  return c >= kFirstUnassigned && std::ranges::binary_search(set.characters, c) &&
         !std::ranges::binary_search(set.singles, c) &&
         hb_unicode_general_category(hb_unicode_funcs_get_default(), c) == HB_UNICODE_GENERAL_CATEGORY_UNASSIGNED;
}

}  // namespace fontbake::tool
