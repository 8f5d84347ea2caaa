// The options say which character each of a sheet's cells holds.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include <fontbake/utf8.hpp>

#include "sources/sheet/cells.hpp"

namespace fontbake::tool {

// Reads UTF-8 in which each character stands for itself, and "A..Z" stands for a range. No sheet has two full stops, so
// nothing needs an escape. Line breaks and invisible characters are skipped. Throws a UsageError that says what is
// wrong.
std::u32string ParseCharacterList(std::string_view text);

constexpr bool IsSpace(char32_t c) { return c == U' ' || c == 0x3000 || IsSpaceVariant(c); }

// The result points into `cells`, whose ink must already be lifted. It has a blank cell only if that is a space.
std::map<char32_t, SheetCell*> NameCells(std::vector<SheetCell>& cells, const SheetOptions& options, Report& report);

}  // namespace fontbake::tool
