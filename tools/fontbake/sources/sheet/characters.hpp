// Which character each of a sheet's cells holds.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include <fontbake/utf8.hpp>

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

// UTF-8 in which each character stands for itself and "A..Z" for a range: no list has two full stops, so nothing needs
// an escape. Line breaks and invisible characters are skipped. Throws a UsageError that says what is wrong.
std::u32string ParseCharacterList(std::string_view text);

constexpr bool IsSpace(char32_t c) { return c == U' ' || c == 0x3000 || IsSpaceVariant(c); }

// Points into `cells`, whose ink must be lifted. A blank cell is in it only for a space.
std::map<char32_t, SheetCell*> NameCells(std::vector<SheetCell>& cells, const SheetOptions& options, Report& report);

}  // namespace fontbake::tool
