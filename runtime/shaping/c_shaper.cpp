#include <fontbake/shaper.hpp>

#include "../c/handles.hpp"

struct FontbakeShaper {
  fontbake::Shaper shaper;
};

FontbakeShaper* fontbake_shaper() { return new FontbakeShaper; }

void fontbake_free_shaper(FontbakeShaper* shaper) { delete shaper; }

void fontbake_set_shaper(FontbakeText* text, FontbakeShaper* shaper) {
  text->style().shaper = shaper != nullptr ? &shaper->shaper : nullptr;
}
