#include <algorithm>

#include "../images/checks.hpp"
#include "../little_endian.hpp"
#include "binary.hpp"
#include "builder.hpp"

namespace fontbake::fnt {
namespace {

// A BlockReader returns zeros past the end of its block, and remembers that it went past.
class BlockReader {
 public:
  explicit BlockReader(ByteView block) : at_(block.data), end_(block.data + block.size) {}

  std::size_t left() const { return end_ - at_; }
  bool overran() const { return overran_; }

  void Number(Width width, int& value) {
    const int count = BytesOf(width);
    overran_ = overran_ || left() < static_cast<std::size_t>(count);
    const std::uint32_t bits = overran_ ? 0 : ReadLittle(at_, count);
    value = width == Width::I16 ? static_cast<std::int16_t>(bits) : static_cast<int>(bits);
    at_ = overran_ ? end_ : at_ + count;
  }

  void Flags(std::initializer_list<int*> flags) {
    int byte = 0, bit = 8;
    Number(Width::U8, byte);
    for (int* flag : flags) {
      --bit;
      if (flag != nullptr) *flag = byte >> bit & 1;
    }
  }

  std::string Text() {
    const std::uint8_t* nul = std::find(at_, end_, 0);
    std::string text(at_, nul);
    at_ = nul == end_ ? nul : nul + 1;
    return text;
  }

 private:
  const std::uint8_t *at_, *end_;
  bool overran_ = false;
};

std::optional<Error> ReadBlock(Block type, BlockReader& block, Descriptor& descriptor) {
  auto& [header, pages, chars, kernings] = descriptor;
  std::optional<Error> error =
      CheckCounts(0, chars.size() + (type == Block::Chars ? block.left() / kCharBytes : 0),
                  kernings.size() + (type == Block::Kernings ? block.left() / kKerningBytes : 0));
  if (type == Block::Info) {
    int charset = 0;
    TransferInfo(block, header, charset);
    header.face = block.Text();
    header.charset = std::to_string(charset);
  }
  if (type == Block::Common) Transfer(block, header);
  while (type == Block::Pages && block.left() > 0 && !error) {
    pages.push_back(block.Text());
    error = CheckCounts(pages.size(), 0, 0);
  }
  while (type == Block::Chars && block.left() > 0 && !error) Transfer(block, chars.emplace_back());
  while (type == Block::Kernings && block.left() > 0 && !error) Transfer(block, kernings.emplace_back());
  return error;
}

}  // namespace

Result<Descriptor> ParseBinary(ByteView file) {
  const Error cut_short = CutShort("binary BMFont");
  std::size_t at = kBinarySignature.size() + 1;
  if (file.size < at) return cut_short;
  if (const int version = file.data[at - 1]; version != kBinaryVersion) {
    return MakeError("a binary BMFont of version %d, where only 3 is read; save it again as text", version);
  }
  Descriptor descriptor;
  while (at < file.size) {
    if (file.size - at < kBlockHeaderBytes) return cut_short;
    const auto type = static_cast<Block>(file.data[at]);
    const std::size_t size = ReadLittle(file.data + at + 1, 4);
    at += kBlockHeaderBytes;
    if (size > file.size - at) return cut_short;
    BlockReader block({file.data + at, size});
    if (std::optional<Error> error = ReadBlock(type, block, descriptor)) return std::move(*error);
    if (block.overran()) return MakeError("block %d ends in the middle of a record", static_cast<int>(type));
    at += size;
  }
  if (descriptor.chars.empty()) return cut_short;
  return descriptor;
}

}  // namespace fontbake::fnt
