// These tests write a .fbf and read it back, either whole or after damage.
#include <cstring>

#include <fontbake/checksum.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "formats/fbf/fbf.hpp"
#include "made_files.hpp"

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

ShapingTables AnyShapingTables(Random& random, int glyph_count) {
  ShapingTables face;
  for (int left = random.Between(1, 9); left > 0; --left) face.opentype.push_back(random.Byte());
  for (int left = random.Between(0, 5); left > 0; --left) {
    face.glyphs.push_back(random.OneIn(3) ? kNoGlyph : static_cast<GlyphId>(random.Between(0, glyph_count - 1)));
  }
  for (int left = random.Between(0, 3); left > 0; --left) {
    face.axes.push_back(static_cast<std::int16_t>(random.Between(-16384, 16384)));
  }
  for (Length* em : {&face.em_width, &face.em_height}) *em = Length::From64ths(random.Between(1, 64 * kMaxMetric));
  face.added_advance = Length::From64ths(random.Between(-999, 999));
  face.language = random.OneIn(2) ? "zh-Hans" : "";
  face.features = random.OneIn(2) ? "tnum,-liga" : "";
  face.slant = random.Between(-65536, 65536);
  return face;
}

// The font uses every field of the model, even in combinations that no bake would make.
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
  for (int left = random.Between(0, 2); left > 0; --left) parts.shaping.push_back(AnyShapingTables(random, glyphs));
  if (random.OneIn(2)) parts.shaped_characters = {0x301, 0x1F3FD};
  return Require(Font::Make(std::move(parts)));
}

// The bindings stop compiling when the model gains a field, which .fbf must then hold too.
std::vector<std::int64_t> NumbersOf(const Font& font) {
  std::vector<std::int64_t> all;
  const auto add = [&all](auto... numbers) { all.insert(all.end(), {static_cast<std::int64_t>(numbers)...}); };
  const auto add_lists = [&](const auto&... lists) {
    ((add(lists.size()), all.insert(all.end(), lists.begin(), lists.end())), ...);
  };
  const auto& [info, line_height, baseline, pages, glyphs, characters, kerning, fallback, shaping, shaped_characters] =
      font.parts();
  const auto& [face, size, code_page, grid, files, format, bold, italic, smooth, padding, spacing, outline_kind, reach,
               range] = info;
  add(line_height, baseline, fallback, pages.size(), glyphs.size(), characters.size(), kerning.size());
  add(size, code_page.number(), grid.has_value(), bold, italic, smooth, padding, spacing, outline_kind, reach, range);
  if (grid) add(grid->cell.width, grid->cell.height, grid->align);
  add_lists(face, shaped_characters);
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
  for (const auto& [opentype, baked, axes, em_width, em_height, added_advance, language, features, slant] : shaping) {
    add(em_width.in_64ths(), em_height.in_64ths(), added_advance.in_64ths(), slant);
    add_lists(opentype, baked, axes, language, features);
  }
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
  for (const std::string& name : CodePageNames()) {
    FontParts parts = Require(Load(SomeFile())).parts();
    parts.info.code_page = CodePage::Find(name).value();
    const Font font = Require(Load(Require(EncodeFbf(Require(Font::Make(parts))))));
    CHECK(font.info().code_page.name() == name);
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
      CheckError(Load(cut), {"cut short"});
      changed[at] ^= random.Between(1, 255);
      CHECK_FALSE(Load(changed));
      for (const RecordedChecksum& own : ReadChecksums("a.fbf", changed)) CHECK_FALSE(own.Matches(changed));
    }
  }
}

TEST_CASE("a .fbf's error names the damage") {
  Bytes longer = SomeFile(), as_text = longer, painted = longer;
  longer.push_back('\n');
  CheckError(Load(longer), {"after its end"});
  as_text.erase(as_text.begin() + 4);
  CheckError(Load(as_text), {"copied as text"});
  painted.back() ^= 1;
  CheckError(Load(painted), {"checksum"});
  CheckError(Load(Bytes(100, 'x')), {"not a .fbf"});
}

TEST_CASE("a .fbf from a later fontbake loads if it can, and otherwise says why not") {
  const Bytes file = SomeFile();
  CHECK(NumbersOf(Require(Load(WithChunk(file, "note")))) == NumbersOf(Require(Load(file))));
  CheckError(Load(WithChunk(file, "NEXT")), {"needs its \"NEXT\" chunk"});
  Bytes newer = file;
  newer[fbf::kVersionAt] = 2;
  CheckError(Load(newer), {"version 2"});
  for (const Bytes& later : {newer, WithChunk(file, "NEXT")})
    CHECK(Load(later).error().code == ErrorCode::NewerVersion);
}

TEST_CASE("a .fbf with a right checksum is still checked") {
  const Bytes file = SomeFile();
  for (const char* tag : {"INFO", "GLYF", "CMAP", "KERN"}) CheckError(Load(WithChunk(file, tag)), {tag});
  CheckError(Load(WithChunk(file, "PAGE")), {"a page of 0 x 0"});
  Bytes overrun = file;
  overrun[fbf::kHeaderBytes + 7] = 0xFF;
  CheckError(Load(Sealed(overrun)), {"past the end"});

  Image dot = Image::Blank(1, 1);
  dot.pixels[0] = 255;
  Bytes outside = Require(EncodeFbf(Require(Font::Make(OneGlyphParts(dot, U'A')))));
  const std::size_t glyphs = std::string(outside.begin(), outside.end()).find("GLYF") + fbf::kChunkHeaderBytes;
  outside[glyphs + 4] = 1;  // Moving the first fill to x = 1 puts it outside its page.
  CheckError(Load(Sealed(outside)), {"U+0041 lies outside its page"});
}

TEST_CASE("a rectangle of a .fbf with no ink in it becomes empty, as targets expect") {
  Image dot = Image::Blank(1, 1);
  dot.pixels[0] = 255;
  Bytes file = Require(EncodeFbf(Require(Font::Make(OneGlyphParts(dot, U'A')))));
  CHECK_FALSE(Require(Load(file)).Find(U'A')->fill.rect.empty());
  file[file.size() - fbf::kAlignment] = 0;  // The file's last block starts with the page's only pixel.
  CHECK(Require(Load(Sealed(file))).Find(U'A')->fill.rect.empty());
}

TEST_CASE("a .fbf takes a code page from the options, and nothing that it records for its pixels") {
  LoadOptions options;
  options.code_page = CodePage::Find("cp1253");
  CHECK(Require(Load(SomeFile(), options)).info().code_page.number() == 1253);
  options.channel = InkChannel::Red;
  CheckError(Load(SomeFile(), options), {"cannot be given"});
}

}  // namespace fontbake::test
