// The tests draw on real DirectDraw surfaces, and compare the pixels with those of the surface target.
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

// A Stage has a DirectDraw object and its window. Its destructor fails the test if a surface or a reference is left.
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

// A Judge draws the same text with a DirectDraw target and with the surface target.
struct Judge {
  explicit Judge(const DirectDrawOptions& chosen, const FontTraits& traits = {12, 2, true, true, true});

  // Draws random text over noise, across every edge, in many colours and scales.
  void Check(DirectDrawTarget& target, const DdSurface& surface, PixelFormat format, int calls = 12);

  DirectDrawOptions options;
  Random random{7};
  Font font;
  Font expected_font;  // For KeyedBlit, this font has hard edges.
  Colors palette;
  Colors inks;  // If there are any, the text has only these colours.
  std::vector<Rect> clips{kEverywhere};
  int largest_scale = 3;
};

}  // namespace fontbake::test
