// A Drawer is one of the DirectDraw target's two ways to draw.
#pragma once

#include <memory>

#include <fontbake/ddraw.hpp>

#include "surfaces.hpp"

namespace fontbake::ddraw {

// A Destination is the surface as it is between one Begin() and its End().
struct Destination {
  bool uses_palette() const { return format == PixelFormat::Indexed8 && !options.index; }

  DirectDrawOptions options;
  ComPtr<IDirectDrawSurface7> surface;
  ComPtr<IDirectDrawClipper> clipper;  // It is null if the surface has no clipper, and after End().
  DDSURFACEDESC2 description{};
  PixelFormat format = PixelFormat::Xrgb8888;
  Palette palette;
};

class Drawer {
 public:
  virtual ~Drawer() = default;

  // Draw and End are called only after Begin has succeeded.
  virtual DrawResult Begin() = 0;
  virtual DrawResult Draw(const GlyphBatch& batch) = 0;
  virtual DrawResult End() { return {}; }

  virtual DrawResult Prepare(const Font& font) = 0;
  virtual void Release(const Font& font) = 0;

  // The destination's new surface may be null.
  virtual void OnNewSurface() {}
};

// The destination must outlive each drawer.
std::unique_ptr<Drawer> MakeSmoothDrawer(const Destination& destination);
std::unique_ptr<Drawer> MakeKeyedDrawer(const Destination& destination);

}  // namespace fontbake::ddraw
