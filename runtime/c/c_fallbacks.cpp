#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_with_fallbacks(const FontbakeFont* font, FontbakeFont* const* fallbacks, size_t count,
                                      FontbakeError* error) {
  if (font == nullptr) return c::ToHandle(c::NullArgument("the font"), error);
  std::vector<Font> fonts;
  for (std::size_t i = 0; i < count; ++i) {
    if (fallbacks == nullptr || fallbacks[i] == nullptr) return c::ToHandle(c::NullArgument("a fallback"), error);
    fonts.push_back(fallbacks[i]->font);
  }
  return c::ToHandle(WithFallbacks(font->font, fonts), error);
}
