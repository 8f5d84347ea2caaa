#include <fontbake/save.hpp>

#include "made_files.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#include <stb_image.h>

namespace fontbake::test {
namespace {

using Files = std::vector<OutputFile>;

// The font has an H and about `count` other glyphs. Their ink may be anywhere in their cells, even at the edges.
FontParts RandomGrid(Random& random, CellAlign align, CodePage code_page, int count) {
  const Size cell{random.Between(3, 9), random.Between(3, 9)};
  FontParts parts;
  parts.info.grid = GridShape{cell, align};
  parts.info.code_page = code_page;
  parts.line_height = cell.height;
  Image page = Image::Blank(16 * cell.width, 16 * cell.height);
  const int pitch = random.OneIn(3) ? random.Between(1, cell.width) : 0;
  for (int byte = '!'; byte < 256; ++byte) {
    if (byte != 'H' && (!code_page.IsPrintable(byte) || random.Between(1, 224) > count)) continue;
    const int advance = pitch != 0 ? pitch : random.Between(0, cell.width + 3);
    const Point at{random.Between(0, cell.width - 1), random.Between(0, cell.height - 1)};
    const Rect rect{byte % 16 * cell.width + at.x, byte / 16 * cell.height + at.y, random.Between(1, cell.width - at.x),
                    random.Between(1, cell.height - at.y)};
    for (int i = 0; i < rect.width * rect.height; ++i) {
      *page.at(rect.x + i % rect.width, rect.y + i / rect.width) = random.Between(1, 255);
    }
    const int pen = align == CellAlign::Left ? 0 : (cell.width - advance + 100) / 2 - 50;
    parts.Add(code_page.ToUnicode(byte), {advance, {rect, {at.x - pen, at.y}}, {}});
    if (byte == 'H') parts.baseline = at.y + rect.height;
  }
  parts.pages.emplace_back(std::move(page));
  parts.Add(U' ', {2, {}, {}});
  return parts;
}

}  // namespace

TEST_CASE("write then read gives the same font") {
  Random random(2);
  for (const std::string& name : CodePageNames()) {
    const CodePage code_page = CodePage::Find(name).value();
    for (int round = 0; round < 30; ++round) {
      const int image = round % 5;
      const GridFileOptions options{image < 3 ? ImageFormat::Bmp : static_cast<ImageFormat>(image - 2),
                                    image == 0   ? BmpDepth::Bits8
                                    : image == 1 ? BmpDepth::Bits24
                                                 : BmpDepth::Bits32,
                                    static_cast<WidthFormat>(round % 3)};
      const auto align = static_cast<CellAlign>(round % 2);
      const Font font = Require(Font::Make(RandomGrid(random, align, code_page, random.OneIn(2) ? 2 : 224)));
      INFO(code_page.number(), " round ", round);
      CHECK(Describe(Reload(Require(EncodeGrid(font, "f.img", options)))) == Describe(font));
    }
  }
}

TEST_CASE("a .bff reads back the same") {
  Random random(15);
  for (int round = 0; round < 20; ++round) {
    const Font font = Require(Font::Make(RandomGrid(random, CellAlign::Left, {}, 200)));
    CHECK(Describe(Reload({{"f.bff", Require(EncodeBff(font))}})) == Describe(font));
  }
}

TEST_CASE("the default is exactly the classic pair") {
  const Sheet sheet = SmallSheet();
  const Files files = Require(EncodeGrid(Require(sheet.Load()), "a.b.bmp"));
  REQUIRE(files.size() == 2);
  CHECK(files[1].name == "a.b.dat");
  CHECK(files[1].bytes == sheet.widths);
  BmpParts parts{128, 160, 8, {}, {}};
  for (unsigned i = 0; i < 256; ++i) parts.table.push_back(i << 16);
  for (int y = 159; y >= 0; --y)
    parts.data.insert(parts.data.end(), sheet.coverage.at(0, y), sheet.coverage.at(128, y));
  Bytes expected = MakeBmp(parts);
  Put(expected, 34, 128 * 160);
  for (const int at : {38, 42}) Put(expected, at, 2835);
  Put(expected, 46, 256);
  std::copy_n(&files[0].bytes[6], 4, &expected[6]);  // The reserved fields hold the checksums.
  CHECK(files[0].bytes == expected);
}

TEST_CASE("stb_image and our readers see what we wrote, and ours refuse any part of it") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    StoredImage picture{1 + round % 4, 3, static_cast<ColorType>(round % 5), {}, {}};
    for (int i = 0; i < picture.width * 3 * picture.channels(); ++i) picture.pixels.push_back(random.Byte());
    for (int i = 0; i < 256; ++i) picture.palette.push_back(random.OpaqueColor());
    const Bytes bmp = EncodeBmp(picture);
    StoredImage by_stb;
    stbi_uc* rgba =
        stbi_load_from_memory(bmp.data(), static_cast<int>(bmp.size()), &by_stb.width, &by_stb.height, nullptr, 4);
    REQUIRE(rgba != nullptr);
    by_stb.pixels.assign(rgba, rgba + 4 * by_stb.width * by_stb.height);
    stbi_image_free(rgba);
    std::vector<StoredImage> decoded{by_stb};
    for (const Bytes& file : {bmp, Require(EncodePng(picture)), Require(EncodeTga(picture))}) {
      decoded.push_back(Require(DecodeImage(file)));
      for (auto end = file.begin(); end != file.end(); ++end) CHECK_FALSE(DecodeImage(Bytes(file.begin(), end)));
    }
    for (const StoredImage& read : decoded) {
      REQUIRE(Size{read.width, read.height} == Size{picture.width, 3});
      for (int i = 0; i < picture.width * 3; ++i) CHECK(read.color(i / 3, i % 3) == picture.color(i / 3, i % 3));
    }
  }
}

TEST_CASE("a blank glyph survives beside a blank control character") {
  FontParts parts = Require(SmallSheet().Load()).parts();
  for (const char32_t c : {U'\0', U'x'}) parts.Add(c, {4, {}, {}});
  CHECK(Reload(Require(EncodeGrid(Require(Font::Make(parts)), "f.bmp"))).Find('x') != nullptr);
}

TEST_CASE("what a grid cannot hold is refused") {
  FontParts parts = Require(SmallSheet(CellAlign::Left).Load()).parts();
  const auto encode = [&parts](WidthFormat widths) {
    return EncodeGrid(Require(Font::Make(parts)), "f.bmp", {ImageFormat::Bmp, BmpDepth::Bits8, widths});
  };
  Glyph& h = parts.glyphs[1];
  h.advance = 300;
  CheckError(encode(WidthFormat::Byte), {"f.bmp", "U+0048"}, ErrorCode::AdvancePastByte);
  CHECK(Reload(Require(encode(WidthFormat::Word))).Find('H')->advance == 300);
  h.fill.offset.x = -1;
  CheckError(encode(WidthFormat::Word), {"U+0048", "out of its cell"});
  parts.characters[1].code_point = 0x416;
  CheckError(encode(WidthFormat::Word), {"U+0416", "cp1252"});
  parts.info.grid.reset();
  CheckError(encode(WidthFormat::Word), {"not laid out as a grid"});
}

}  // namespace fontbake::test
