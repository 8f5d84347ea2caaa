#include "sources/field/field.hpp"

#include <algorithm>

#include <fontbake/limits.hpp>

#include "base/strings.hpp"
#include "sources/field/color.hpp"
#include "sources/field/fill.hpp"
#include "sources/field/flatten.hpp"
#include "sources/field/measure.hpp"
#include "sources/field/repair.hpp"
#include "sources/field/unite.hpp"

namespace fontbake::tool {
namespace {

using namespace field;

[[noreturn]] void RefuseSize() {
  throw Failure(Concat("it is past the limit of ", kMaxGlyphSide, " pixels a side; give a smaller --size"));
}

// Glyphs a little past the limit pass, since a search for a size meets them.
void CheckSize(const FT_Outline& outline, double scale) {
  FT_BBox box;
  FT_Outline_Get_CBox(&outline, &box);
  const auto fits = [scale](FT_Pos least, FT_Pos most) {
    const double low = static_cast<double>(least) * scale, high = static_cast<double>(most) * scale;
    return high - low <= 2 * kMaxGlyphSide && std::max(-low, high) <= 2 * kMaxMetric;
  };
  if (!fits(box.xMin, box.xMax) || !fits(box.yMin, box.yMax)) RefuseSize();
}

Rect BoxRound(const Loops& loops, int range) {
  Vector low = loops[0][0].at, high = low;
  ForEachSegment(loops, [&](const Vertex& from, const Vertex&) {
    low = {std::min(low.x, from.at.x), std::min(low.y, from.at.y)};
    high = {std::max(high.x, from.at.x), std::max(high.y, from.at.y)};
  });
  // Uniting moves edges by a trifle, which must not cost a whole row of texels.
  const double margin = range / 2.0 - 0.002;
  const int left = Floor(low.x - margin), top = Floor(low.y - margin);
  return {left, top, Ceil(high.x + margin) - left, Ceil(high.y + margin) - top};
}

}  // namespace

GlyphImage MakeField(const FT_Outline& outline, PageKind kind, int range, double scale) {
  CheckSize(outline, scale);
  Budget budget;
  const FillRule rule = (outline.flags & FT_OUTLINE_EVEN_ODD_FILL) != 0 ? FillRule::EvenOdd : FillRule::NonZero;
  Loops loops = Unite(Flatten(outline, scale, budget), rule, budget);
  if (loops.empty()) return {};
  const Rect box = BoxRound(loops, range);
  if (box.width * box.height > kMaxGlyphSide * kMaxGlyphSide) RefuseSize();
  for (Loop& loop : loops) {
    for (Vertex& vertex : loop) vertex.at = vertex.at - Vector{box.x + 0.5, box.y + 0.5};
  }
  const Size size{box.width, box.height};
  if (kind != PageKind::Sdf) ColorEdges(loops, size, budget);
  const Cells cells = Fill(loops, size, budget);
  Image image = Measure(loops, cells, size, kind, range, budget);
  if (kind != PageKind::Sdf) Repair(image, cells, range, budget);
  return {std::move(image), {box.x, box.y}};
}

}  // namespace fontbake::tool
