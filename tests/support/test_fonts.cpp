#include "test_fonts.hpp"

#include <algorithm>
#include <string_view>

#include <fontbake/utf8.hpp>

namespace fontbake::test {
namespace {

constexpr std::u32string_view kBeyondAscii = U"éЖ€語😀";

char32_t RandomCharacter(Random& random) {
  return random.OneIn(8) ? kBeyondAscii[random.Between(0, 4)] : static_cast<char32_t>(random.Between('!', '~'));
}

void Scribble(Random& random, Image& page, const Rect& rect, InkKind kind) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) {
      std::uint8_t* pixel = page.at(x, y);
      if (page.kind == PixelKind::Rgba) {
        const std::uint8_t grey = kind == InkKind::White ? 255 : random.Byte();
        for (int i = 0; i < 3; ++i) *pixel++ = kind == InkKind::Colored ? random.Byte() : grey;
      }
      *pixel = random.OneIn(2) ? 0 : random.OneIn(3) ? 255 : random.Byte();
    }
  }
}

}  // namespace

FontParts RandomFontParts(Random& random, const FontTraits& traits) {
  const int size = traits.size;
  FontParts parts;
  parts.line_height = size + 2;
  parts.baseline = size - 1;
  std::vector<Image> pages(traits.pages,
                           Image::Blank(16 * size, 14 * size, traits.color ? PixelKind::Rgba : PixelKind::Coverage));
  int cell = 0;
  const auto make_ink = [&](InkKind kind) {
    const Rect rect{cell % 16 * size, cell / 16 * size, random.Between(1, size), random.Between(1, size)};
    const Point offset = traits.overhang ? Point{random.Between(-2, 2), random.Between(-2, 4)} : Point{0, 1};
    const Ink ink{rect, offset, static_cast<std::uint16_t>(cell++ % traits.pages), kind};
    Scribble(random, pages[ink.page], rect, kind);
    return ink;
  };
  std::u32string characters(kBeyondAscii);
  for (char32_t c = '!'; c <= '~'; ++c) characters += c;
  parts.Add(U' ', {size / 3 + 1, {}, {}});
  for (const char32_t c : characters) {
    const Ink fill = make_ink(static_cast<InkKind>(c % 3));
    const int advance = fill.rect.width + (traits.overhang ? random.Between(-1, 2) : 1);
    parts.Add(c, {std::max(advance, 1), fill, traits.outline ? make_ink(InkKind::White) : Ink{}});
  }
  parts.pages.assign(pages.begin(), pages.end());
  const auto random_id = [&] { return static_cast<GlyphId>(1 + characters.find(RandomCharacter(random))); };
  for (int i = 0; traits.kerning && i < 3000; ++i)
    parts.kerning.push_back({random_id(), random_id(), random.Between(-1, 2)});
  return parts;
}

Font RandomFont(Random& random, const FontTraits& traits) {
  return Require(Font::Make(RandomFontParts(random, traits)));
}

char32_t CharacterOf(const Font& font, GlyphId glyph) {
  for (const Character& character : font.characters()) {
    if (character.glyph == glyph) return character.code_point;
  }
  return 0;
}

FontParts OneGlyphParts(Page page, char32_t character, Point offset) {
  FontParts parts;
  parts.line_height = parts.baseline = page.height;
  parts.Add(character, {page.width, {page.bounds(), offset, 0, KindOfInk(page, page.bounds())}, {}});
  parts.pages.push_back(std::move(page));
  return parts;
}

void MapAlpha(FontParts& parts, const std::function<int(int)>& change) {
  for (Page& page : parts.pages) {
    Image image = Crop(page, page.bounds());
    const std::size_t step = image.bytes_per_pixel();
    for (std::size_t i = step - 1; i < image.pixels.size(); i += step) {
      image.pixels[i] = static_cast<std::uint8_t>(change(image.pixels[i]));
    }
    page = std::move(image);
  }
}

Font Thresholded(const Font& font) {
  FontParts parts = font.parts();
  MapAlpha(parts, [](int alpha) { return alpha >= 128 ? 255 : 0; });
  return Require(Font::Make(std::move(parts)));
}

std::string RandomText(Random& random, int characters) {
  std::string text;
  for (int i = 0; i < characters; ++i) {
    AppendUtf8(text, random.OneIn(6) ? U' ' : random.OneIn(20) ? U'\n' : RandomCharacter(random));
  }
  return text;
}

std::string RandomLine(Random& random, int characters) {
  std::string text = RandomText(random, characters);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

std::vector<std::string> CodePageNames() {
  const std::string list = CodePage::AllNames() + ", ";
  std::vector<std::string> names;
  for (std::size_t at = 0, end = 0; (end = list.find(", ", at)) != std::string::npos; at = end + 2) {
    names.push_back(list.substr(at, end - at));
  }
  REQUIRE(names.size() > 1);
  return names;
}

}  // namespace fontbake::test
