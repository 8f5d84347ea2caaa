#include "sources/sheet/cells.hpp"

#include <algorithm>
#include <utility>

#include <fontbake/limits.hpp>

#include "sources/sheet/pixels.hpp"

namespace fontbake::tool {
namespace {

void AddCell(const StoredImage& picture, const SheetCell& cell, SheetCells& found) {
  const Rect area = cell.area;
  const auto refuse = [&](const std::string& cause) {
    throw Failure(Concat("the ", Size{area.width, area.height}, " cell at ", PlaceName(area.x, area.y), " in row ",
                         cell.row + 1, " ", cause));
  };
  if (area.empty() || Intersect(area, {0, 0, picture.width, picture.height}) != area) {
    refuse(Concat("reaches outside the picture, which is ", Size{picture.width, picture.height}));
  }
  if (std::max(area.width, area.height) > kMaxGlyphSide) refuse(Concat("has a side over ", kMaxGlyphSide));
  if (found.cells.size() == kMaxGlyphs) refuse(Concat("is past the limit of ", kMaxGlyphs, " glyphs"));
  ForEachPixel(area, [&](int x, int y) {
    if (found.covered[y * picture.width + x]) refuse("lies over a cell of an earlier row");
    found.covered[y * picture.width + x] = true;
  });
  found.cells.push_back(cell);
}

void AddRow(const StoredImage& picture, SheetCell cell, std::size_t count, int spacing, SheetCells& found) {
  for (std::size_t i = 0; i < count; ++i, cell.area.x += cell.area.width + spacing) AddCell(picture, cell, found);
}

void FindRows(const StoredImage& picture, const SheetOptions& options, SheetCells& found) {
  const Point spacing = options.spacing.value_or(Point{});
  Point at = options.origin.value_or(Point{});
  int index = 0;
  for (const SheetRow& row : options.rows) {
    at = row.origin.value_or(at);
    const Rect first{at.x, at.y, row.cell.width, row.cell.height};
    AddRow(picture, {first, index++, row.baseline}, row.characters.size(), spacing.x, found);
    at.y = first.bottom() + spacing.y;
  }
}

// Returns the side of one cell. The far margin may be like the near one, or absent, or one more grid line.
int DivideSide(int side, int count, int margin, int spacing) {
  for (const int far_margin : {margin, 0, spacing}) {
    const int room = side - margin - far_margin - (count - 1) * spacing;
    if (room > 0 && room % count == 0) return room / count;
  }
  throw Failure(Concat("its side of ", side, " pixels does not divide into ", count,
                       " equal cells; give --in-cell too, or margins and lines with --in-origin and --in-spacing"));
}

void FindGrid(const StoredImage& picture, const SheetOptions& options, SheetCells& found) {
  const Point origin = options.origin.value_or(Point{}), spacing = options.spacing.value_or(Point{});
  Size grid = options.grid.value_or(Size{1, 1});
  const Size cell = options.cell ? *options.cell
                                 : Size{DivideSide(picture.width, grid.width, origin.x, spacing.x),
                                        DivideSide(picture.height, grid.height, origin.y, spacing.y)};
  const Point step{cell.width + spacing.x, cell.height + spacing.y};
  if (!options.grid) {
    grid = {std::max(1, (picture.width - origin.x + spacing.x) / step.x),
            std::max(1, (picture.height - origin.y + spacing.y) / step.y)};
  }
  for (int row = 0; row < grid.height; ++row) {
    AddRow(picture, {{origin.x, origin.y + row * step.y, cell.width, cell.height}, row}, grid.width, spacing.x, found);
  }
}

// Returns the start and the length of each stretch below `size` in which `holds` is true.
template <class Predicate>
std::vector<std::pair<int, int>> Runs(int size, Predicate holds) {
  std::vector<std::pair<int, int>> runs;
  for (int i = 0; i < size; ++i) {
    const int start = i;
    while (i < size && holds(i)) ++i;
    if (i > start) runs.emplace_back(start, i - start);
  }
  return runs;
}

// raylib and Allegro frame each glyph on all sides. LÖVE has no frame above, and reads only the top row of pixels.
void FindBetweenMarks(const StoredImage& picture, const ColorMatch& mark, SheetCells& found) {
  const auto has_glyph = [&mark](Rect area) {
    bool any = false;
    ForEachPixel(area, [&](int x, int y) { any = any || !mark.At(x, y); });
    return any;
  };
  int row = 0;
  for (const auto& band : Runs(picture.height, [&](int y) { return has_glyph({0, y, picture.width, 1}); })) {
    const int top = band.first, height = band.second;
    const auto in_glyph = [&](int x) { return has_glyph({x, top, 1, top == 0 ? 1 : height}); };
    for (const auto& [left, width] : Runs(picture.width, in_glyph)) {
      if (width == picture.width) {
        throw Failure(Concat("no mark of the colour ", ColorName(mark.color()),
                             " divides the row of pixels at y = ", top, "; give --in-separator the marks' colour"));
      }
      AddCell(picture, {{left, top, width, height}, row}, found);
    }
    ++row;
  }
}

}  // namespace

SheetCells FindCells(const StoredImage& picture, const SheetOptions& options) {
  SheetCells found{{}, std::vector<bool>(static_cast<std::size_t>(picture.width) * picture.height)};
  if (options.separator) {
    FindBetweenMarks(picture, ColorMatch(picture, *options.separator), found);
  } else if (!options.rows.empty()) {
    FindRows(picture, options, found);
  } else {
    FindGrid(picture, options, found);
  }
  if (found.cells.empty()) throw Failure("it has no glyphs: the whole picture is one colour");
  return found;
}

}  // namespace fontbake::tool
