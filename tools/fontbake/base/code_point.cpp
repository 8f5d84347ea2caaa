#include "base/code_point.hpp"

#include <charconv>

#include <fontbake/utf8.hpp>

#include "base/strings.hpp"

namespace fontbake::tool {

std::optional<char32_t> ParseCodePoint(std::string_view text, BareDigits bare) {
  if (const std::string prefix = FoldName(text.substr(0, 2)); prefix == "0x" || prefix == "u+") {
    text.remove_prefix(2);
    bare = BareDigits::Hex;
  }
  if (text.empty() || bare == BareDigits::Refused) return std::nullopt;
  std::uint32_t value = kMaxCodePoint + 1;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, value, bare == BareDigits::Hex ? 16 : 10).ptr != end) return std::nullopt;
  return value;
}

std::optional<char32_t> ParseCharacter(std::string_view text, BareDigits bare) {
  std::optional<char32_t> c = ParseCodePoint(text, bare);
  if (!c && !text.empty()) {
    const char *next = text.data(), *end = next + text.size();
    if (const char32_t first = DecodeUtf8(next, end); next == end) c = first;
  }
  return c && *c <= kMaxCodePoint ? c : std::nullopt;
}

}  // namespace fontbake::tool
