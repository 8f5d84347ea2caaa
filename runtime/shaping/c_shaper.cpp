#include <fontbake/shaper.hpp>

#include "../c/handles.hpp"

struct FontbakeShaper {
  fontbake::Shaper shaper;
};

FontbakeShaper* fontbake_shaper() { return fontbake_shaper_with_cache(fontbake::Shaper::kDefaultCacheBytes); }

FontbakeShaper* fontbake_shaper_with_cache(size_t bytes) { return new FontbakeShaper{fontbake::Shaper(bytes)}; }

void fontbake_free_shaper(FontbakeShaper* shaper) { delete shaper; }

void fontbake_set_shaper(FontbakeText* text, FontbakeShaper* shaper) {
  if (text != nullptr) text->text.style().shaper = shaper != nullptr ? &shaper->shaper : nullptr;
}
