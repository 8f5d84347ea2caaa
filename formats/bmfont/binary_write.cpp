#include "../little_endian.hpp"
#include "binary.hpp"
#include "charsets.hpp"

namespace fontbake::fnt {
namespace {

struct BlockWriter {
  void Number(Width width, int value) {
    const int most = width == Width::U8 ? 0xFF : 0xFFFF;
    fits = fits && (width < Width::U8 || (value >= 0 && value <= most));
    AppendLittle(block, static_cast<unsigned>(value), BytesOf(width));
  }

  void Flags(std::initializer_list<int*> flags) {
    int byte = 0, bit = 0x100;
    for (const int* flag : flags) {
      bit >>= 1;
      if (flag != nullptr && *flag != 0) byte |= bit;
    }
    Number(Width::U8, byte);
  }

  void Text(const std::string& text) { block.insert(block.end(), text.c_str(), text.c_str() + text.size() + 1); }

  void EndBlock(Block type) {
    if (block.empty()) return;
    file.push_back(static_cast<std::uint8_t>(type));
    AppendLittle(file, block.size(), 4);
    file.insert(file.end(), block.begin(), block.end());
    block.clear();
  }

  Bytes file, block;
  bool fits = true;
};

}  // namespace

Result<Bytes> WriteBinary(const Descriptor& descriptor) {
  Header header = descriptor.header;
  if (header.distance_range != 0) {
    return MakeError(ErrorCode::NotInBinary, "the binary encoding cannot record a distance field");
  }
  BlockWriter writer;
  writer.file.assign(kBinarySignature.begin(), kBinarySignature.end());
  writer.file.push_back(kBinaryVersion);
  const Charset* known = FindCharset(header.charset);
  int charset = known != nullptr ? known->number : 0;
  TransferInfo(writer, header, charset);
  writer.Text(header.face);
  // Other loaders stop at the end of the face's name, so they never see the checksums.
  for (const std::string& checksum : header.checksums) writer.Text(checksum);
  writer.EndBlock(Block::Info);
  Transfer(writer, header);
  writer.EndBlock(Block::Common);
  for (const std::string& page : descriptor.pages) writer.Text(page);
  writer.EndBlock(Block::Pages);
  for (Char record : descriptor.chars) Transfer(writer, record);
  writer.EndBlock(Block::Chars);
  for (Kerning record : descriptor.kernings) Transfer(writer, record);
  writer.EndBlock(Block::Kernings);
  if (!writer.fits) {
    return MakeError(ErrorCode::NotInBinary,
                     "the binary encoding holds no negative baseline, and no padding, spacing or outline over 255");
  }
  return std::move(writer.file);
}

}  // namespace fontbake::fnt
