#include "sources/sheet/characters.hpp"

#include <algorithm>
#include <span>

#include <fontbake/limits.hpp>

#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "sources/sheet/pixels.hpp"

namespace fontbake::tool {
namespace {

using Cells = std::vector<SheetCell*>;

std::string PlaceOf(const SheetCell& cell) { return PlaceName(cell.area.x, cell.area.y); }

bool IsCharacter(char32_t c) { return c <= kMaxCodePoint && !IsSurrogate(c); }

std::u32string DecodeVisible(std::string_view text) {
  std::u32string characters;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    if (c == kBadUtf8) throw UsageError("give the characters in UTF-8");
    // Code pages give the soft hyphen a cell.
    if (c == '\n' || c == '\r' || (IsDefaultIgnorable(c) && c != 0xAD)) continue;
    if (IsControl(c)) throw UsageError(Concat("take out the control code ", CodePointName(c), ", which has no glyph"));
    characters += c;
  }
  return characters;
}

// Blank cells at the end do not count as glyphs.
std::size_t CountGlyphs(std::span<SheetCell* const> cells) {
  return cells.rend() - std::find_if(cells.rbegin(), cells.rend(), [](const SheetCell* c) { return !c->blank(); });
}

bool CountsAgree(std::span<SheetCell* const> cells, std::u32string_view characters) {
  const std::size_t glyphs = CountGlyphs(cells);
  return characters.size() >= glyphs && characters.size() <= cells.size() &&
         std::ranges::all_of(characters.substr(glyphs), IsSpace);
}

[[noreturn]] void RefuseCounts(std::string_view where, std::span<SheetCell* const> cells, std::size_t characters) {
  const std::span glyphs = cells.first(CountGlyphs(cells));
  const auto blanks = std::ranges::count_if(glyphs, &SheetCell::blank);
  throw Failure(Concat(where, " has ", Counted(glyphs.size(), "glyph"),
                       blanks > 0 ? Concat(" (", blanks, " blank)") : "", " but ", characters,
                       " characters; give one for each cell, and a space for a blank one"));
}

// Artists start a new row for each kind of character, and list only what they drew.
Cells WithoutBlankRowEnds(const Cells& cells) {
  Cells kept;
  for (auto row = cells.begin(); row != cells.end();) {
    const auto end = std::find_if(row, cells.end(), [row](const SheetCell* cell) { return cell->row != (*row)->row; });
    kept.insert(kept.end(), row, row + CountGlyphs({row, end}));
    row = end;
  }
  return kept;
}

std::u32string CountFrom(char32_t first, const std::optional<CodePage>& code_page, const Cells& cells) {
  std::u32string characters;
  const std::size_t glyphs = CountGlyphs(cells);
  for (char32_t c = first; characters.size() < glyphs && (code_page ? c < 256 : IsCharacter(c)); ++c) {
    characters += code_page ? code_page->ToUnicode(c) : c;
  }
  return characters;
}

// Returns the characters of the cells in order. Cells that the list of characters skips are removed from `cells`.
std::u32string CharactersOf(Cells& cells, const SheetOptions& options) {
  std::u32string characters = options.characters;
  if (!options.rows.empty()) {
    for (const SheetRow& row : options.rows) {
      const std::span own = std::span(cells).subspan(characters.size(), row.characters.size());
      if (!CountsAgree(own, row.characters)) RefuseCounts(Concat("row ", own[0]->row + 1), own, own.size());
      characters += row.characters;
    }
    return characters;
  }
  if (options.first) characters = CountFrom(*options.first, options.load.code_page, cells);
  if (CountsAgree(cells, characters)) return characters;
  Cells drawn = WithoutBlankRowEnds(cells);
  const std::size_t given = characters.size();
  // Editors leave stray spaces in files. If no cell is blank, a space can be nothing else.
  if (options.skips_stray_spaces && std::ranges::none_of(drawn, &SheetCell::blank)) std::erase(characters, U' ');
  if (options.first || drawn.size() != characters.size()) RefuseCounts("the sheet", cells, given);
  cells = std::move(drawn);
  return characters;
}

}  // namespace

std::u32string ParseCharacterList(std::string_view text) {
  const std::u32string written = DecodeVisible(text);
  std::u32string characters;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const char32_t first = written[i];
    if (i + 3 < written.size() && written[i + 1] == '.' && written[i + 2] == '.') i += 3;
    if (written[i] < first) {
      throw UsageError(
          Concat("turn round ", CharacterName(first), "..", CharacterName(written[i]), ", which runs backwards"));
    }
    for (char32_t c = first; c <= written[i]; ++c) {
      if (IsCharacter(c) && !IsControl(c)) characters += c;
    }
    if (characters.size() > kMaxGlyphs) throw UsageError(Concat("give at most ", kMaxGlyphs, " characters"));
  }
  if (characters.empty()) throw UsageError("give at least one character");
  return characters;
}

std::map<char32_t, SheetCell*> NameCells(std::vector<SheetCell>& cells, const SheetOptions& options, Report& report) {
  if (std::ranges::all_of(cells, &SheetCell::blank)) {
    throw Failure("every cell is blank; check the cells' origin, --in-key and --in-channel");
  }
  Cells ordered;
  ordered.reserve(cells.size());
  for (SheetCell& cell : cells) ordered.push_back(&cell);
  const std::u32string characters = CharactersOf(ordered, options);
  if (std::ranges::all_of(characters, IsControl)) {
    throw Failure("every glyph falls on a control code; --in-first takes Unicode's numbers, so the digit 0 is 48");
  }

  std::map<char32_t, SheetCell*> named;
  std::u32string undrawn;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const char32_t c = characters[i];
    const auto [entry, is_new] = named.emplace(c, ordered[i]);
    const bool stands_for_a_blank = c == U' ' && ordered[i]->blank() && entry->second->blank();
    if (!is_new && !stands_for_a_blank) {
      throw Failure(Concat(CharacterName(c), " is given twice, for the cells at ", PlaceOf(*entry->second), " and ",
                           PlaceOf(*ordered[i]), "; give each character once"));
    }
    if (c == U' ' && !ordered[i]->blank()) {
      report.warnings.push_back(Concat("the space falls on the cell at ", PlaceOf(*ordered[i]),
                                       ", which has ink; check the order of the characters"));
    }
    if (ordered[i]->blank() && !IsSpace(c) && !IsControl(c)) undrawn += c;
  }
  std::erase_if(named, [](const auto& entry) { return entry.second->blank() && !IsSpace(entry.first); });
  if (!undrawn.empty()) {
    // A list asks for each of its characters, so a gap in it earns a warning. Counting from --in-first expects gaps.
    (options.first ? report.notes : report.warnings).push_back("blank, so not in the font: " + ListCharacters(undrawn));
  }
  return named;
}

}  // namespace fontbake::tool
