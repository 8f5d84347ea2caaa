// A character as people type it in an option.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fontbake::tool {

// How to read a number that has no prefix.
enum class BareDigits : std::uint8_t { Refused, Decimal, Hex };

// "U+0041", "0x41" or "65". Too large a number gives one past Unicode.
std::optional<char32_t> ParseCodePoint(std::string_view text, BareDigits bare);

// As above, or else the one character that `text` is. Nothing for what is past Unicode.
std::optional<char32_t> ParseCharacter(std::string_view text, BareDigits bare);

}  // namespace fontbake::tool
