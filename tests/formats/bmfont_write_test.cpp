#include <fontbake/checksum.hpp>
#include <fontbake/save.hpp>

#include "made_files.hpp"

namespace fontbake::test {
namespace {

constexpr FntEncoding kEncodings[] = {FntEncoding::Text, FntEncoding::Xml, FntEncoding::Binary, FntEncoding::Json};

TEST_CASE("a BMFont reads back the same in each encoding and page format") {
  Random random(11);
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    FontParts parts = RandomFontParts(random, {random.Between(2, 6), random.Between(1, 12), true, round >= 12});
    parts.fallback = static_cast<GlyphId>(parts.glyphs.size());
    parts.glyphs.push_back({7, parts.glyphs[1].fill, {}});
    parts.info.code_page = CodePage::Find(round % 4 == 2 || random.OneIn(2) ? "cp1251" : "koi8-r").value_or(CodePage());
    parts.info.padding = random.Between(0, 2);
    const Font font = Require(Font::Make(parts));
    const auto files =
        Require(EncodeBmFont(font, "f.fnt", {kEncodings[round % 4], static_cast<ImageFormat>(round % 3), {}}));
    CHECK(Describe(Reload(files)) == Describe(font));
    CHECK(Require(ListBmFontPages(files[0].bytes)).back() == files.back().name);
    CHECK(files[1].name.size() == files.back().name.size());
  }
}

TEST_CASE("a TGA page whose header has the wrong row order is refused") {
  Random random(16);
  auto files = Require(EncodeBmFont(RandomFont(random), "f.fnt", {FntEncoding::Text, ImageFormat::Tga, {}}));
  files[1].bytes[17] ^= 0x20;
  CheckError(LoadFontFromMemory({{"f.fnt", files[0].bytes.data(), files[0].bytes.size()},
                                 {"f_0.tga", files[1].bytes.data(), files[1].bytes.size()}}),
             {"f_0.tga", "upside down"});
}

TEST_CASE("black art stays black") {
  const FontParts parts = OneGlyphParts(Image{2, 1, PixelKind::Rgba, {0, 0, 0, 255, 0, 0, 0, 0}}, U'.');
  CHECK(Reload(Require(EncodeBmFont(Require(Font::Make(parts)), "f.fnt"))).Find('.')->fill.kind == InkKind::Grey);
}

TEST_CASE("names stay text in each encoding") {
  Random random(12);
  FontParts parts = RandomFontParts(random, {2});
  parts.info.face = "<a href=\"x\" size=9>&amp;\nchar id=1 \xFF";
  const Font font = Require(Font::Make(parts));
  for (const FntEncoding encoding : kEncodings) {
    const Font loaded = Reload(Require(EncodeBmFont(font, "\"é\" <&>.fnt", {encoding, ImageFormat::Png, {}})));
    CHECK(Describe(loaded) == Describe(font));
    CHECK(loaded.info().face == (encoding == FntEncoding::Text ? "<a href_'x' size_9>&amp;_char id_1 _"
                                                               : "<a href=\"x\" size=9>&amp;_char id=1 _"));
  }
}

TEST_CASE("a BMFont matches its checksums, even if its name starts as a checksum does") {
  Random random(17);
  const Font font = RandomFont(random, {2});
  for (const FntEncoding encoding : kEncodings) {
    CAPTURE(static_cast<int>(encoding));
    const auto files = Require(EncodeBmFont(font, "fontbake-demo.fnt", {encoding, ImageFormat::Png, {}}));
    const std::vector<RecordedChecksum> checksums = ReadChecksums(files[0].name, files[0].bytes);
    REQUIRE(checksums.size() == files.size());
    for (std::size_t i = 0; i < files.size(); ++i) CHECK(checksums[i].Matches(files[i].bytes));
  }
}

TEST_CASE("a valid font that an encoding cannot hold is not called bad data") {
  const BmFontFileOptions atlas{FntEncoding::Atlas, ImageFormat::Png, {}};
  Random random(18);
  FontParts parts = RandomFontParts(random, {6, 2});
  const auto check = [&parts](const BmFontFileOptions& options, const char* words) {
    CheckError(EncodeBmFont(Require(Font::Make(parts)), "f.json", options), {words}, ErrorCode::CannotHold);
  };
  check(atlas, "for a distance field");
  parts.info.distance_range = 4;
  parts.pages[0].holds = PageKind::Sdf;
  check({}, "pages of another kind");
  parts.pages[1].holds = PageKind::Sdf;
  check(atlas, "one page");
}

TEST_CASE("a binary BMFont that is cut short is refused") {
  Random random(13);
  const auto files =
      Require(EncodeBmFont(RandomFont(random, {2}), "f.fnt", {FntEncoding::Binary, ImageFormat::Bmp, {}}));
  for (std::size_t size = 3; size < files[0].bytes.size(); ++size) {
    CheckError(ListBmFontPages({files[0].bytes.data(), size}), {"cut short"});
  }
}

TEST_CASE("Flatten gives back the bitmap that a reader split") {
  Random random(14);
  for (const OutlineKind kind : {OutlineKind::Plain, OutlineKind::Baked}) {
    Image page = Image::Blank(8, 8, PixelKind::Rgba);
    for (int i = 0; i < 64; ++i) {
      std::uint8_t* pixel = page.at(i % 8, i / 8);
      pixel[3] = random.OneIn(3) ? 255 : random.Between(1, 254);
      std::fill_n(pixel, 3, random.Between(0, pixel[3]));
    }
    FontParts parts = OneGlyphParts(page, U'x', {-1, 1});
    parts.info.outline_kind = kind;
    const Font font = Reload(Require(EncodeBmFont(Require(Font::Make(parts)), "f.fnt")));
    CHECK((font.has_outline() && font.info().outline_kind == kind));
    const GlyphImage flat = Flatten(font, *font.Find('x'));
    CHECK((flat.offset == Point{-1, 1} && flat.image.pixels == page.pixels));

    const Font again = Reload(Require(EncodeBmFont(font, "f.fnt")));
    CHECK((again.has_outline() && Flatten(again, *again.Find('x')).image.pixels == page.pixels));
  }
}

TEST_CASE("a font with pages of several sizes and kinds is written, and a grey picture stays untinted") {
  Random random(15);
  FontParts parts = RandomFontParts(random, {6, 3});
  const auto page = static_cast<std::uint16_t>(parts.pages.size());
  parts.pages.emplace_back(Image{1, 1, PixelKind::Rgba, {90, 90, 90, 255}});
  parts.Add(0x26AB, {3, {{0, 0, 1, 1}, {}, page, InkKind::Colored}, {}});
  const Font font = Require(Font::Make(parts)), loaded = Reload(Require(EncodeBmFont(font, "f.fnt")));
  CHECK(loaded.Find(0x26AB)->fill.kind == InkKind::Colored);
  for (const auto& [code_point, id] : font.characters()) {
    const GlyphImage before = Flatten(font, font.glyphs()[id]), after = Flatten(loaded, *loaded.Find(code_point));
    CHECK((before.rect() == after.rect() && before.image.pixels == after.image.pixels));
  }
}

}  // namespace
}  // namespace fontbake::test
