#include <algorithm>

#include <fontbake/surface.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

namespace {

using SurfaceHandle = c::Handle<FontbakeTarget::Kind::Surface, SurfaceTarget>;

static_assert(FONTBAKE_INDEXED8 == static_cast<int>(PixelFormat::Indexed8));

// An unknown format becomes a surface that drawing will refuse.
Surface ToSurface(void* pixels, int width, int height, std::ptrdiff_t pitch, int format) {
  if (!c::IsUpTo(format, FONTBAKE_INDEXED8)) return {nullptr, -1, -1, 0, static_cast<PixelFormat>(UINT8_MAX)};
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

FontbakeStatus fontbake_set_indices(FontbakeTarget* target, uint8_t index, int outline_index, int shadow_index) {
  const auto is_good = [](int value) { return value == FONTBAKE_NO_INDEX || c::IsUpTo(value, UINT8_MAX); };
  const auto entry = [](int value) {
    return value >= 0 ? std::optional(static_cast<std::uint8_t>(value)) : std::nullopt;
  };
  return SurfaceHandle::With(
      target, [&](SurfaceTarget& it) { it.SetIndex(index, entry(outline_index), entry(shadow_index)); },
      is_good(outline_index) && is_good(shadow_index));
}

FontbakeStatus fontbake_set_index(FontbakeTarget* target, uint8_t index) {
  return fontbake_set_indices(target, index, FONTBAKE_NO_INDEX, FONTBAKE_NO_INDEX);
}

FontbakeStatus fontbake_set_palette_reserved(FontbakeTarget* target, const FontbakeColor* entries, int count,
                                             const uint8_t* reserved) {
  Color colors[256];
  bool flags[256] = {};
  count = entries != nullptr ? std::clamp(count, 0, 256) : 0;
  std::transform(entries, entries + count, colors, c::ToColor);
  if (reserved != nullptr) std::copy_n(reserved, count, flags);
  return SurfaceHandle::With(target, [&](SurfaceTarget& it) { it.SetPalette(colors, count, flags); });
}

FontbakeStatus fontbake_set_palette(FontbakeTarget* target, const FontbakeColor* entries, int count) {
  return fontbake_set_palette_reserved(target, entries, count, nullptr);
}

FontbakeStatus fontbake_pixel_of(FontbakeTarget* target, FontbakeColor color, uint32_t* pixel) {
  const SurfaceTarget* const surface = SurfaceHandle::Of(target);
  if (surface == nullptr) return c::Refuse(target, DrawCause::OtherKindOfTarget);
  const std::optional<std::uint32_t> found = surface->PixelOf(c::ToColor(color));
  if (!found) return target->Report({DrawError::BadTarget});
  if (pixel == nullptr) return FONTBAKE_BAD_ARGUMENT;
  *pixel = *found;
  return FONTBAKE_OK;
}
