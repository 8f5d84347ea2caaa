// This file is only compiled. MinGW's C++ headers turn off the min and max of windows.h, and do not compile with them.
// So those headers come first, and the two macros are defined by hand.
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
