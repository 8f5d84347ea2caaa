#include "cells_write.hpp"

#include "../images/checks.hpp"

namespace fontbake {

Result<Cells> DrawCells(const Font& font, const GridShape& shape, PixelKind kind, bool has_byte_widths) {
  std::optional<Error> too_large =
      CheckImageSize(std::int64_t{kGridSide} * shape.cell.width, std::int64_t{kGridSide} * shape.cell.height);
  if (too_large) return std::move(*too_large);
  const CellLayout layout{shape.cell};
  Cells cells{Image::Blank(kGridSide * shape.cell.width, kGridSide * shape.cell.height, kind)};
  for (const Character& character : font.characters()) {
    const Glyph& glyph = font.glyphs()[character.glyph];
    const int advance = glyph.advance.pixels();
    const auto refuse = [&character](ErrorCode code, const std::string& why) {
      return MakeError(code, "glyph U+%04X %s", static_cast<unsigned>(character.code_point), why.c_str());
    };
    const std::optional<std::uint8_t> byte = font.info().code_page.FromUnicode(character.code_point);
    if (!byte) return refuse(ErrorCode::NotInCodePage, std::string("is not in ") + font.info().code_page.name());
    // A width for a blank control cell would tell the reader that every blank cell is absent.
    if (IsLayoutByte(*byte) || (*byte < ' ' && glyph.fill.rect.empty())) continue;
    if (advance < 0) return refuse(ErrorCode::CannotHold, "has a negative advance, which a grid cannot hold");
    if (advance > 255 && has_byte_widths) {
      return refuse(ErrorCode::AdvancePastByte,
                    "has an advance of " + std::to_string(advance) + ", too much for a byte");
    }
    const Ink& ink = glyph.fill;
    if ((ink.kind != InkKind::White && kind == PixelKind::Coverage) || !glyph.outline.rect.empty()) {
      return refuse(ErrorCode::CannotHold, "has colours or an outline layer, but a grid holds only coverage");
    }
    cells.widths[*byte] = advance;
    if (ink.rect.empty()) continue;
    const Rect cell = layout.CellOf(*byte);
    const Rect place{cell.x + PenInCell(shape, advance) + ink.offset.x, cell.y + ink.offset.y, ink.rect.width,
                     ink.rect.height};
    if (!(Intersect(place, cell) == place)) return refuse(ErrorCode::OutsideCell, "reaches out of its cell");
    CopyPixels(font.pages()[ink.page], ink.rect, cells.page, {place.x, place.y});
  }
  return cells;
}

}  // namespace fontbake
