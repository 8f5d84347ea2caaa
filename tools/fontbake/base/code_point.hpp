// People name a character in an option by its number, or by typing it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fontbake::tool {

// An option chooses how it reads a number that has no U+ or 0x before it.
enum class BareDigits : std::uint8_t { Refused, Decimal, Hex };

// Reads "U+0041", "0x41" or "65". A number that is too large gives a value past the end of Unicode.
std::optional<char32_t> ParseCodePoint(std::string_view text, BareDigits bare);

// Reads a number as ParseCodePoint does, or else a single character. A number past the end of Unicode gives nothing.
std::optional<char32_t> ParseCharacter(std::string_view text, BareDigits bare);

}  // namespace fontbake::tool
