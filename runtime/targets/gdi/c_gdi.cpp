#include <fontbake/gdi.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;
using GdiHandle = c::Handle<FontbakeTarget::Kind::Gdi, GdiTarget>;

static_assert(FONTBAKE_GDI_DIRECT == static_cast<int>(GdiMode::Direct));
static_assert(FONTBAKE_ROWS_BOTTOM_UP == static_cast<int>(DibRows::BottomUp));

FontbakeTarget* fontbake_gdi_target_with(void* dc, const FontbakeGdiOptions* options) {
  const FontbakeGdiOptions given = options != nullptr ? *options : FontbakeGdiOptions{};
  if (!c::IsUpTo(given.mode, FONTBAKE_GDI_DIRECT) || !c::IsUpTo(given.rows, FONTBAKE_ROWS_BOTTOM_UP))
    return new c::UnusableHandle;
  return new GdiHandle(GdiDc(dc), GdiOptions{static_cast<GdiMode>(given.mode), static_cast<DibRows>(given.rows)});
}

FontbakeTarget* fontbake_gdi_target(void* dc, int mode) {
  const FontbakeGdiOptions options{mode, FONTBAKE_ROWS_DETECT};
  return fontbake_gdi_target_with(dc, &options);
}

FontbakeStatus fontbake_set_dc(FontbakeTarget* target, void* dc) {
  return GdiHandle::With(target, [dc](GdiTarget& it) { it.SetDc(dc); });
}

FontbakeStatus fontbake_gdi_active_mode(FontbakeTarget* target, int* mode) {
  return GdiHandle::With(
      target, [mode](GdiTarget& it) { *mode = static_cast<int>(it.active_mode()); }, mode != nullptr);
}
