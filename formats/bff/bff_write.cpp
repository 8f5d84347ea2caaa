#include <algorithm>

#include <fontbake/save.hpp>

#include "../checksum.hpp"
#include "../grid/cells_write.hpp"
#include "../little_endian.hpp"
#include "bff.hpp"

namespace fontbake {

Result<Bytes> EncodeBff(const Font& font) {
  const std::optional<GridShape>& grid = font.info().grid;
  if (!grid || grid->align != CellAlign::Left)
    return MakeError(ErrorCode::CannotHold, "a .bff needs a left-aligned grid");
  const auto has_color = [](const Glyph& glyph) { return glyph.fill.kind != InkKind::White; };
  const bool colored = std::any_of(font.glyphs().begin(), font.glyphs().end(), has_color);
  const Result<Cells> cells = DrawCells(font, *grid, colored ? PixelKind::Rgba : PixelKind::Coverage, true);
  if (!cells) return cells.error();
  const Image& page = cells->page;

  Bytes file;
  AppendLittle(file, bff::kSignature, 2);
  for (const int size : {page.width, page.height, grid->cell.width, grid->cell.height}) AppendLittle(file, size, 4);
  AppendLittle(file, 8 * page.bytes_per_pixel(), 1);
  AppendLittle(file, 0, 1);  // Our first cell is that of byte 0.
  for (const int width : cells->widths) AppendLittle(file, width, 1);
  file.insert(file.end(), page.pixels.begin(), page.pixels.end());
  // CBFG's loader blends 32 bits as premultiplied.
  for (std::size_t at = bff::kPixelsAt; colored && at < file.size(); at += 4) {
    for (std::size_t channel = at; channel < at + 3; ++channel) file[channel] = Multiply(file[channel], file[at + 3]);
  }
  bff::AddChecksum(file);
  return file;
}

}  // namespace fontbake
