#include <fontbake/load.hpp>

#include "base/strings.hpp"
#include "harness.hpp"

namespace fontbake::test {
namespace {

std::string Noto(const std::string& name) { return "/usr/share/fonts/truetype/noto/Noto" + name + "-Regular.ttf"; }

constexpr const char* kCjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc#face=0";

TEST_CASE("text that needs shaping is refused with its place, and inspect agrees") {
  struct Case {
    std::string font, text, reason;
  };
  const Case cases[] = {
      {Noto("SansArabic"), "مرحبا", "runs from right to left"},
      {Noto("SansHebrew"), "שלום", "runs from right to left"},
      {Noto("SansDevanagari"), "कि", "has letters that join"},
      {Noto("SansDevanagari"), "सत्य", "has letters that join"},
      {Noto("SansThai"), "ที่นี่", "has marks"},
      {Noto("SansThai"), "น้ำ", "has marks"},
      {Noto("Sans"), "tie\u0302\u0301ng", "has marks"},
      {Noto("Sans"), "tiê\u0301ng", "has marks"},
      {kCjk, "\u1112\u1161\u11AB", "has letters that join"},
      {kEmoji, "👍🏽", "is one emoji"},
      {kEmoji, "🇯🇵", "is one emoji"},
      {kEmoji, "👩\u200D🚀", "is one emoji"},
      {kEmoji, "1\uFE0F\u20E3", "is one emoji"},
  };
  for (const auto& [source, text, reason] : cases) {
    INFO(text);
    const Scratch scratch;
    const std::string file = scratch.Write("a.txt", tool::Concat("one\n\"", text, "\"\n", text)),
                      font = scratch.Path("a.fnt");
    const std::string expected = tool::Concat(text, " (", file, ":2) ", reason);
    Words bake{Noto("Sans"), "--fallback", source, "--size", "24", "-o", font, "--chars-from", file};
    ExpectRefusal(1, expected, bake);
    ExpectRefusal(1, "write a .fbf", bake);
    CHECK(Has(tool::RunCommandLine(Words{"inspect", source.substr(0, source.find('#')), "--json", "--chars-from", file})
                  .output,
              expected));
    bake.emplace_back("--unshaped");
    Succeed(bake);
    const tool::Response inspected = tool::RunCommandLine(Words{"inspect", font, "--chars-from", file});
    CHECK(static_cast<int>(inspected.status) == 1);
    CHECK(Has(inspected.messages, expected));
    Succeed({"inspect", font, "--unshaped", "--chars-from", file});
  }
}

TEST_CASE("text that reads well without shaping is not refused") {
  const std::pair<std::string, std::string> cases[] = {
      {Noto("Sans"), "office 1⁄2 ½ Tiếng ŞİŢ l·l бгдпт за\u0301мок ΐ cafe\u0301 a\u200Db"},
      {kCjk, "葛\U000E0100城 한글 が「。」——……"},
      {kEmoji, "❤\uFE0F 👍👍 🏽"},
      {Noto("SansThai"), "ภาษา ดี"},
      {Noto("SansArmenian"), "մնաց և"},
      {Noto("SansGeorgian"), "ქართული"},
      {Noto("SansArabic"), "١٢٣"},
  };
  for (const auto& [source, text] : cases) {
    INFO(text);
    const Scratch scratch;
    const std::string file = scratch.Write("a.txt", text), font = scratch.Path("a.fnt");
    Succeed({Noto("Sans"), "--fallback", source, "--size", "24", "-o", font, "--chars-from", file});
    Succeed({"inspect", font, "--chars-from", file});
  }
}

TEST_CASE("a stray separate accent in ordinary text earns only a note") {
  const Scratch scratch;
  const std::string file = scratch.Write("es.txt", "A\u0301rea ПРАВА\u0300"), font = scratch.Path("a.fnt");
  CHECK(Has(Succeed({Noto("Sans"), "--size", "24", "--strict", "-o", font, "--chars-from", file}).messages,
            "es.txt:1) has a separate accent"));
  const std::string own = scratch.Path("a.fbf");
  Words bake{Noto("Sans"), "--size", "24", "-o", own, "--chars-from", file};
  Succeed(bake);
  CHECK(LoadFont(own)->parts().shaped_characters.empty());
  bake.insert(bake.end(), {"--chars", "U+0300-U+036F"});
  Succeed(bake);
  CHECK(!LoadFont(own)->parts().shaped_characters.empty());
  Succeed({"inspect", font, "--chars-from", file});
}

TEST_CASE("inspect and preview use a font's shaping tables") {
  const Scratch scratch;
  const std::string file = scratch.Write("a.txt", "مرحبا 👍🏽 👩 1\uFE0F\u20E3"), font = scratch.Path("a.fbf");
  Succeed({kSerif, "--fallback", Noto("SansArabic"), "--fallback", kEmoji, "--size", "16", "-o", font, "--chars-from",
           file});
  CHECK(Has(Succeed({"inspect", font}).output, "needs a Shaper"));
  Succeed({"inspect", font, "--chars-from", file, scratch.Write("b.txt", "بحر")});
  const tool::Response other =
      tool::RunCommandLine(Words{"inspect", font, "--chars-from", scratch.Write("c.txt", "👩🏽")});
  CHECK(Has(other.messages, "c.txt:1) is one emoji"));
  // Drawing these without a shaper is an error.
  Succeed({"preview", font, "-o", scratch.Path("a.png")});
  Succeed({"preview", font, "--text", "مرحبا 👍🏽", "-o", scratch.Path("b.png")});
}

TEST_CASE("a range in a regular expression only warns of shaping") {
  const Scratch scratch;
  const std::string code = scratch.Write("a.js", R"(/[\u05d0-\u05ea]/)");
  CHECK(Has(Succeed({kSerif, "--fallback", Noto("SansHebrew"), "--size", "12", "-o", scratch.Path("a.fnt"),
                     "--chars-from", code})
                .messages,
            "a.js:1) runs from right to left; only escapes"));
}

TEST_CASE("--unshaped adds the presentation forms of the text's Arabic letters") {
  const Scratch scratch;
  const std::string file = scratch.Write("a.txt", "بلا"), path = scratch.Path("a.fnt");
  for (const std::string& source : {Noto("SansArabic"), Noto("NastaliqUrdu")}) {
    Succeed({source, "--size", "32", "-o", path, "--unshaped", "--allow-missing", "--chars-from", file});
    const Font font = *LoadFont(path);
    for (const char32_t form : std::u32string_view(U"\uFE8D\uFE8E\uFE8F\uFE90\uFE91\uFE92\uFEDF\uFEFB\uFEFC")) {
      REQUIRE(font.Find(form) != nullptr);
      CHECK(!font.Find(form)->fill.rect.empty());
    }
    CHECK(font.Find(0xFE91)->advance.pixels() < font.Find(0xFE8F)->advance.pixels());
    CHECK(font.Find(0xFE95) == nullptr);
  }
}

}  // namespace
}  // namespace fontbake::test
