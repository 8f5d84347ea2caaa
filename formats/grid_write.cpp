#include <fontbake/save.hpp>

#include "cells.hpp"
#include "file_source.hpp"
#include "names.hpp"
#include "picture_checks.hpp"
#include "widths.hpp"

namespace fontbake {
namespace {

struct Sheet {
  Image page;
  Widths widths{};
};

// Places each glyph by its offset from the pen, so that the reader gets the same font whatever the font's own page is.
Result<Sheet> DrawCells(const Font& font, const GridShape& shape, const GridFileOptions& options) {
  const CellLayout layout{shape.cell};
  Sheet sheet{Image::Blank(kGridSide * shape.cell.width, kGridSide * shape.cell.height)};
  for (const Glyph& glyph : font.glyphs()) {
    const auto refuse = [&glyph](const std::string& why) {
      return MakeError("glyph U+%04X %s", static_cast<unsigned>(glyph.code_point), why.c_str());
    };
    if (glyph.code_point == kFallbackCodePoint) continue;
    const std::optional<std::uint8_t> byte = font.info().code_page.FromUnicode(glyph.code_point);
    if (!byte) return refuse(std::string("is not in ") + font.info().code_page.name() + "; choose another --codepage");
    // A width for a blank control cell would tell the reader that every blank cell is absent.
    if (IsLayoutByte(*byte) || (*byte < ' ' && glyph.fill.rect.empty())) continue;
    if (glyph.advance < 0) return refuse("has a negative advance, which a grid cannot hold");
    if (glyph.advance > 255 && options.widths == WidthFormat::Byte) {
      return refuse("has an advance of " + std::to_string(glyph.advance) + ", too much for a byte; use --widths word");
    }
    const Ink& ink = glyph.fill;
    if (ink.kind != InkKind::White || !glyph.outline.rect.empty()) {
      return refuse("has colours or an outline layer, but a grid holds only coverage");
    }
    sheet.widths[*byte] = glyph.advance;
    if (ink.rect.empty()) continue;
    const Rect cell = layout.CellOf(*byte);
    const Rect place{cell.x + PenInCell(shape, glyph.advance) + ink.offset.x, cell.y + ink.offset.y, ink.rect.width,
                     ink.rect.height};
    if (!(Intersect(place, cell) == place))
      return refuse("reaches out of its cell; use a larger --cell or another --align");
    CopyPixels(font.pages()[ink.page], ink.rect, sheet.page, {place.x, place.y});
  }
  return sheet;
}

// Whether a reader that went by the ink would put any glyph in the wrong place, as it can with very few glyphs.
bool NeedsAlignmentNote(const Sheet& sheet, const GridShape& shape) {
  const CellLayout layout{shape.cell};
  const CellInks inks = FindCellInks(sheet.page, layout);
  const GridShape guessed{shape.cell, GuessAlignment(layout, inks, sheet.widths)};
  for (int byte = 0; byte < kCellCount; ++byte) {
    const int advance = sheet.widths[byte];
    if (!inks[byte].empty() && PenInCell(guessed, advance) != PenInCell(shape, advance)) return true;
  }
  return false;
}

// Each pixel is `blank`, with the coverage in its byte number `ink_byte`.
Picture Paint(const Image& page, PictureKind kind, std::initializer_list<std::uint8_t> blank, int ink_byte) {
  Picture picture{page.width, page.height, kind, Bytes(page.pixels.size() * blank.size()), {}};
  std::uint8_t* pixel = picture.pixels.data();
  for (const std::uint8_t coverage : page.pixels) {
    for (std::size_t i = 0; i < blank.size(); ++i) pixel[i] = blank.begin()[i];
    pixel[ink_byte] = coverage;
    pixel += blank.size();
  }
  return picture;
}

Picture RedOnBlack(const Image& page, BmpDepth depth) {
  if (depth == BmpDepth::Bits24) return Paint(page, PictureKind::Rgb, {0, 0, 0}, 0);
  if (depth == BmpDepth::Bits32) return Paint(page, PictureKind::Rgba, {0, 0, 0, 255}, 0);
  Picture picture{page.width, page.height, PictureKind::Indexed, page.pixels, {}};
  for (int red = 0; red < 256; ++red) picture.palette.emplace_back(red, 0, 0);
  return picture;
}

Result<Bytes> EncodeImage(const Image& page, const GridFileOptions& options) {
  if (options.image == ImageFormat::Bmp) return EncodeBmp(RedOnBlack(page, options.depth));
  const Picture white = Paint(page, PictureKind::GreyAlpha, {255, 0}, 1);
  return options.image == ImageFormat::Png ? EncodePng(white) : EncodeTga(white);
}

}  // namespace

Result<std::vector<OutputFile>> EncodeGrid(const Font& font, const std::string& image_name,
                                           const GridFileOptions& options) {
  const std::optional<GridShape>& grid = font.info().grid;
  if (!grid) return MakeError("%s: the font is not laid out as a grid", image_name.c_str());
  const GridShape& shape = *grid;
  const std::optional<Error> too_large =
      CheckPictureSize(std::int64_t{kGridSide} * shape.cell.width, std::int64_t{kGridSide} * shape.cell.height);
  if (too_large) return InFile(image_name, *too_large);
  const Result<Sheet> sheet = DrawCells(font, shape, options);
  if (!sheet) return InFile(image_name, sheet.error());
  Result<Bytes> image = EncodeImage(sheet->page, options);
  if (!image) return InFile(image_name, image.error());

  const std::string_view stem = WithoutExtension(image_name);
  std::vector<OutputFile> files;
  files.push_back({image_name, std::move(*image)});
  GridNotes notes;
  if (options.widths == WidthFormat::Ini) {
    notes.widths = sheet->widths;
  } else {
    files.push_back({Concatenate(stem, ".dat"), EncodeDat(sheet->widths, options.widths == WidthFormat::Word ? 2 : 1)});
  }
  if (font.info().code_page != CodePage()) notes.code_page = font.info().code_page;
  if (NeedsAlignmentNote(*sheet, shape)) notes.align = shape.align;
  if (Bytes ini = EncodeIni(notes); !ini.empty()) files.push_back({Concatenate(stem, ".ini"), std::move(ini)});
  return files;
}

}  // namespace fontbake
