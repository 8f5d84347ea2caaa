#include "source/grid_characters.hpp"

#include <algorithm>
#include <iterator>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "source/character_set.hpp"

namespace fontbake::tool {
namespace {

using Characters = std::vector<char32_t>;  // Sorted.

Characters Without(const Characters& these, const Characters& those) {
  Characters rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest));
  return rest;
}

// A font that is addressed by byte may have glyphs at bytes that the code page leaves undefined.
Characters CharactersWithCells(CodePage code_page, const Charmap& charmap) {
  const bool by_byte = charmap.kind() == CharmapKind::Symbol || charmap.kind() == CharmapKind::Unknown;
  Characters characters;
  for (int byte = 0; byte < 256; ++byte) {
    const char32_t c = code_page.ToUnicode(byte);
    if (code_page.IsPrintable(byte) || (by_byte && byte >= 0x80 && charmap.Find(c) != SourceGlyph::Missing)) {
      characters.push_back(c);
    }
  }
  SortUnique(characters);
  return characters;
}

void ReportCharmap(const Charmap& charmap, CodePage code_page, Report& report) {
  const std::string line = "charmap: " + charmap.name();
  if (charmap.kind() == CharmapKind::Symbol) {
    report.notes.push_back(line + ", each glyph at its own byte");
  } else if (charmap.kind() == CharmapKind::CodePage && charmap.code_page() != code_page) {
    report.notes.push_back(Concat(line, "; --codepage ", charmap.code_page().name(), " would hold all of it"));
  } else if (charmap.kind() == CharmapKind::Unknown) {
    report.warnings.push_back(Concat("the font's encoding (", charmap.name(),
                                     ") is not known, so each glyph keeps its byte and is taken for that character of ",
                                     code_page.name(), "; give the --codepage that it has, or use a Unicode font"));
  }
}

// The set's characters that have cells.
Characters Narrow(const CharacterSet& set, const Characters& with_cells, CodePage code_page, const Charmap& charmap,
                  Report& report) {
  if (const Characters refused = Without(set.singles, with_cells); !refused.empty()) {
    throw UsageError(Concat("--chars asks for ", ListCharacters(refused), ", for which a grid in ", code_page.name(),
                            " has no cell; give another --codepage: ", CodePage::AllNames()));
  }
  Characters asked = set.characters;
  if (set.all) {
    std::ranges::copy_if(charmap.Characters(), std::back_inserter(asked),
                         [&](char32_t c) { return !IsControl(c) || std::ranges::binary_search(with_cells, c); });
    SortUnique(asked);
  }
  const Characters outside = Without(asked, with_cells);
  if (!outside.empty()) {
    report.notes.push_back(Concat("outside ", code_page.name(), " (see --codepage): ", ListRanges(outside, 6)));
  }
  return Without(asked, outside);
}

}  // namespace

std::vector<char32_t> ChooseGridCharacters(std::span<const std::string> chars, CodePage code_page,
                                           const Charmap& charmap, Report& report) {
  const CharacterSet set = ParseCharacterSet(chars);
  ReportCharmap(charmap, code_page, report);
  Characters asked = CharactersWithCells(code_page, charmap);
  if (!chars.empty()) asked = Narrow(set, asked, code_page, charmap, report);

  Characters found, gaps, lacking;
  for (const char32_t c : asked) {
    if (charmap.Find(c) != SourceGlyph::Missing) {
      found.push_back(c);
    } else if (std::ranges::binary_search(set.singles, c)) {
      lacking.push_back(c);
    } else if (!IsDefaultIgnorable(c)) {
      gaps.push_back(c);
    }
  }
  if (!gaps.empty()) report.notes.push_back("missing: " + ListCharacters(gaps));
  if (!lacking.empty())
    report.warnings.push_back("the font lacks " + ListCharacters(lacking) + ", which --chars asks for");

  // Every Font has a space; the designer's is better than one that is made up.
  if (charmap.Find(' ') != SourceGlyph::Missing) found.push_back(' ');
  SortUnique(found);
  return found;
}

}  // namespace fontbake::tool
