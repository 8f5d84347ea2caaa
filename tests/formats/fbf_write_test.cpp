// Fonts through .fbf and back, and files that were changed on the way.
#include <cstring>

#include <fontbake/checksum.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "formats/fbf/fbf.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

template <class Enum>
Enum UpTo(Random& random, Enum last) {
  return static_cast<Enum>(random.Between(0, static_cast<int>(last)));
}

FontInfo AnyInfo(Random& random) {
  FontInfo info;
  for (int left = random.Between(0, 20); left > 0; --left) info.face += static_cast<char>(random.Byte());
  for (int* number : {&info.size, &info.padding, &info.spacing, &info.outline}) *number = random.Between(0, 300);
  for (bool* flag : {&info.bold, &info.italic, &info.smooth}) *flag = random.OneIn(2);
  const char* const code_pages[] = {"cp1252", "cp1251", "latin1", "koi8-r"};
  info.code_page = CodePage::Find(code_pages[random.Between(0, 3)]).value_or(CodePage());
  info.outline_kind = UpTo(random, OutlineKind::Baked);
  if (random.OneIn(2)) info.grid = {{random.Between(1, 4), random.Between(1, 4)}, UpTo(random, CellAlign::Left)};
  return info;
}

// It uses every field of the model, whether or not a bake would combine them so.
Font AnyFont(Random& random) {
  FontParts parts{
      AnyInfo(random), random.Between(1, kMaxMetric), random.Between(-kMaxMetric, kMaxMetric), {}, {}, {}, {}};
  const auto metric = [&random] { return random.Between(-kMaxMetric, kMaxMetric); };
  const auto length = [&random] { return Length::From64ths(random.Between(-64 * kMaxMetric, 64 * kMaxMetric)); };
  const int pages = random.Between(1, 4), glyphs = random.Between(1, 12);
  for (int i = 0; i < pages; ++i) {
    const PageKind kind = UpTo(random, PageKind::Mtsdf);
    Image image = Image::Blank(random.Between(4, 11), random.Between(4, 11), PixelKindOf(kind));
    for (std::uint8_t& value : image.pixels) value = random.OneIn(2) ? 0 : random.Byte();
    parts.pages.emplace_back(std::move(image), kind);
    if (IsField(kind)) parts.info.distance_range = random.Between(1, 64);
  }
  const auto ink = [&] {
    const Rect rect{random.Between(0, 2), random.Between(0, 2), random.Between(0, 2), random.Between(0, 2)};
    const auto page = static_cast<std::uint16_t>(random.Between(0, pages - 1));
    return Ink{rect, {metric() / 2, metric() / 2}, page, UpTo(random, InkKind::Colored)};
  };
  const auto id = [&] { return static_cast<GlyphId>(random.Between(0, glyphs - 1)); };
  for (int i = 0; i < glyphs; ++i) {
    parts.glyphs.push_back({length(), ink(), ink(), ink()});
    parts.characters.push_back({static_cast<char32_t>(random.Between(0, random.OneIn(2) ? 64 : 0x10FFFF)), id()});
    if (random.OneIn(2)) parts.kerning.push_back({id(), id(), length()});
  }
  if (random.OneIn(2)) parts.fallback = id();
  return Require(Font::Make(std::move(parts)));
}

// The bindings stop compiling when the model gains a field, which .fbf must then hold too.
std::vector<std::int64_t> NumbersOf(const Font& font) {
  std::vector<std::int64_t> all;
  const auto add = [&all](auto... numbers) { all.insert(all.end(), {static_cast<std::int64_t>(numbers)...}); };
  const auto& [info, line_height, baseline, pages, glyphs, characters, kerning, fallback, shaping, shaped_characters] =
      font.parts();
  const auto& [face, size, code_page, grid, files, format, bold, italic, smooth, padding, spacing, outline_kind, reach,
               range] = info;
  add(line_height, baseline, fallback, face.size(), pages.size(), glyphs.size(), characters.size(), kerning.size());
  add(size, code_page.number(), grid.has_value(), bold, italic, smooth, padding, spacing, outline_kind, reach, range);
  if (grid) add(grid->cell.width, grid->cell.height, grid->align);
  all.insert(all.end(), face.begin(), face.end());
  for (const Page& page : pages) {
    add(page.width, page.height, page.kind, page.holds);
    all.insert(all.end(), page.pixels.begin(), page.pixels.end());
  }
  for (const auto& [advance, fill, outline, hollow] : glyphs) {
    add(advance.in_64ths());
    for (const auto& [rect, offset, page, kind] : {fill, outline, hollow}) {
      add(rect.x, rect.y, rect.width, rect.height, offset.x, offset.y, page, kind);
    }
  }
  for (const auto& [code_point, glyph] : characters) add(code_point, glyph);
  for (const auto& [left, right, amount] : kerning) add(left, right, amount.in_64ths());
  return all;
}

Result<Font> Load(const Bytes& file, const LoadOptions& options = {}) {
  return LoadFontFromMemory({{"a.fbf", file.data(), file.size()}}, options);
}

Bytes SomeFile() {
  Random random(1);
  return Require(EncodeFbf(AnyFont(random)));
}

Bytes Sealed(Bytes file) {
  fbf::Seal(file);
  return file;
}

Bytes WithChunk(Bytes file, const char* tag) {
  file.insert(file.begin() + fbf::kHeaderBytes, 32, 0);
  std::memcpy(&file[fbf::kHeaderBytes], tag, 4);
  file[fbf::kHeaderBytes + 4] = 9;
  return Sealed(file);
}

void ExpectError(const Result<Font>& font, const std::string& words) {
  CHECK_MESSAGE(font.error().message.contains(words), font.error().message);
}

}  // namespace

TEST_CASE("a .fbf gives back all of a font, from any address") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Font font = AnyFont(random);
    const Bytes file = Require(EncodeFbf(font));
    const Font copied = Require(Load(file));
    CHECK(NumbersOf(copied) == NumbersOf(font));
    CHECK(Require(EncodeFbf(copied)) == file);

    const std::size_t shift = seed % 8;
    Bytes shifted = file;
    shifted.insert(shifted.begin(), shift, 0);
    const Font in_place = Require(LoadFbfInPlace({"a.fbf", &shifted[shift], file.size()}));
    CHECK(NumbersOf(in_place) == NumbersOf(font));
    for (const Page& page : in_place.pages()) CHECK((page.pixels.data() - &shifted[shift]) % 16 == 0);
  }
}

TEST_CASE("a .fbf holds every code page") {
  const std::string names = CodePage::AllNames() + ", ";
  for (std::size_t at = 0, end = 0; (end = names.find(", ", at)) != std::string::npos; at = end + 2) {
    FontParts parts = Require(Load(SomeFile())).parts();
    parts.info.code_page = CodePage::Find(names.substr(at, end - at)).value_or(CodePage());
    const Font font = Require(Load(Require(EncodeFbf(Require(Font::Make(parts))))));
    CHECK(font.info().code_page.name() == names.substr(at, end - at));
  }
}

TEST_CASE("a .fbf that is cut short, or has any byte changed, is refused and is no longer ours") {
  for (unsigned seed = 0; seed < 5; ++seed) {
    Random random(seed);
    const Bytes file = Require(EncodeFbf(AnyFont(random)));
    CHECK(ReadChecksums("a.fbf", file).at(0).Matches(file));
    for (std::size_t at = 0; at < file.size(); ++at) {
      CAPTURE(at);
      Bytes cut = file, changed = file;
      cut.resize(at);
      ExpectError(Load(cut), "cut short");
      changed[at] ^= random.Between(1, 255);
      CHECK_FALSE(Load(changed));
      for (const RecordedChecksum& own : ReadChecksums("a.fbf", changed)) CHECK_FALSE(own.Matches(changed));
    }
  }
}

TEST_CASE("a .fbf's error names the damage") {
  Bytes longer = SomeFile(), as_text = longer, painted = longer;
  longer.push_back('\n');
  ExpectError(Load(longer), "after its end");
  as_text.erase(as_text.begin() + 4);
  ExpectError(Load(as_text), "copied as text");
  painted.back() ^= 1;
  ExpectError(Load(painted), "checksum");
  ExpectError(Load(Bytes(100, 'x')), "not a .fbf");
}

TEST_CASE("a .fbf from a later fontbake loads if it can, and otherwise says why not") {
  const Bytes file = SomeFile();
  CHECK(NumbersOf(Require(Load(WithChunk(file, "note")))) == NumbersOf(Require(Load(file))));
  ExpectError(Load(WithChunk(file, "NEXT")), "needs its \"NEXT\" chunk");
  Bytes newer = file;
  newer[fbf::kVersionAt] = 2;
  ExpectError(Load(newer), "version 2");
  for (const Bytes& later : {newer, WithChunk(file, "NEXT")})
    CHECK(Load(later).error().code == ErrorCode::NewerVersion);
}

TEST_CASE("a .fbf with a right checksum is still checked") {
  const Bytes file = SomeFile();
  for (const char* tag : {"INFO", "GLYF", "CMAP", "KERN"}) ExpectError(Load(WithChunk(file, tag)), tag);
  ExpectError(Load(WithChunk(file, "PAGE")), "a page of 0 x 0");
  Bytes overrun = file;
  overrun[fbf::kHeaderBytes + 7] = 0xFF;
  ExpectError(Load(Sealed(overrun)), "past the end");

  Image dot = Image::Blank(1, 1);
  dot.pixels[0] = 255;
  Bytes outside = Require(EncodeFbf(Require(Font::Make(OneGlyphParts(dot, U'A')))));
  const std::size_t glyphs = std::string(outside.begin(), outside.end()).find("GLYF") + fbf::kChunkHeaderBytes;
  outside[glyphs + 4] = 1;  // This is the x of the first fill.
  ExpectError(Load(Sealed(outside)), "U+0041 lies outside its page");
}

TEST_CASE("a rectangle of a .fbf with no ink in it becomes empty, as targets expect") {
  Image dot = Image::Blank(1, 1);
  dot.pixels[0] = 255;
  Bytes file = Require(EncodeFbf(Require(Font::Make(OneGlyphParts(dot, U'A')))));
  CHECK_FALSE(Require(Load(file)).Find(U'A')->fill.rect.empty());
  file[file.size() - fbf::kAlignment] = 0;  // This is the one pixel.
  CHECK(Require(Load(Sealed(file))).Find(U'A')->fill.rect.empty());
}

TEST_CASE("a .fbf takes a code page from the options, and nothing that it records for its pixels") {
  LoadOptions options;
  options.code_page = CodePage::Find("cp1253");
  CHECK(Require(Load(SomeFile(), options)).info().code_page.number() == 1253);
  options.channel = InkChannel::Red;
  ExpectError(Load(SomeFile(), options), "cannot be given");
}

}  // namespace fontbake::test
