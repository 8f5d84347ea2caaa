#include "../images/checks.hpp"
#include "../images/coverage.hpp"
#include "cells.hpp"
#include "grid.hpp"
#include "widths.hpp"

namespace fontbake {
namespace {

Widths MakeWidths(WidthSource source, Size cell, const CellInks& inks) {
  const int gap = GapAfterInk(cell.height);
  Widths widths;
  for (int byte = 0; byte < kCellCount; ++byte) {
    widths[byte] = source == WidthSource::Fixed ? cell.width : inks[byte].empty() ? 0 : inks[byte].width + gap;
  }
  return widths;
}

// Some programs write a TGA's rows in one order and its header in the other.
bool IsUpsideDown(const CellInks& inks, const Widths& widths) {
  int swapped = 0;
  for (int byte = 0; byte < kCellCount; ++byte) {
    const int mirror = byte ^ (kCellCount - kGridSide);
    if (!inks[byte].empty() && widths[byte] <= 0 && inks[mirror].empty() && widths[mirror] > 0) ++swapped;
  }
  return swapped >= kGridSide;
}

std::optional<Error> AddGlyphs(Image page, const CellLayout& layout, const GridNotes& notes, const LoadOptions& options,
                               FontParts& parts) {
  const bool spills = RaiseSunkenGlyphs(page, layout);
  CellInks inks = FindCellInks(page, layout);
  const Widths widths = notes.widths ? *notes.widths : MakeWidths(options.widths, layout.cell, inks);
  if (IsUpsideDown(inks, widths)) return MakeError("going by its widths, the image is upside down; flip it");
  for (int byte = 0; byte < kCellCount; ++byte) {
    if (widths[byte] == kNoWidth && !inks[byte].empty()) {
      return MakeError("cell %d has ink but no width; add a line %d=WIDTH to the .ini", byte, byte);
    }
  }
  CellAlign align = CellAlign::Left;
  if (notes.widths) {
    align = options.align ? *options.align : notes.align ? *notes.align : GuessAlignment(layout, inks, widths);
    if (spills && align == CellAlign::Left) ReclaimOverhangs(page, layout, widths, inks);
  }
  parts.info.grid = GridShape{layout.cell, align};
  parts.info.code_page = options.code_page.value_or(notes.code_page.value_or(CodePage()));
  parts.pages.emplace_back(std::move(page));
  SliceCells(layout, inks, widths, parts);
  if (options.widths == WidthSource::Ink) {
    for (Glyph& glyph : parts.glyphs) glyph.fill.offset.x = 0;
  }
  return std::nullopt;
}

}  // namespace

Result<Font> ReadGrid(const FileSource& source, const std::string& path, ByteView image, ImageDecoder decode,
                      const LoadOptions& options) {
  if (options.widths != WidthSource::File && (options.align || !options.widths_path.empty())) {
    return MakeError(ErrorCode::BadOption, "%s: an alignment or a widths file cannot apply to fixed or measured widths",
                     path.c_str());
  }
  Result<StoredImage> picture = decode(image);
  if (!picture) return InFile(path, picture.error());
  if (picture->width % kGridSide != 0 || picture->height % kGridSide != 0) {
    return MakeError("%s: the image is %d x %d, but a grid has 16 x 16 equal cells; make both sides multiples of 16",
                     path.c_str(), picture->width, picture->height);
  }
  const CellLayout layout{{picture->width / kGridSide, picture->height / kGridSide}};

  FontParts parts;
  parts.info.format = FileFormat::Grid;
  parts.info.files.push_back(path);
  const Result<GridNotes> notes = FindGridNotes(source, options, parts.info.files);
  if (!notes) return notes.error();
  if (const std::optional<Error> error = CheckNotBlank(*picture)) return InFile(path, *error);
  Image page = ToCoverage(std::move(*picture), options.channel, layout.CellOf(' '));
  if (const std::optional<Error> error = AddGlyphs(std::move(page), layout, *notes, options, parts))
    return InFile(path, *error);
  return InFile(path, Font::Make(std::move(parts)));
}

}  // namespace fontbake
