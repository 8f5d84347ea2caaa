// What the target asks of each of its two ways to draw.
#pragma once

#include <memory>

#include <fontbake/ddraw.hpp>

#include "surfaces.hpp"

namespace fontbake::ddraw {

// The surface, as it is for one bracket.
struct Destination {
  bool uses_palette() const { return format == PixelFormat::Indexed8 && !options.index; }

  DirectDrawOptions options;
  ComPtr<IDirectDrawSurface7> surface;
  ComPtr<IDirectDrawClipper> clipper;  // Null if there is none, and between brackets.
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

  // The destination has another surface, or none.
  virtual void OnNewSurface() {}
};

// The destination outlives them.
std::unique_ptr<Drawer> MakeSmoothDrawer(const Destination& destination);
std::unique_ptr<Drawer> MakeKeyedDrawer(const Destination& destination);

}  // namespace fontbake::ddraw
