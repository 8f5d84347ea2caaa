#include <algorithm>

#include <fontbake/surface.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

namespace {

using SurfaceHandle = c::Handle<FontbakeTarget::Kind::Surface, SurfaceTarget>;

static_assert(FONTBAKE_INDEXED8 == static_cast<int>(PixelFormat::Indexed8));

// Drawing refuses a surface of a format that there is not.
Surface ToSurface(void* pixels, int width, int height, std::ptrdiff_t pitch, int format) {
  if (format < 0 || format > FONTBAKE_INDEXED8) return {nullptr, -1, -1, 0};
  return {pixels, width, height, pitch, static_cast<PixelFormat>(format)};
}

}  // namespace

FontbakeTarget* fontbake_surface_target(void* pixels, int width, int height, ptrdiff_t pitch, int format) {
  return new SurfaceHandle(ToSurface(pixels, width, height, pitch, format));
}

FontbakeStatus fontbake_set_surface(FontbakeTarget* target, void* pixels, int width, int height, ptrdiff_t pitch,
                                    int format) {
  return SurfaceHandle::With(
      target, [&](SurfaceTarget& it) { it.SetSurface(ToSurface(pixels, width, height, pitch, format)); });
}

FontbakeStatus fontbake_set_index(FontbakeTarget* target, uint8_t index) {
  return SurfaceHandle::With(target, [&](SurfaceTarget& it) { it.SetIndex(index); });
}

FontbakeStatus fontbake_set_palette(FontbakeTarget* target, const FontbakeColor* entries, int count) {
  Color colors[256];
  count = entries != nullptr ? std::clamp(count, 0, 256) : 0;
  std::transform(entries, entries + count, colors, c::ToColor);
  return SurfaceHandle::With(target, [&](SurfaceTarget& it) { it.SetPalette(colors, count); });
}
