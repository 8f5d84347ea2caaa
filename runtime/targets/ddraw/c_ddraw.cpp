#include <fontbake/ddraw.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;
using DirectDrawHandle = c::Handle<FontbakeTarget::Kind::DirectDraw, DirectDrawTarget>;

static_assert(FONTBAKE_DDRAW_KEYED_BLIT == static_cast<int>(DirectDrawMode::KeyedBlit));

FontbakeTarget* fontbake_ddraw_target(void* surface, int mode) {
  return new DirectDrawHandle(static_cast<IUnknown*>(surface), DirectDrawOptions{static_cast<DirectDrawMode>(mode)});
}

FontbakeStatus fontbake_set_ddraw_surface(FontbakeTarget* target, void* surface) {
  return DirectDrawHandle::With(target,
                                [surface](DirectDrawTarget& it) { it.SetSurface(static_cast<IUnknown*>(surface)); });
}
