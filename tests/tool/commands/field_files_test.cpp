// Distance fields of each kind, through each file that can hold one.
#include <algorithm>
#include <cmath>
#include <random>

#include <fontbake/distance_field.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/strings.hpp"
#include "harness.hpp"
#include "tests/formats/made_files.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

using tool::Concat;

constexpr Length kAdvance = Length::From64ths(9 * 64 + 45), kKerning = Length::From64ths(-64 - 45);

// Three glyphs of noise, each on a page of its own. Where there is a true distance, some of it is 0.
FontParts NoiseField(PageKind kind) {
  std::mt19937 random(1);
  FontParts parts;
  parts.line_height = 14;
  parts.baseline = 11;
  parts.info.size = 13;
  parts.info.distance_range = 5;
  for (const char32_t c : {U'A', U'B', U'C'}) {
    Image image = Image::Blank(5 + static_cast<int>(c % 4), 9, PixelKindOf(kind));
    for (std::uint8_t& value : image.pixels) value = static_cast<std::uint8_t>(1 + random() % 250);
    for (std::size_t i = 3; kind != PageKind::Sdf && i < image.pixels.size(); i += 4) {
      image.pixels[i] = kind == PageKind::Msdf ? 255 : i % 3 == 0 ? 0 : image.pixels[i];
    }
    parts.Add(c, {kAdvance, {image.bounds(), {-2, 3}, static_cast<std::uint16_t>(parts.pages.size())}, {}});
    parts.pages.emplace_back(std::move(image), kind);
  }
  parts.kerning.push_back({0, 1, kKerning});
  return parts;
}

std::string Save(const Scratch& scratch, const FontParts& parts) {
  return scratch.Write("in.fbf", Require(EncodeFbf(Require(Font::Make(parts)))));
}

void CheckSameField(const Font& made, const Font& back) {
  CHECK(back.info().distance_range == made.info().distance_range);
  CHECK(back.info().size == made.info().size);
  CHECK(back.line_height() == made.line_height());
  CHECK(back.baseline() == made.baseline());
  for (const char32_t c : {U'A', U'B', U'C'}) {
    const Ink &before = made.Find(c)->fill, &after = back.Find(c)->fill;
    CHECK(back.pages()[after.page].holds == made.pages()[before.page].holds);
    CHECK(after.offset == before.offset);
    CHECK(Crop(back.pages()[after.page], after.rect).pixels == Crop(made.pages()[before.page], before.rect).pixels);
  }
}

// As msdf-atlas-gen writes it, at 10 pixels to the em. The glyph's 8 x 8 pixels start at 1, 2 in the image, and are
// drawn from 1.25 left of the pen and 6.75 above the baseline.
std::string AtlasJson(const std::string& settings, bool from_top = false) {
  return Concat(R"({"atlas":{)", settings, R"(,"size":10,"width":12,"height":12,"yOrigin":")",
                from_top ? "top" : "bottom", R"("},"metrics":{"emSize":1,"lineHeight":1.2,"ascender":)",
                from_top ? "-0.9" : "0.9",
                R"(},"glyphs":[{"unicode":32,"advance":0.25},{"unicode":65,"advance":7.25e-1,)",
                from_top ? R"("planeBounds":{"left":-0.075,"top":-0.625,"right":0.625,"bottom":0.075},)"
                           R"("atlasBounds":{"left":1.5,"top":2.5,"right":8.5,"bottom":9.5})"
                         : R"("planeBounds":{"left":-0.075,"bottom":-0.075,"right":0.625,"top":0.625},)"
                           R"("atlasBounds":{"left":1.5,"bottom":2.5,"right":8.5,"top":9.5})",
                R"(}],"kerning":[{"unicode1":65,"unicode2":65,"advance":-0.05}]})");
}

constexpr const char* kMsdf = R"("type":"msdf","distanceRange":8)";

// Red is the distance from an upright edge 3 pixels right of the pen, and green that from a level one 2 above the
// baseline.
Result<Font> LoadAtlas(const std::string& json, double outer = -4, double inner = 4, int side = 12) {
  StoredImage picture{side, side, ColorType::Rgb, {}, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      for (const double distance : {(x - 1 + 0.5 - 1.25) - 3, (y - 2 + 0.5 - 6.75) + 2, 0.0}) {
        picture.pixels.push_back(
            static_cast<std::uint8_t>(std::lround(255 * std::clamp((distance - outer) / (inner - outer), 0.0, 1.0))));
      }
    }
  }
  if (Has(json, "softmask"))
    picture = {side,
               side,
               ColorType::Grey,
               {picture.pixels.begin(), picture.pixels.begin() + std::ptrdiff_t{side} * side},
               {}};
  const Bytes png = Require(EncodePng(picture));
  return LoadFontFromMemory({{"art/f.json", json.data(), json.size()}, {"art/f.png", png.data(), png.size()}});
}

std::string With(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

}  // namespace

TEST_CASE("field files: each keeps the kind and the bytes, and JSON keeps fractions") {
  const std::vector<Words> outputs = {
      {"o.fnt"}, {"o.xml"}, {"o.json"}, {"o.fnt", "--fnt", "json"}, {"o.json", "--fnt", "atlas"}};
  for (const PageKind kind : {PageKind::Sdf, PageKind::Msdf, PageKind::Mtsdf}) {
    const Font made = Require(Font::Make(NoiseField(kind)));
    for (const Words& output : outputs) {
      for (const char* image : {"png", "bmp", "tga"}) {
        INFO(static_cast<int>(kind), " ", output.back(), " ", image);
        const Scratch scratch;
        Words words{"convert", Save(scratch, made.parts()), "--image", image, "--padding", "1",
                    "-o",      scratch.Path(output[0])};
        words.insert(words.end(), output.begin() + 1, output.end());
        const bool is_whole = output.back() == "o.fnt" || output.back() == "o.xml";
        const tool::Response response = Succeed(words);
        CHECK(Has(response.messages, "cannot hold fractions") == is_whole);
        CHECK(Has(response.output + response.messages, "PixiJS draws wrongly") ==
              (kind == PageKind::Mtsdf && output[0] == "o.xml"));
        Succeed({"convert", scratch.Path(output[0]), "-o", scratch.Path("back.fbf"), "--strict"});
        const Font back = Require(LoadFont(scratch.Path("back.fbf")));
        CheckSameField(made, back);
        CHECK(back.Find('A')->advance == (is_whole ? 10 : kAdvance));
        CHECK(back.GlyphKerning(back.IdOf('A'), back.IdOf('B')) == (is_whole ? -2 : kKerning));
      }
    }
    const std::vector<OutputFile> files = Require(EncodeBmFont(made, "f.fnt"));
    std::vector<MemoryFile> in_memory;
    in_memory.reserve(files.size());
    for (const OutputFile& file : files) in_memory.push_back({file.name.c_str(), file.bytes.data(), file.bytes.size()});
    CheckSameField(made, Require(LoadFontFromMemory(in_memory.data(), in_memory.size())));
  }
}

TEST_CASE("field files: inspect names the kind and the range, and shows fractions") {
  const Scratch scratch;
  const std::string font = Save(scratch, NoiseField(PageKind::Mtsdf));
  const std::string text = Succeed({"inspect", font}).output;
  CHECK(Has(text, "mtsdf, over a range of 5 px"));
  CHECK(Has(text, "9.70 px"));
  CHECK(Has(Succeed({"inspect", font, "--json"}).output, "\"distance_range\": 5"));
}

TEST_CASE("field files: only a .fbf holds pictures beside a field") {
  const Scratch scratch;
  FontParts parts = NoiseField(PageKind::Msdf);
  parts.pages[2].holds = PageKind::Rgba;
  const std::string font = Save(scratch, parts);
  ExpectRefusal(1, "cannot hold pictures", {"convert", font, "-o", scratch.Path("o.xml"), "--strict"});
  CheckError(EncodeBmFont(Require(Font::Make(parts)), "o.fnt"), {".fbf"});
  Succeed({"convert", font, "-o", scratch.Path("o.xml"), "--chars", "65,66"});
  Succeed({"convert", font, "-o", scratch.Path("o.fbf")});
  CheckSameField(Require(Font::Make(parts)), Require(LoadFont(scratch.Path("o.fbf"))));
}

TEST_CASE("field files: an atlas is one field on one page, and replaces only its own image") {
  const Scratch scratch;
  const std::string font = Save(scratch, NoiseField(PageKind::Msdf)), out = scratch.Path("o.json");
  ExpectRefusal(2, "is for a distance field", {kSerif, "--size", "9", "-o", out, "--fnt", "atlas"});
  ExpectRefusal(1, "one page", {"convert", font, "-o", out, "--fnt", "atlas", "--max-page", "12"});
  scratch.Write("art.png", "a drawing");
  ExpectRefusal(1, "art.png would be overwritten", {"convert", font, "-o", scratch.Path("art.json"), "--fnt", "atlas"});
  Succeed({"convert", font, "-o", out, "--fnt", "atlas"});
  Succeed({"convert", font, "-o", out, "--fnt", "atlas", "--chars", "65"});
  CHECK(scratch.Names() == Words{"art.png", "in.fbf", "o.json", "o.png"});
}

TEST_CASE("field files: an atlas's edges stay where they were, for any origin and range") {
  const struct {
    const char* settings;
    double outer, inner;
    int range;
  } cases[] = {{kMsdf, -4, 4, 8},
               {R"("type":"msdf","distanceRange":7.5)", -3.75, 3.75, 7},
               {R"("type":"msdf","distanceRange":10,"distanceRangeMiddle":-1)", -6, 4, 12}};
  for (const auto& each : cases) {
    for (const bool from_top : {false, true}) {
      INFO(each.settings, " ", from_top);
      const Font font = Require(LoadAtlas(AtlasJson(each.settings, from_top), each.outer, each.inner));
      CHECK(font.info().format == FileFormat::FntAtlas);
      REQUIRE(font.info().distance_range == each.range);
      CHECK((font.line_height() == 12 && font.baseline() == 9 && font.info().size == 10));
      CHECK(font.Find('A')->advance == Length::From64ths(7 * 64 + 16));
      CHECK(font.GlyphKerning(font.IdOf('A'), font.IdOf('A')) == Length::From64ths(-32));
      const Ink& ink = font.Find('A')->fill;
      REQUIRE(ink.rect == Rect{1, 2, 8, 8});
      for (const int i : {3, 4, 5}) {
        const Color color = font.pages()[0].color(1 + i, 2 + i);
        CHECK(std::abs((color.r / 255.0 - 0.5) * each.range - (ink.offset.x + i + 0.5 - 3)) < 0.05);
        CHECK(std::abs((color.g / 255.0 - 0.5) * each.range - (ink.offset.y + i + 0.5 - 7)) < 0.05);
      }
    }
  }
  CHECK(Require(LoadAtlas(AtlasJson(R"("type":"psdf","distanceRange":8)"))).pages()[0].holds == PageKind::Sdf);
  CHECK(Require(LoadAtlas(AtlasJson(R"("type":"softmask")"))).info().distance_range == 0);
}

TEST_CASE("field files: what is wrong with an atlas is named") {
  const std::string json = AtlasJson(kMsdf);
  CheckError(LoadAtlas(With(json, "\"unicode\":65", "\"index\":36")), {"glyphs[1]", "list of characters"});
  CheckError(LoadAtlas(With(json, "\"glyphs\"", "\"variants\"")), {"several fonts"});
  CheckError(LoadAtlas(With(json, "msdf", "other")), {"\"other\""});
  CheckError(LoadAtlas(With(json, "distanceRange", "range")), {"distanceRange"});
  CheckError(LoadAtlas(With(json, "\"size\":10", "\"size\":1e300")), {"size"});
  CheckError(LoadAtlas(With(json, "\"size\":10", "\"size\":20")), {"do not agree"});
  CheckError(LoadAtlas(With(json, "\"yOrigin\":\"bottom\"", "\"yOrigin\":\"top\"")), {"yOrigin"});
  CheckError(LoadAtlas(With(json, "0.25", "\"wide\"")), {"glyphs[0]", "advance"});
  CheckError(LoadAtlas(json.substr(0, 200)), {"broken"});
  CheckError(LoadAtlas(json, -4, 4, 16), {"f.png", "16 x 16"});
  CheckError(LoadFontFromMemory({{"f.json", json.data(), json.size()}}), {"f.png", "missing"});
}

}  // namespace fontbake::test
