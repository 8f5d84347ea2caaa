#include "made_files.hpp"

namespace fontbake::test {
namespace {

using Pixels = std::vector<std::uint32_t>;
constexpr std::uint32_t kR = 0xFFFF0000, kG = 0xFF00FF00, kB = 0xFF0000FF;

Pixels Decode(const Bytes& file) {
  const StoredImage picture = Require(DecodeImage(file));
  Pixels pixels;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) pixels.push_back(picture.color(x, y).argb());
  }
  return pixels;
}

// In each encoding, the top row is red, green, blue, and the bottom row is blue, blue, red.
std::vector<BmpParts> Encodings() {
  const Pixels palette{0xFF0000, 0xFF00, 0xFF};
  const Bytes indices{2, 2, 0, 0, 0, 1, 2, 0};
  std::vector<BmpParts> all{
      {3, 2, 2, {0xA0, 0, 0, 0, 0x18, 0, 0, 0}, palette},
      {3, 2, 4, {0x22, 0, 0, 0, 0x01, 0x20, 0, 0}, palette},
      {3, -2, 8, {0, 1, 2, 0, 2, 2, 0, 0}, palette},
      {3, 2, 8, {2, 2, 0, 0, 0, 3, 0, 1, 2, 0}, palette, 1},
      {3, 2, 8, {2, 2, 0, 2, 0, 0, 9, 0, 0, 0, 0, 2, 1, 0, 1, 1, 1, 2}, palette, 1},
      {3, 2, 4, {0, 3, 0x22, 0, 0, 0, 2, 0x01, 1, 0x20}, palette, 2},
      {3, 2, 16, {31, 0, 31, 0, 0, 0x7C, 0, 0, 0, 0x7C, 0xE0, 3, 31, 0, 0, 0}, {}},
      {3, 2, 16, {31, 0, 31, 0, 0, 0xF8, 0, 0, 0, 0xF8, 0xE0, 7, 31, 0, 0, 0}, {0xF800, 0x7E0, 31}, 3},
      {3, 2, 24, {255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0, 0}, {}},
      {3, 2, 32, {255, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0}, {}}};
  for (const int header_bytes : {12, 16, 40, 64, 108, 124}) all.push_back({3, 2, 8, indices, palette, 0, header_bytes});
  return all;
}

}  // namespace

TEST_CASE("every BMP encoding gives the same picture, and is refused when cut short anywhere") {
  for (const BmpParts& parts : Encodings()) {
    INFO(parts.bits, " bits, compression ", parts.compression, ", header ", parts.header_bytes);
    const Bytes file = MakeBmp(parts);
    CHECK(Decode(file) == Pixels{kR, kG, kB, kB, kB, kR});
    for (auto end = file.begin(); end != file.end(); ++end) CHECK_FALSE(DecodeImage(Bytes(file.begin(), end)));
  }
}

TEST_CASE("one bit a pixel, alpha masks and wide masks") {
  CHECK(Decode(MakeBmp({3, 1, 1, {0xA0, 0, 0, 0}, {0xFF, 0xFF00}})) == Pixels{kG, kB, kG});
  CHECK(Decode(MakeBmp({1, 1, 32, {1, 2, 3, 4}, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}, 3, 124})) == Pixels{0x04010203});
  CHECK(Decode(MakeBmp({1, 1, 16, {0x21, 0x43, 0, 0}, {0xF00, 0xF0, 0xF, 0xF000}, 6})) == Pixels{0x44332211});
  CHECK(Decode(MakeBmp({1, 1, 32, {255, 255, 255, 255}, {0xFFFFFFFF, 0, 0}, 3})) == Pixels{kR});
}

TEST_CASE("a BMP header that promises more than the file holds is refused") {
  CheckError(DecodeBmp(MakeBmp({8192, 8192, 32, Bytes(64), {}})), {"cut short"});
  CheckError(DecodeBmp(MakeBmp({8192, 8192, 8, {0, 1}, {0}, 1})), {"cut short"});
  CheckError(DecodeBmp(MakeBmp({16385, 1, 8, Bytes(16388), {0}})), {"16385", "limit"});
  CheckError(DecodeBmp(MakeBmp({1, INT32_MIN, 8, Bytes(4), {0}})), {"limit"});
  CheckError(DecodeBmp(MakeBmp({1, 1, 24, Bytes(4), {}, 4})), {"compression 4"});
}

TEST_CASE("a damaged BMP gives an error or a whole picture") {
  Random random(1);
  for (const BmpParts& parts : Encodings()) {
    for (int round = 0; round < 300; ++round) {
      Bytes file = MakeBmp(parts);
      for (int i = 0; i < 2; ++i) file[random.Between(2, static_cast<int>(file.size()) - 1)] = random.Byte();
      const Result<StoredImage> p = DecodeBmp(file);
      CHECK(
          (p ? p->pixels.size() == std::size_t{1} * p->width * p->height * p->channels() : !p.error().message.empty()));
    }
  }
}

TEST_CASE("TGA and PNG") {
  Bytes tga{0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 1, 0, 24, 0, 0x81, 0, 0, 255, 0, 255, 0, 0};
  Bytes png{0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 'I', 'H', 'D', 'R', 0, 0, 32, 0, 0, 0, 32, 0, 8, 6};
  png.resize(64);
#ifdef FONTBAKE_READ_PNG
  CHECK(Decode(tga) == Pixels{kR, kR, kB});
  Put(tga, 12, 0x20002000);
  CheckError(DecodeImage(tga), {"TGA", "cut short"});
  CheckError(DecodeImage(png), {"PNG", "cut short"});
#else
  CheckError(DecodeImage(tga), {"TGA", "FONTBAKE_READ_PNG"});
  CheckError(DecodeImage(png), {"PNG", "FONTBAKE_READ_PNG"});
#endif
  CheckError(DecodeImage(Bytes(100, 'x')), {"not a BMP, PNG or TGA"});
}

}  // namespace fontbake::test
