#include <fontbake/checksum.hpp>
#include <fontbake/save.hpp>

#include "../file_source.hpp"
#include "../images/page_write.hpp"
#include "../names.hpp"
#include "cells_write.hpp"
#include "widths.hpp"

namespace fontbake {
namespace {

// Returns whether a reader that guesses the alignment from the ink would misplace any glyph. That can happen in a font
// with very few glyphs.
bool NeedsAlignmentNote(const Cells& sheet, const GridShape& shape) {
  const CellLayout layout{shape.cell};
  const CellInks inks = FindCellInks(sheet.page, layout);
  const GridShape guessed{shape.cell, GuessAlignment(layout, inks, sheet.widths)};
  for (int byte = 0; byte < kCellCount; ++byte) {
    const int advance = sheet.widths[byte];
    if (!inks[byte].empty() && PenInCell(guessed, advance) != PenInCell(shape, advance)) return true;
  }
  return false;
}

// Makes a picture in which each pixel is a copy of `blank`, with the coverage in its first byte.
StoredImage Paint(const Image& page, ColorType kind, std::initializer_list<std::uint8_t> blank) {
  StoredImage picture{page.width, page.height, kind, Bytes(page.pixels.size() * blank.size()), {}};
  std::uint8_t* pixel = picture.pixels.data();
  for (const std::uint8_t coverage : page.pixels) {
    for (std::size_t i = 0; i < blank.size(); ++i) pixel[i] = blank.begin()[i];
    pixel[0] = coverage;
    pixel += blank.size();
  }
  return picture;
}

StoredImage RedOnBlack(const Image& page, BmpDepth depth) {
  if (depth == BmpDepth::Bits24) return Paint(page, ColorType::Rgb, {0, 0, 0});
  if (depth == BmpDepth::Bits32) return Paint(page, ColorType::Rgba, {0, 0, 0, 255});
  StoredImage picture{page.width, page.height, ColorType::Indexed, page.pixels, {}};
  for (int red = 0; red < 256; ++red) picture.palette.emplace_back(red, 0, 0);
  return picture;
}

}  // namespace

Result<std::vector<OutputFile>> EncodeGrid(const Font& font, const std::string& image_name,
                                           const GridFileOptions& options) {
  const std::optional<GridShape>& grid = font.info().grid;
  if (!grid) return MakeError(ErrorCode::CannotHold, "%s: the font is not laid out as a grid", image_name.c_str());
  const GridShape& shape = *grid;
  const Result<Cells> sheet = DrawCells(font, shape, PixelKind::Coverage, options.widths == WidthFormat::Byte);
  if (!sheet) return InFile(image_name, sheet.error());
  const Image& page = sheet->page;
  const StoredImage picture = options.image != ImageFormat::Bmp ? WhiteWithAlpha(page)
                              : options.white_ink
                                  ? StoredImage{page.width, page.height, ColorType::Grey, page.pixels, {}}
                                  : RedOnBlack(page, options.depth);
  Result<Bytes> image = EncodeImage(picture, options.image);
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
  AddImageChecksums(picture, files.size() > 1 ? std::optional<ByteView>(files[1].bytes) : std::nullopt, files[0].bytes);
  if (font.info().code_page != CodePage()) notes.code_page = font.info().code_page;
  if (NeedsAlignmentNote(*sheet, shape)) notes.align = shape.align;
  if (Bytes ini = EncodeIni(notes); !ini.empty()) files.push_back({Concatenate(stem, ".ini"), std::move(ini)});
  return files;
}

}  // namespace fontbake
