// Only compiled. MinGW's C++ library turns windows.h's min and max off and cannot be read with them, so it comes first
// and they are defined by hand.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#define WIN32_LEAN_AND_MEAN
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))

#ifdef WINDOWS_BEFORE
#include <windows.h>
#endif

#include <fontbake/gdi.hpp>
#include <fontbake/text.hpp>

#ifdef WINDOWS_AFTER
#ifdef _WINDOWS_
#error "A public header includes windows.h"
#endif
#include <windows.h>
#endif

#ifndef NO_STRICT
static_assert(!std::is_constructible_v<fontbake::GdiTarget, HWND>);
#endif

bool DrawHello(HDC dc, const fontbake::Font& font) {
  fontbake::GdiTarget target(nullptr, {fontbake::GdiMode::Direct, fontbake::DibRows::TopDown});
  target.SetDc(dc);
  return static_cast<bool>(fontbake::Text(font, target).Render(0, 0, "Hello"));
}
