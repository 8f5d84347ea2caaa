#include "preview/specimen.hpp"

#include <algorithm>

#include "arrange/glyph_set.hpp"
#include "arrange/grid.hpp"

namespace fontbake::tool {
namespace {

constexpr int kBorder = 24;
constexpr int kEnlargedSide = 1024, kLargestSide = 2048, kLargestZoom = 8;
constexpr Color kGround{24, 26, 32}, kFrame{78, 84, 100}, kLabel{150, 158, 176};
constexpr Color kAdvanceBand{60, 130, 230, 60}, kAdvanceBar{255, 170, 40};

// A Zoom turns a page's pixels into the canvas's.
struct Zoom {
  int times = 1, over = 1;

  int Length(int pixels) const { return (pixels * times + over - 1) / over; }
  Rect operator()(const Rect& area) const {
    return {kBorder + area.x * times / over, kBorder + area.y * times / over, Length(area.width), Length(area.height)};
  }
};

Zoom ChooseZoom(const Page& page) {
  const int side = std::max({page.width, page.height, 1});
  return {std::clamp(kEnlargedSide / side, 1, kLargestZoom), (side + kLargestSide - 1) / kLargestSide};
}

void DrawFrame(Canvas& canvas, const Rect& area) {
  canvas.Fill({area.x, area.y, area.width, 1}, kFrame);
  canvas.Fill({area.x, area.y, 1, area.height}, kFrame);
  canvas.Fill({area.x, area.bottom(), area.width + 1, 1}, kFrame);
  canvas.Fill({area.right(), area.y, 1, area.height}, kFrame);
}

// The font on show may have no digits, so the labels bring their own. Each octal digit of a shape is a row of three
// dots.
void DrawHexDigit(Canvas& canvas, int digit, Point center) {
  constexpr int kShapes[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111,
                             075757, 075717, 025755, 065656, 034443, 065556, 074647, 074644};
  for (int dot = 0; dot < 15; ++dot) {
    if ((kShapes[digit] >> (14 - dot) & 1) == 0) continue;
    canvas.Fill({center.x - 3 + dot % 3 * 2, center.y - 5 + dot / 3 * 2, 2, 2}, kLabel);
  }
}

// `line` starts at the pen and the line's top, and is as wide as the advance.
void MarkAdvance(Canvas& canvas, const Zoom& zoom, const Rect& line, int baseline, const Rect& within) {
  const Rect band = zoom(line);
  canvas.Fill(Intersect(band, within), kAdvanceBand);
  const int thickness = zoom.times > 2 ? 2 : 1;
  const int top = std::min(band.y + zoom.Length(baseline), within.bottom() - thickness);
  canvas.Fill(Intersect({band.x, std::max(top, within.y), band.width, thickness}, within), kAdvanceBar);
}

// A .bff may have any number of columns, and start at any byte.
bool IsClassicGrid(const Font& font, Size cell) {
  const Page& page = font.pages().front();
  if (page.width != kCellsAcross * cell.width || page.height != kCellsAcross * cell.height) return false;
  return font.info().format != FileFormat::Bff ||
         std::ranges::all_of(font.characters(), [&](const Character& character) {
           const Glyph& glyph = font.glyphs()[character.glyph];
           const Rect own = CellOfByte(cell, font.info().code_page.FromUnicode(character.code_point).value_or(0));
           return glyph.fill.rect.empty() || !Intersect(glyph.fill.rect, own).empty();
         });
}

void MarkCells(Canvas& canvas, const Zoom& zoom, const Font& font, const GridShape& grid) {
  for (int byte = 0; byte < 256; ++byte) {
    const Rect cell = CellOfByte(grid.cell, byte);
    const Rect shown = zoom(cell);
    if (const Glyph* glyph = font.Find(font.info().code_page.ToUnicode(byte))) {
      const int pen = PenInCell(grid, glyph->advance.pixels());
      MarkAdvance(canvas, zoom, {cell.x + pen, cell.y, glyph->advance.pixels(), cell.height}, font.baseline(), shown);
    }
    DrawFrame(canvas, shown);
    if (byte < 16) DrawHexDigit(canvas, byte, {shown.x + shown.width / 2, kBorder / 2});
    if (byte % 16 == 0) DrawHexDigit(canvas, byte / 16, {kBorder / 2, shown.y + shown.height / 2});
  }
}

void MarkGlyphs(Canvas& canvas, const Zoom& zoom, const Font& font, std::size_t page) {
  for (const Glyph& glyph : font.glyphs()) {
    const bool has_own_rectangles = font.info().format == FileFormat::Fbf;
    for (const Ink& ink :
         {has_own_rectangles ? glyph.fill : WholeInk(font, glyph), has_own_rectangles ? glyph.outline : Ink()}) {
      if (ink.page != page || ink.rect.empty()) continue;
      const Rect line{ink.rect.x - ink.offset.x, ink.rect.y - ink.offset.y, glyph.advance.pixels(), font.line_height()};
      MarkAdvance(canvas, zoom, line, font.baseline(), zoom(ink.rect));
      DrawFrame(canvas, zoom(ink.rect));
    }
  }
}

// A field of several channels is shown opaque, because its alpha is no transparency.
void DrawPixels(Canvas& canvas, const Zoom& zoom, const Page& page) {
  for (int y = 0; y < page.height; y += zoom.over) {
    for (int x = 0; x < page.width; x += zoom.over) {
      Color color = page.color(x, y);
      if (page.holds == PageKind::Msdf || page.holds == PageKind::Mtsdf) color.a = 255;
      if (color.a != 0) canvas.Fill(zoom({x, y, 1, 1}), color);
    }
  }
}

}  // namespace

Canvas DrawAtlas(const Font& font, std::size_t page) {
  const Page& image = font.pages()[page];
  const Zoom zoom = ChooseZoom(image);
  const Rect whole = zoom(image.bounds());
  Canvas canvas({whole.right() + kBorder, whole.bottom() + kBorder}, kGround);
  // A field fills each glyph's whole rectangle, and would hide marks that lay under it.
  if (IsField(image.holds)) DrawPixels(canvas, zoom, image);
  DrawFrame(canvas, whole);
  if (const std::optional<GridShape>& grid = font.info().grid; grid && IsClassicGrid(font, grid->cell)) {
    MarkCells(canvas, zoom, font, *grid);
  } else if (zoom.over == 1) {  // Marks would hide glyphs that are reduced.
    MarkGlyphs(canvas, zoom, font, page);
  }
  if (!IsField(image.holds)) DrawPixels(canvas, zoom, image);
  return canvas;
}

}  // namespace fontbake::tool
