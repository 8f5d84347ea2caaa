// This file is only compiled, with the public header before and after Windows' own, with and without UNICODE.
// clang-format off
#ifdef WINDOWS_FIRST
#include <windows.h>
#include <ddraw.h>
// MinGW's own C++ headers cannot stand these two macros, and so come before them.
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

#include <fontbake/ddraw.hpp>
#include <fontbake/text.hpp>

#if !defined(WINDOWS_FIRST) && defined(_WINDOWS_)
#error A public header includes windows.h.
#endif
#include <windows.h>
#include <ddraw.h>
// clang-format on

bool DrawOnAnyVersion(const fontbake::Font& font, IDirectDrawSurface* first, IDirectDrawSurface7* last,
                      IDirectDrawPalette* palette) {
  fontbake::DirectDrawTarget target(first, {fontbake::DirectDrawMode::KeyedBlit, palette});
  target.SetSurface(last);
  return static_cast<bool>(fontbake::Text(font, target).printf(0, 0, "%d", 1));
}
