#include <fontbake/distance_field.hpp>

#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_resolve_distance_field(const FontbakeFont* font, FontbakeError* error) {
  return c::ToHandle(font != nullptr ? ResolveDistanceField(font->font) : c::NullArgument("the font"), error);
}
