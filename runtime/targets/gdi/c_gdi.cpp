#include <fontbake/gdi.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;
using Handle = c::Handle<FontbakeTarget::Kind::Gdi, GdiTarget>;

static_assert(FONTBAKE_GDI_DIRECT == static_cast<int>(GdiMode::Direct));

FontbakeTarget* fontbake_gdi_target(void* dc, int mode) {
  return new Handle(GdiDc(dc), GdiOptions{static_cast<GdiMode>(mode)});
}

FontbakeStatus fontbake_set_dc(FontbakeTarget* target, void* dc) {
  return Handle::With(target, [dc](GdiTarget& it) { it.SetDc(dc); });
}
