#include <algorithm>

#include "../grid/cells.hpp"
#include "../images/checks.hpp"
#include "../images/coverage.hpp"
#include "../little_endian.hpp"
#include "../load_one.hpp"
#include "bff.hpp"

namespace fontbake {
namespace bff {
namespace {

// CBFG's loader treats 32-bit pixels as premultiplied. Files with straight colours exist too. A channel that is greater
// than its alpha shows that a file is one of those.
void UndoPremultiplying(Bytes& pixels) {
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (pixels[i] > pixels[i | 3]) return;
  }
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (const int alpha = pixels[i | 3]; i % 4 != 3 && alpha != 0) pixels[i] = (pixels[i] * 255 + alpha / 2) / alpha;
  }
}

// CBFG writes 32 bits as white with alpha, and 24 bits as one colour on a background. Other tools write colour art.
Image PageOf(StoredImage&& picture, std::optional<InkChannel> channel, Rect space) {
  if (picture.kind == ColorType::Grey) channel = channel.value_or(InkChannel::Red);
  if (!channel && picture.kind == ColorType::Rgba) {
    Image page{picture.width, picture.height, PixelKind::Rgba, picture.pixels};
    UndoPremultiplying(page.pixels);
    if (KindOfInk(page, page.bounds()) != InkKind::White && page.alpha(space.x, space.y) == 0) return page;
  }
  return ToCoverage(std::move(picture), channel, space);
}

Result<Font> Assemble(const std::string& path, ByteView file, const LoadOptions& options) {
  if (std::optional<Error> error = RejectGridOptions(options)) return std::move(*error);
  if (file.size >= 2 && !Is(file)) return MakeError("not a .bff: it does not start with BF F2");
  if (file.size < kPixelsAt) return CutShort(".bff");
  const auto size_at = [&file](int index) { return static_cast<int>(ReadLittle(file.data + kSizesAt + 4 * index, 4)); };
  const Size image{size_at(0), size_at(1)}, cell{size_at(2), size_at(3)};
  if (std::optional<Error> error = CheckImageSize(image.width, image.height)) return std::move(*error);
  if (std::optional<Error> error = CheckCellFits(cell, image)) return std::move(*error);
  const int bits = file.data[kBitsAt];
  if (bits != 8 && bits != 24 && bits != 32) return MakeError("%d bits a pixel, where a .bff has 8, 24 or 32", bits);
  const std::size_t pixel_bytes = static_cast<std::size_t>(image.width) * image.height * (bits / 8);
  if (file.size - kPixelsAt < pixel_bytes) return CutShort(".bff");

  const CellLayout layout{cell, image.width / cell.width, file.data[kFirstByteAt]};
  const Rect bounds{0, 0, image.width, image.height};
  const Rect space = layout.first_byte <= ' ' ? Intersect(layout.CellOf(' '), bounds) : Rect{};
  const std::uint8_t* pixels = file.data + kPixelsAt;
  FontParts parts;
  parts.pages.emplace_back(
      PageOf({image.width, image.height, static_cast<ColorType>(bits / 8), Bytes(pixels, pixels + pixel_bytes), {}},
             options.channel, space.empty() ? bounds : space));
  parts.info.files.push_back(path);
  parts.info.format = FileFormat::Bff;
  parts.info.grid = GridShape{cell, CellAlign::Left};
  parts.info.code_page = options.code_page.value_or(CodePage());
  Widths widths;
  std::copy_n(file.data + kWidthsAt, kCellCount, widths.begin());
  for (const std::size_t at : FindChecksumBytes(file)) widths[at - kWidthsAt] = 0;
  SliceCells(layout, FindCellInks(parts.pages[0], layout), widths, parts);
  for (Glyph& glyph : parts.glyphs) glyph.fill.kind = KindOfInk(parts.pages[0], glyph.fill.rect);
  return Font::Make(std::move(parts));
}

}  // namespace

bool Is(ByteView file) { return file.size >= 2 && ReadLittle(file.data, 2) == kSignature; }

std::vector<std::size_t> FindChecksumBytes(ByteView file) {
  if (file.size < kPixelsAt || file.data[kFirstByteAt] != 0) return {};
  // Each of the first two rows of cells is a sixteenth of our pixels, whatever their depth.
  const std::size_t cell_rows = ReadLittle(file.data + kSizesAt + 12, 4),
                    row_bytes = (file.size - kPixelsAt) / kGridSide;
  if (cell_rows == 0 || cell_rows > row_bytes) return {};
  const std::size_t pitch = row_bytes / cell_rows, cell_bytes = pitch / kGridSide,
                    step = file.data[kBitsAt] == 32 ? 4 : 1;
  std::vector<std::size_t> places;
  for (std::size_t byte = 0; byte < ' ' && places.size() < 4; ++byte) {
    const std::uint8_t* cell = file.data + kPixelsAt + byte / kGridSide * row_bytes + byte % kGridSide * cell_bytes;
    unsigned ink = 0;
    for (std::size_t y = 0; y < cell_rows; ++y) {
      for (std::size_t x = step - 1; x < cell_bytes; x += step) ink |= cell[y * pitch + x];
    }
    if (ink == 0 && !IsLayoutByte(static_cast<int>(byte))) places.push_back(kWidthsAt + byte);
  }
  if (places.size() < 4) places.clear();
  return places;
}

Result<Font> Read(const FileSource& /*source*/, const std::string& path, ByteView file, const LoadOptions& options) {
  return InFile(path, Assemble(path, file, options));
}

}  // namespace bff

Result<Font> LoadBff(const std::string& path, const LoadOptions& options) {
  return LoadWith(bff::Read, ".bff", DiskFiles(), path, options);
}

Result<Font> LoadBffFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  return LoadWith(bff::Read, ".bff", MemoryFiles(files, count), options);
}

}  // namespace fontbake
