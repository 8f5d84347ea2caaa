// This makes the quads of a glyph that may lie between pixels. Such a glyph is in a distance field, or under a
// transform.
#pragma once

#include "quad_font.hpp"
#include "view.hpp"

namespace fontbake::quads {

class QuadCutter {
 public:
  // A glyph has a middle, 4 strips and 16 triangles at its corners. Clipping makes each into at most 5 quads.
  static constexpr std::size_t kMostQuads = std::size_t{1 + 4 + 16} * 5;

  // Makes a cutter for the batch's glyphs on one page. Both transforms must pass CanDraw.
  QuadCutter(const GlyphBatch& batch, const View& view, const Page& page);

  // Returns how many quads it wrote.
  std::size_t Cut(const PlacedGlyph& glyph, QuadInk& ink, QuadVertex* quads);

 private:
  struct Corner {
    double x, y, u, v, alpha;
  };
  struct Stop;
  struct Axis;
  struct Stops;
  class Polygon;

  bool IsOnWholePixels(double x, double y) const;
  bool PutUncut(const QuadInk& ink, double x, double y, Rect clip);
  void PutOnPixels(const PlacedGlyph& glyph, const QuadInk& ink);
  bool PutMiddle(const Axis& across, const Axis& down);
  void PutFiltered(const Ink& ink, CrowdedSides crowded, double x, double y);
  void PutFadingCorner(const Corner (&corners)[4]);
  Corner Place(const Stop& column, const Stop& row) const;
  bool PutIfUnclipped(const Corner (&corners)[4]);
  void PutClipped(Polygon polygon);
  static void PutVertex(const Corner& corner, Color color, QuadVertex& vertex);

  const GlyphBatch& batch_;
  const View& view_;
  const Page& page_;
  const Transform pose_;
  const double unit_;            // This is the unit of the glyphs' positions, in pixels.
  const bool is_untransformed_;  // Neither the pose nor the view changes the glyphs.
  const bool moves_by_pixels_;   // The pose and the view only move the glyphs by whole pixels.
  Color color_;
  QuadVertex* next_ = nullptr;
};

}  // namespace fontbake::quads
