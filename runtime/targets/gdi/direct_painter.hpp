// A DirectPainter draws into a DC's DIB section through a SurfaceTarget. It applies the DC's origin and clip region, as
// GDI does for a blit.
#pragma once

#include <vector>

#include <fontbake/gdi.hpp>
#include <fontbake/surface.hpp>

#include "dc.hpp"

namespace fontbake::gdi {

class DirectPainter {
 public:
  DirectPainter() { region_.reserve(1); }  // Drawing with a plain clip region must not allocate.

  // Attaches to a DC whose logical (0, 0) is the pixel `origin`. Returns false if its pixels cannot be reached in
  // memory.
  bool Attach(HDC dc, Point origin, DibRows rows);

  // Returns the rectangle round the DC's clip region, in logical units.
  const Rect& bounds() const { return bounds_; }
  SurfaceTarget& target() { return target_; }

  DrawResult Draw(const GlyphBatch& batch);

 private:
  bool ReadClipRegion(HDC dc, Size size);
  bool ReadClipRects(HDC dc, const Rect& box);
  std::optional<DibRows> DetectRows(HDC dc, const Surface& top_down) const;
  DrawResult DrawInRegion(GlyphBatch batch);

  SurfaceTarget target_;
  Point origin_;
  Rect bounds_;
  std::vector<Rect> region_;       // The rectangles are in pixels, with y counted from the top.
  std::vector<RECT> region_data_;  // The buffer is kept, so that later frames do not allocate.
};

}  // namespace fontbake::gdi
