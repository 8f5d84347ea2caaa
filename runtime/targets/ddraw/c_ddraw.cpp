#include <algorithm>

#include <fontbake/ddraw.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;
using DirectDrawHandle = c::Handle<FontbakeTarget::Kind::DirectDraw, DirectDrawTarget>;

static_assert(FONTBAKE_DDRAW_KEYED_BLIT == static_cast<int>(DirectDrawMode::KeyedBlit));

FontbakeTarget* fontbake_ddraw_target_with(void* surface, const FontbakeDdrawOptions* options) {
  const FontbakeDdrawOptions given = options != nullptr ? *options : FontbakeDdrawOptions{};
  if (!c::IsUpTo(given.mode, FONTBAKE_DDRAW_KEYED_BLIT)) return new c::UnusableHandle;
  DirectDrawOptions converted;
  converted.mode = static_cast<DirectDrawMode>(given.mode);
  converted.palette = static_cast<IDirectDrawPalette*>(given.palette);
  std::copy_n(given.reserved, converted.reserved.size(), converted.reserved.begin());
  if (given.use_index != 0) converted.index = given.index;
  if (given.use_outline_index != 0) converted.outline_index = given.outline_index;
  if (given.use_shadow_index != 0) converted.shadow_index = given.shadow_index;
  return new DirectDrawHandle(static_cast<IUnknown*>(surface), converted);
}

FontbakeTarget* fontbake_ddraw_target(void* surface, int mode) {
  FontbakeDdrawOptions options{};
  options.mode = mode;
  return fontbake_ddraw_target_with(surface, &options);
}

FontbakeStatus fontbake_set_ddraw_surface(FontbakeTarget* target, void* surface) {
  return DirectDrawHandle::With(target,
                                [surface](DirectDrawTarget& it) { it.SetSurface(static_cast<IUnknown*>(surface)); });
}
