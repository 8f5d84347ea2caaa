// Real DirectDraw objects for tests, and the surface target as the judge of what is drawn on them.
#pragma once

#include <ddraw.h>
#include <wrl/client.h>

#include <vector>

#include <fontbake/ddraw.hpp>
#include <fontbake/text.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

using Microsoft::WRL::ComPtr;
using DdSurface = ComPtr<IDirectDrawSurface7>;
using Colors = std::vector<Color>;

inline constexpr DirectDrawMode kModes[] = {DirectDrawMode::Smooth, DirectDrawMode::KeyedBlit};

DDSURFACEDESC2 Description(DWORD flags, DWORD caps);
DDPIXELFORMAT MasksOf(PixelFormat format);
ULONG References(IUnknown* object);
Colors RandomColors(Random& random);

// A DirectDraw object, and a window for it.
class Stage {
 public:
  Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  void GoFullScreen(int depth);

  DdSurface Make(DDSURFACEDESC2 description) const;
  DdSurface Offscreen(const DDPIXELFORMAT& format, Size size = {97, 61}, DWORD memory = DDSCAPS_SYSTEMMEMORY) const;
  DdSurface FlipChain(int back_buffers) const;
  ComPtr<IDirectDrawPalette> Palette(const Colors& colors) const;
  void Clip(const DdSurface& surface, const std::vector<Rect>& rects) const;
  std::vector<DdSurface> Surfaces() const;

  HWND window;
  ComPtr<IDirectDraw7> draw;
};

DdSurface BackOf(const DdSurface& front);
void SetEntries(IDirectDrawPalette* palette, const Colors& colors);
Pixels Read(const DdSurface& surface, PixelFormat format);
void Write(const DdSurface& surface, Pixels pixels);

// Draws the same with a DirectDraw target and with the surface target.
struct Judge {
  explicit Judge(const DirectDrawOptions& chosen, const FontTraits& traits = {12, 2, true, true, true});

  // Random text over noise, across every edge, in many colours and scales.
  void Check(DirectDrawTarget& target, const DdSurface& surface, PixelFormat format, int calls = 12);

  DirectDrawOptions options;
  Random random{7};
  Font font;
  Font expected_font;  // Thresholded, for KeyedBlit.
  Colors palette;
  Colors inks;  // If there are any, the text has only these colours.
  std::vector<Rect> clips{kEverywhere};
  int largest_scale = 3;
};

}  // namespace fontbake::test
