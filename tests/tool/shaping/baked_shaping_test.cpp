#include <algorithm>
#include <filesystem>

#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "formats/fbf/fbf.hpp"
#include "tests/tool/commands/harness.hpp"
#include "whole_font.hpp"

namespace fontbake::test {
namespace {

std::string Noto(const std::string& name) { return "/usr/share/fonts/truetype/noto/Noto" + name + ".ttf"; }
constexpr const char* kDejaVu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
constexpr const char* kInter = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";

class Bakery {
 public:
  std::string PathOf(const std::string& name) const { return scratch_.Path(name); }

  Font Make(Words words, const std::string& name) const {
    words.insert(words.end(), {"-o", PathOf(name), "--force"});
    Succeed(words);
    Result<Font> font = LoadFont(PathOf(name));
    REQUIRE(font);
    return *font;
  }

  Font Bake(Words words, const std::string& text = "") const {
    words.insert(words.end(), {"--size", "24"});
    if (!text.empty()) {
      words.insert(words.end(), {"--chars-from", scratch_.Write("text.txt", std::string_view(text))});
    }
    return Make(words, "baked.fbf");
  }

  // A copy of a font in which each of these tables has a name that nothing knows.
  std::string Without(const std::string& path, const Words& tables) const {
    const Bytes file = ReadBytes(path);
    std::string bytes(file.begin(), file.end());
    for (const std::string& table : tables) bytes.at(bytes.find(table) + 3) += 1;
    return scratch_.Write("without.ttf", std::string_view(bytes));
  }

 private:
  Scratch scratch_;
};

bool IsShaped(const Font& font, char32_t c) { return std::ranges::binary_search(font.parts().shaped_characters, c); }

TEST_CASE_FIXTURE(Bakery, "a range alone shapes words that the bake never saw") {
  const Font font = Bake({kSerif, "--fallback", Noto("SansArabic-Regular"), "--fallback",
                          Noto("SansDevanagari-Regular"), "--chars", "32-126,U+0600-U+06FF,U+0900-U+097F"});
  CHECK(font.parts().shaping.size() == 2);
  WholeFont arabic(Noto("SansArabic-Regular")), hindi(Noto("SansDevanagari-Regular"));
  CHECK(arabic.Compare(font, "السَّلَامُ عليكم") == "");
  CHECK(hindi.Compare(font, "क्षत्रिय हिन्दी") == "");
  CHECK(WholeFont(Noto("NaskhArabic-Regular")).Compare(font, "عليكم") != "");
  CHECK((IsShaped(font, U'ع') && IsShaped(font, U'क') && IsShaped(font, 0x64E) && !IsShaped(font, U'a')));
}

TEST_CASE_FIXTURE(Bakery, "ordinary text brings no tables and needs no shaper") {
  for (const Font& font : {Bake({kDejaVu}, "Việt Ελλάδα Россия"), Bake({kSerif}, "E\u0301l"),
                           Bake({kDejaVu, "--chars", "latin,greek,cyrillic"})}) {
    CHECK(font.parts().shaping.empty());
    CHECK(font.parts().shaped_characters.empty());
  }
  CHECK(Bake({kDejaVu}, "Việt Россия سلم").parts().shaped_characters == std::vector<char32_t>{U'س', U'ل', U'م'});
  CHECK(Bake({kDejaVu, "--unshaped"}, "سلم").parts().shaped_characters.empty());
}

TEST_CASE_FIXTURE(Bakery, "the tables cover what normalization makes of the characters") {
  CHECK(
      WholeFont(Noto("SansThai-Regular")).Compare(Bake({Noto("SansThai-Regular"), "--allow-missing"}, "ทำ น้"), "น้ำ") ==
      "");
  const Font font = Bake({Noto("Sans-Regular"), "--chars", "U+0302,U+0323"}, "e");
  CHECK(WholeFont(Noto("Sans-Regular")).Compare(font, "Vie\u0323\u0302t") == "");
}

TEST_CASE_FIXTURE(Bakery, "a font with no GPOS keeps its old kerning and its marks' places") {
  const std::string path = Without(kDejaVu, {"GPOS"}), text = "AVAT q\u0323\u0302\u0301 To X\u0302";
  CHECK(WholeFont(path).Compare(Bake({path}, text), text) == "");
}

TEST_CASE_FIXTURE(Bakery, "a font with no GSUB joins Arabic through its presentation forms") {
  const std::string path = Without(kDejaVu, {"GSUB"});
  CHECK(WholeFont(path).Compare(Bake({path}, "م ا ل س"), "سلام") == "");
}

TEST_CASE_FIXTURE(Bakery, "axes, features and the language reach the shaper") {
  const std::string text = "AVATAR Wa\u0302\u0301ve q\u0301 To";
  CHECK(WholeFont(kInter, {.axis = "wght=850"}).Compare(Bake({kInter, "--axis", "wght=850"}, text), text) == "");
  const std::string sans = Noto("Sans-Regular"), arabic = Noto("NaskhArabic-Regular");
  CHECK(WholeFont(sans, {.feature = "smcp"}).Compare(Bake({sans, "--features", "smcp"}, text), text) == "");
  const Font sindhi = Bake({arabic, "--language", "sd"}, "هم مه");
  CHECK(sindhi.parts().shaping.at(0).language == "sd");
  CHECK(WholeFont(arabic, {.language = "sd"}).Compare(sindhi, "مهم") == "");
}

TEST_CASE_FIXTURE(Bakery, "spacing leaves joined letters and their marks where they are") {
  const std::string arabic = Noto("SansArabic-Regular"), word = "مُحَمَّد";
  WholeFont whole(arabic);
  CHECK(whole.Compare(Bake({arabic, "--fixed"}, word), word) == "");
  const Font spaced = Bake({arabic, "--letter-spacing", "3"}, word);
  CHECK(spaced.parts().shaping.at(0).added_advance == 3);
  CHECK(whole.Compare(spaced, word) == "");
  CHECK(Bake({arabic, "--italic"}, word).parts().shaping.at(0).slant == 0x366A);
  CHECK(Bake({arabic, "--bold"}, word).parts().shaping.at(0).added_advance == 1);
}

TEST_CASE_FIXTURE(Bakery, "a font with no rules can give Hebrew, but not Arabic") {
  const std::string bitmaps = "/usr/share/fonts/X11/misc/10x20.pcf.gz";
  CHECK(IsShaped(Make({bitmaps, "--size", "20", "--chars", "U+05D0-U+05EA"}, "hebrew.fbf"), U'ש'));
  ExpectRefusal(1, "no rules", {bitmaps, "--size", "20", "--chars", "U+0627-U+064A", "-o", PathOf("arabic.fbf")});
}

TEST_CASE_FIXTURE(Bakery, "only the emoji sequences of the text are baked") {
  const Words words{kSerif, "--fallback", Noto("ColorEmoji")};
  const Font apart = Bake(words, "👍 🏽 🇩 🇪"), joined = Bake(words, "👍🏽 🇩🇪");
  CHECK(apart.parts().shaping.empty());
  CHECK(joined.glyphs().size() <= apart.glyphs().size() + 3);
  CHECK(joined.parts().shaped_characters == std::vector<char32_t>{0x1F1E9, 0x1F1EA, 0x1F3FD});
}

TEST_CASE_FIXTURE(Bakery, "convert keeps shaping in a .fbf while some character needs it") {
  const std::string arabic = Noto("SansArabic-Regular"), baked = PathOf("baked.fbf");
  const Font font = Bake({kSerif, "--fallback", arabic}, "سلام عليكم");
  const Font fewer = Make({"convert", baked, "--chars", "U+0600-U+06FF"}, "fewer.fbf");
  CHECK(fewer.glyphs().size() < font.glyphs().size());
  CHECK(WholeFont(arabic).Compare(fewer, "كلام") == "");
  CHECK(Make({"convert", baked, "--bold"}, "bold.fbf").parts().shaping.at(0).added_advance == 1);
  const Font latin = Make({"convert", baked, "--chars", "ascii"}, "latin.fbf");
  CHECK((latin.parts().shaping.empty() && latin.glyphs().size() == 95));
  CHECK(Make({"convert", baked, "--unshaped"}, "plain.fbf").parts().shaping.empty());

  Bake({kSerif, "--fallback", arabic, "--fallback", kEmoji}, "سلام 👍");
  CHECK(Make({"convert", baked, "--chars", "U+1F44D"}, "emoji.fbf").parts().shaping.empty());
}

TEST_CASE_FIXTURE(Bakery, "convert refuses to lose shaping that a font's text needs, and writes nothing") {
  const std::pair<std::string, std::string> cases[] = {
      {Noto("SansArabic-Regular"), "سلام"},
      {Noto("SansDevanagari-Regular"), "कि"},
      {Noto("SansThai-Regular"), "ที่นี่"},
      {kEmoji, "👍🏽"},
      {kEmoji, "👩\u200D🚀"},
  };
  const std::string baked = PathOf("baked.fbf");
  for (const auto& [source, text] : cases) {
    INFO(text);
    Bake({kSerif, "--fallback", source}, text);
    const Scratch folder;
    for (const char* name : {"a.fnt", "a.xml", "a.json"}) {
      const std::string output = folder.Path(name);
      ExpectRefusal(1, output + " cannot hold the shaping tables of", {"convert", baked, "-o", output});
    }
    Words convert{"convert", baked, "-o", folder.Path("a.fnt")};
    ExpectRefusal(1, "write a .fbf, choose the characters to keep with --chars-from or --chars, or give --unshaped",
                  convert);
    convert.insert(convert.end(), {"--chars-from", PathOf("text.txt")});
    ExpectRefusal(1, "text.txt:1)", convert);
    CHECK(std::filesystem::is_empty(folder.folder()));

    CHECK(Make({"convert", baked, "--chars", "ascii", "--strict"}, "ascii.fnt").glyphs().size() == 95);
    CHECK(Make({"convert", baked, "--unshaped", "--strict"}, "unshaped.fnt").glyphs().size() > 95);
    // A grid leaves these characters out, so it cannot draw them wrongly.
    CHECK(Has(Succeed({"convert", baked, "-o", folder.Path("a.bmp")}).messages, "characters outside cp1252"));
  }
}

TEST_CASE_FIXTURE(Bakery, "convert drops shaping that the text of --chars-from does not need") {
  Bake({kSerif, "--fallback", Noto("SansThai-Regular"), "--fallback", kEmoji}, "ดี ที่นี่ 👩\u200D🚀");
  const Scratch folder;
  Words convert{"convert", PathOf("baked.fbf"), "--strict", "--chars-from", folder.Write("a.txt", "ดี 👩")};
  CHECK(Make(convert, "a.fnt").Find(U'\u0E35') != nullptr);
  convert.insert(convert.end(), {"--chars", "thai", "-o", PathOf("b.fnt")});
  ExpectRefusal(1, "would be drawn wrongly", convert);
}

TEST_CASE_FIXTURE(Bakery, "a shaping chunk that breaks the rules is refused") {
  const Bytes good = *EncodeFbf(Bake({kDejaVu}, "سلم"));
  const std::size_t content = std::string(good.begin(), good.end()).find("SHAP") + 8, face = content + 8 + 12;
  const auto loads_with = [&](std::size_t at, std::uint8_t byte) {
    Bytes file = good;
    file[at] = byte;
    fbf::Seal(file);
    const MemoryFile memory{"a.fbf", file.data(), file.size()};
    return static_cast<bool>(LoadFbfFromMemory(&memory, 1));
  };
  CHECK(loads_with(content, 3));
  // The highest byte of each count and length, of the first character, and of the second glyph's id.
  for (const std::size_t at : {content, content + 4, content + 8, face, face + 4, face + 8, face + 12, face + 16,
                               face + 20, face + 24, face + 28, face + 32, face + fbf::kFaceBytes + 4}) {
    CHECK_MESSAGE(!loads_with(at + 3, 0x70), (at - content));
  }
}

}  // namespace
}  // namespace fontbake::test
