// Letters change case by Unicode's rules. The machine's locale has no part in them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace fontbake::tool {

// These are Unicode's one-to-one mappings, which are the same in all languages. A character without another case gives
// itself.
char32_t LowerCaseOf(char32_t c);
char32_t UpperCaseOf(char32_t c);

// Returns the letter in its other case, by the language's rules. A character that has no such partner gives itself.
char32_t OtherCaseOf(char32_t c, std::string_view language);

// Returns `characters`, and all that a game can make of them by changing their case. The result is sorted. `language`
// is a BCP 47 tag, or empty.
std::vector<char32_t> WithOtherCases(std::span<const char32_t> characters, std::string_view language);

}  // namespace fontbake::tool
