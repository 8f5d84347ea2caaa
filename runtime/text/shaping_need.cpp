#include "shaping_need.hpp"

#include <algorithm>

#include "characters.hpp"

namespace fontbake {

bool HasShapedCharacter(const Font& font, std::string_view text, const Style& style) {
  const std::vector<char32_t>& shaped = font.parts().shaped_characters;
  const Characters characters(text, font, style);
  for (const char* at = characters.begin(); at != characters.end();) {
    const char32_t c = characters.Take(at);
    if (c >= shaped.front() && std::binary_search(shaped.begin(), shaped.end(), c)) return true;
  }
  return false;
}

}  // namespace fontbake
