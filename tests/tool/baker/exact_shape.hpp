// Distances to a glyph by brute force, with no rasterizer.
#pragma once

#include <complex>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H

namespace fontbake::test {

class ExactShape {
 public:
  explicit ExactShape(FT_Outline& outline);

  // In pixels and positive inside, from the centre of the pixel that is `y` below the baseline.
  double Distance(int x, int y) const;

 private:
  struct Segment {
    double x, y, dx, dy;
  };

  void AddCurve(std::vector<std::complex<double>> controls);
  bool IsInside(double x, double y) const;

  std::complex<double> pen_;
  std::vector<Segment> segments_;
  std::vector<Segment> edge_;  // Short pieces of those, without the ones that another contour covers.
};

}  // namespace fontbake::test
