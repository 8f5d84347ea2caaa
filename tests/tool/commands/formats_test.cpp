// Random fonts through every row of the table of formats. What a row holds comes back, and all else is warned of.
#include "files/formats.hpp"

#include <algorithm>
#include <random>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

using tool::Format;
using tool::Trait;
using Uses = std::vector<Trait>;

constexpr Trait kContents[] = {Trait::Layers,        Trait::Color,          Trait::MixedPages, Trait::Kerning,
                               Trait::AnyCharacter,  Trait::UnmappedGlyphs, Trait::Fractions,  Trait::Fields,
                               Trait::FallbackGlyph, Trait::CodePageName};

bool Includes(const Uses& uses, Trait trait) { return std::ranges::count(uses, trait) > 0; }

class FontMaker {
 public:
  FontMaker(const Uses& uses, std::mt19937& random) : uses_(uses), random_(random) {}

  Font Make() {
    parts_.line_height = 14;
    parts_.baseline = 11;
    parts_.Add(' ', {Between(2, 6), {}, {}});
    for (char32_t c = '0'; c <= 'z'; ++c) {
      if (c == 'H' || c == 'A' || Between(0, 9) == 0) parts_.Add(c, MakeGlyph());
    }
    parts_.characters.push_back({'~', 1});  // Two characters share this glyph.
    const int letters = static_cast<int>(parts_.glyphs.size());
    for (int i = 0; i < (Use(Trait::Kerning) ? 6 : 0); ++i) {
      parts_.kerning.push_back({GlyphId(Between(1, letters - 1)), GlyphId(Between(1, letters - 1)), Pixels(-3, -1)});
    }
    if (Use(Trait::AnyCharacter)) parts_.Add(Between(0x4E00, 0x9000), MakeGlyph());
    if (Use(Trait::Color)) parts_.Add('#', {Pixels(9, 12), MakeInk({1, 2, 6, 6}, PixelKind::Rgba), {}});
    if (Use(Trait::UnmappedGlyphs)) parts_.glyphs.push_back(MakeGlyph());
    if (Use(Trait::FallbackGlyph)) {
      parts_.fallback = static_cast<GlyphId>(parts_.glyphs.size());
      parts_.glyphs.push_back(MakeGlyph());
    }
    if (Use(Trait::CodePageName)) parts_.info.code_page = *CodePage::Find("cp1251");
    if (Use(Trait::Fields)) parts_.info.distance_range = 4;
    if (Use(Trait::Layers)) {
      parts_.info.outline_kind = OutlineKind::Plain;
      parts_.info.outline = 1;
    }
    return Require(Font::Make(parts_));
  }

 private:
  bool Use(Trait trait) const { return Includes(uses_, trait); }
  int Between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
  Length Pixels(int least, int most) {
    return Length::From64ths(64 * Between(least, most) + (Use(Trait::Fractions) ? Between(1, 20) : 0));
  }

  Ink MakeInk(Rect place, PixelKind kind, int least = 140) {
    Image image = Image::Blank(place.width, place.height, kind);
    for (std::uint8_t& value : image.pixels) value = static_cast<std::uint8_t>(Between(least, 255));
    image.pixels[0] = 255;
    if (kind == PixelKind::Rgba) image.pixels[1] = 0;
    parts_.pages.emplace_back(std::move(image), Use(Trait::Fields) ? std::optional(PageKind::Sdf) : std::nullopt);
    return {{0, 0, place.width, place.height}, {place.x, place.y}, static_cast<std::uint16_t>(parts_.pages.size() - 1)};
  }

  Glyph MakeGlyph() {
    const int height = Between(3, 9);
    const Rect fill{Between(1, 2), parts_.baseline - height, Between(2, 6), height};
    Glyph glyph{Pixels(9, 12), MakeInk(fill, PixelKind::Coverage), {}};
    const Rect around{fill.x - 1, fill.y - 1, fill.width + 2, fill.height + 2};
    if (Use(Trait::Layers)) glyph.outline = MakeInk(around, PixelKind::Coverage, 255);
    return glyph;
  }

  const Uses& uses_;
  std::mt19937& random_;
  FontParts parts_;
};

using Look = std::vector<std::int64_t>;

// All that a glyph is, however it is stored. A grid has its own line, so rows count from the top of H.
Look ShownLookOf(const Font& font, const Glyph& glyph) {
  Look look{glyph.advance.in_64ths()};
  for (const Ink& ink : {glyph.fill, glyph.outline}) {
    look.push_back(-1);
    for (int y = 0; y < ink.rect.height; ++y) {
      for (int x = 0; x < ink.rect.width; ++x) {
        const Color color = font.pages()[ink.page].color(ink.rect.x + x, ink.rect.y + y);
        const int row = ink.offset.y + y - font.Find('H')->fill.offset.y;
        // A .bff stores colours multiplied by their alpha, which is also all that a screen shows of them.
        const Color shown(Multiply(color.r, color.a), Multiply(color.g, color.a), Multiply(color.b, color.a), color.a);
        if (color.a != 0) look.insert(look.end(), {ink.offset.x + x, row, shown.argb()});
      }
    }
  }
  return look;
}

std::vector<Look> UnmappedLooks(const Font& font) {
  std::vector<Look> looks;
  for (GlyphId id = 0; id < font.glyphs().size(); ++id) {
    const bool is_mapped = std::ranges::count(font.characters(), id, &Character::glyph) > 0;
    if (!is_mapped && id != font.parts().fallback) looks.push_back(ShownLookOf(font, font.glyphs()[id]));
  }
  return looks;
}

void CheckSame(const Font& made, const Font& back, const Format& format) {
  REQUIRE(back.characters().size() == made.characters().size());
  for (const auto& [c, id] : made.characters()) {
    INFO("character ", std::uint32_t{c});
    REQUIRE(back.Find(c) != nullptr);
    REQUIRE(ShownLookOf(back, *back.Find(c)) == ShownLookOf(made, made.glyphs()[id]));
    for (const auto& [next, next_id] : made.characters()) {
      REQUIRE(back.GlyphKerning(back.IdOf(c), back.IdOf(next)) == made.GlyphKerning(id, next_id));
    }
    if (const Ink& ink = made.glyphs()[id].fill; format.has(Trait::MixedPages) && !ink.rect.empty()) {
      REQUIRE(back.pages()[back.Find(c)->fill.page].holds == made.pages()[ink.page].holds);
    }
  }
  CHECK(ShownLookOf(back, back.fallback()) == ShownLookOf(made, made.fallback()));
  CHECK(UnmappedLooks(back) == UnmappedLooks(made));
  CHECK(back.info().distance_range == made.info().distance_range);
  CHECK(back.info().code_page == made.info().code_page);
  if (format.has(Trait::Grid)) return;
  CHECK(back.line_height() == made.line_height());
  CHECK(back.baseline() == made.baseline());
}

// Some of what the format holds, and `extra`. A distance field has neither colours nor layers.
Uses ChooseUses(const Format& format, Uses uses, std::mt19937& random) {
  for (const Trait trait : kContents) {
    const bool clashes = trait == Trait::Fields
                             ? Includes(uses, Trait::Layers) || Includes(uses, Trait::Color)
                             : (trait == Trait::Layers || trait == Trait::Color) && Includes(uses, Trait::Fields);
    if (format.has(trait) && !clashes && random() % 2 == 0) uses.push_back(trait);
  }
  const bool rounds = format.has(Trait::Fractions) && format.has(Trait::PageFiles) && !Includes(uses, Trait::Fields);
  if (rounds) std::erase(uses, Trait::Fractions);
  return uses;
}

template <class Check>
void ForEachExtension(Check check) {
  for (const Format& format : tool::AllFormats()) {
    for (const std::string_view extension : format.extensions) check(format, "out" + std::string(extension));
  }
}

}  // namespace

TEST_CASE("formats: what a row holds comes back equal, without a warning") {
  ForEachExtension([](const Format& format, const std::string& name) {
    for (unsigned seed = 0; seed < 25; ++seed) {
      INFO(name, ", seed ", seed);
      std::mt19937 random(seed);
      const Font font = FontMaker(ChooseUses(format, {}, random), random).Make();
      const Scratch scratch;
      Succeed({"convert", scratch.Write("in.fbf", Require(EncodeFbf(font))), "-o", scratch.Path(name), "--strict"});
      CheckSame(font, Require(LoadFont(scratch.Path(name))), format);
    }
  });
}

TEST_CASE("formats: what a row does not hold is warned of") {
  ForEachExtension([](const Format& format, const std::string& name) {
    for (unsigned seed = 0; seed < 3 * std::size(kContents); ++seed) {
      const Trait lost = kContents[seed % std::size(kContents)];
      // Pages of one kind take more memory, but show the same.
      if (format.has(lost) || lost == Trait::MixedPages) continue;
      INFO(name, ", seed ", seed);
      std::mt19937 random(seed);
      const Font font = FontMaker(ChooseUses(format, {lost}, random), random).Make();
      const Scratch scratch;
      const std::string in = scratch.Write("in.fbf", Require(EncodeFbf(font)));
      const std::string said = Succeed({"convert", in, "-o", scratch.Path(name)}).messages;
      CHECK_MESSAGE(Has(said, lost == Trait::CodePageName ? "--in-codepage cp1251" : "warning: "), said);
      CHECK(Require(LoadFont(scratch.Path(name))).Find('H') != nullptr);
    }
  });
}

TEST_CASE("formats: every command takes a .fbf") {
  const Scratch scratch;
  const std::string path = scratch.Path("ui.fbf"), fnt = scratch.Path("ui.fnt");
  for (const char* size : {"12", "14"}) Succeed({kSerif, "--size", size, "-o", path, "--embed", scratch.Path("ui.h")});
  Succeed({kSerif, "--size", "14", "-o", fnt});
  CheckSame(Require(LoadFont(fnt)), Require(LoadFont(path)), *tool::FindFormat(path));
  CHECK(Has(Succeed({"inspect", path}).output, "Format       fbf"));
  Succeed({"preview", path, "-o", scratch.Path("ui.preview.png")});
  Succeed({"build", scratch.Write("fonts.json", R"({"fonts": [{"font": "ui.fbf", "output": "copy.fbf"}]})")});
  CheckSame(Require(LoadFont(path)), Require(LoadFont(scratch.Path("copy.fbf"))), *tool::FindFormat(path));

  for (const auto& [option, value] : {std::pair{"--fnt", "xml"}, {"--image", "bmp"}, {"--cell", "16x16"}}) {
    ExpectRefusal(2, "cannot apply to " + path, {kSerif, "--size", "14", "-o", path, option, value});
  }
  Bytes changed = scratch.Read("ui.fbf");
  changed.back() ^= 1;
  scratch.Write("ui.fbf", changed);
  ExpectRefusal(1, "would be overwritten", {kSerif, "--size", "16", "-o", path});
}

TEST_CASE("formats: inspect lists an outlined BMFont's pages once") {
  const Scratch scratch;
  Succeed({kSerif, "--size", "14", "--outline", "1", "-o", scratch.Path("ui.fnt")});
  const std::string json = Succeed({"inspect", scratch.Path("ui.fnt"), "--json"}).output;
  CHECK(Has(json, "\"holds\""));
  CHECK(json.find("\"holds\"") == json.rfind("\"holds\""));
}

TEST_CASE("formats: the tool gives advice by an error's code, and a game reads no option") {
  const Scratch scratch;
  Succeed({kSerif, "-o", scratch.Path("made.bmp")});
  const std::string path = scratch.Write("alone.bmp", scratch.Read("made.bmp"));
  CHECK(LoadFont(path).error().code == ErrorCode::NoWidths);
  CHECK_FALSE(Has(LoadFont(path).error().message, "--in-"));
  ExpectRefusal(1, "--in-widths ink", {"inspect", path});
}

}  // namespace fontbake::test
