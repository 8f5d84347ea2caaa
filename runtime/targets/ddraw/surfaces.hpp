// These functions ask DirectDraw about a surface, and restore a lost one.
#pragma once

#include <ddraw.h>
#include <wrl/client.h>

#include <array>
#include <optional>

#include <fontbake/surface.hpp>

namespace fontbake::ddraw {

// The ids of these two interfaces are spelled out, so that a game that never uses DirectDraw need not link dxguid.
inline constexpr GUID kDirectDraw7{0x15E65EC0, 0x3B9C, 0x11D2, {0xB9, 0x2F, 0x00, 0x60, 0x97, 0x97, 0xEA, 0x5B}};
inline constexpr GUID kSurface7{0x06675A80, 0x3B9B, 0x11D2, {0xB9, 0x2F, 0x00, 0x60, 0x97, 0x97, 0xEA, 0x5B}};

using Microsoft::WRL::ComPtr;
using Palette = std::array<Color, 256>;

inline DrawResult ResultOf(HRESULT code) {
  return SUCCEEDED(code) ? DrawResult{} : DrawResult{DrawError::System, static_cast<std::int32_t>(code)};
}

// DirectDraw refuses a description that does not state its size.
inline DDSURFACEDESC2 BlankDescription() {
  DDSURFACEDESC2 description{};
  description.dwSize = sizeof description;
  return description;
}

// Returns nothing unless the channel masks are exactly those of a PixelFormat.
std::optional<PixelFormat> FormatOf(const DDPIXELFORMAT& format);

// Returns the DirectDraw object that made the surface, or null. The pointer is to the interface version that the game
// used.
ComPtr<IUnknown> MakerOf(IDirectDrawSurface7& surface);

// Returns the DirectDraw object that made the surface as version 7, or null. cnc-ddraw gives a different pointer each
// time.
ComPtr<IDirectDraw7> OwnerOf(IDirectDrawSurface7& surface);

// Gives a lost surface its memory back; a back buffer gets it through the front of its chain.
HRESULT Restore(IDirectDrawSurface7& surface);

// Reads `chosen`, or if that is null the palette of the surface, of its flip chain or of the primary. If there is none
// to be found on a screen of 8 bits, it reads the colours of the surface's DC.
DrawResult ReadPalette(IDirectDrawSurface7& surface, IDirectDrawPalette* chosen, Palette& colors);

}  // namespace fontbake::ddraw
