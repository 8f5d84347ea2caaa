#include <fontbake/gdi.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;
using GdiHandle = c::Handle<FontbakeTarget::Kind::Gdi, GdiTarget>;

static_assert(FONTBAKE_GDI_DIRECT == static_cast<int>(GdiMode::Direct));

FontbakeTarget* fontbake_gdi_target(void* dc, int mode) {
  return new GdiHandle(GdiDc(dc), GdiOptions{static_cast<GdiMode>(mode)});
}

FontbakeStatus fontbake_set_dc(FontbakeTarget* target, void* dc) {
  return GdiHandle::With(target, [dc](GdiTarget& it) { it.SetDc(dc); });
}
