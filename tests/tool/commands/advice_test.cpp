// What an artist meets first: folders of capitals, previews, and the advice in messages.
#include <algorithm>
#include <filesystem>

#include <fontbake/layers.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "harness.hpp"
#include "preview/page_files.hpp"
#include "preview/specimen.hpp"

namespace fontbake::test {
namespace {

using tool::Concat;

struct Desk : Scratch {
  // A folder of white boxes, each a pixel wider than the one before.
  std::string Letters(const Words& names) const {
    std::filesystem::create_directories(tool::ToPath(Path("letters")));
    int width = 2;
    for (const std::string& name : names) {
      StoredImage picture{++width, 6, ColorType::Rgba, Bytes(std::size_t{24} * width, 255), {}};
      picture.pixels[3] = 0;
      Write(Concat("letters/", name, ".png"), *EncodePng(picture));
    }
    return Path("letters");
  }

  std::string Bake(const std::string& name, Words options = {}) const {
    options.insert(options.begin(), {kSerif, "--size", "20", "-o", Path(name)});
    return Succeed(options).messages;
  }

  Font Load(const std::string& name) const {
    const Result<Font> font = LoadFont(Path(name));
    REQUIRE(font);
    return *font;
  }

  Words Preview(const std::string& name, Words options) const {
    options.insert(options.begin(), {"preview", Path(name), "-o", Path("p.png")});
    return options;
  }

  StoredImage Picture(const std::string& name) const { return ToRgba(*DecodeImage(Read(name))); }

  StoredImage Draw(const std::string& name, const Words& options) const {
    Succeed(Preview(name, options));
    return Picture("p.png");
  }

  Words Build(const std::string& entry) const {
    return {"build",
            Write("fonts.json", Concat(R"({"fonts": [{"font": ")", kSerif, R"(", "size": 20, )", entry, "}]}"))};
  }
};

}  // namespace

TEST_CASE("advice: --both-cases follows the language") {
  const Desk desk;
  const std::string letters = desk.Letters({"I", "İ"});
  Succeed({"convert", letters, "--both-cases", "-o", desk.Path("en.fnt")});
  CHECK(desk.Load("en.fnt").Find('i')->advance == 3);
  Succeed({"build", desk.Write("fonts.json", R"({"defaults": {"language": ["tr", "az-Latn"]},
      "fonts": [{"font": "letters", "both-cases": true, "output": "{language}.fnt"}]})")});
  for (const char* name : {"tr.fnt", "az-Latn.fnt"}) {
    CHECK(desk.Load(name).Find('i')->advance == 4);
    CHECK(desk.Load(name).Find(U'ı')->advance == 3);
  }
  Succeed({"build", desk.Write("one.json", R"({"defaults": {"language": "tr"},
      "fonts": [{"font": "letters", "both-cases": true, "output": "one.fnt"}]})")});
  CHECK(desk.Load("one.fnt").Find('i')->advance == 4);
  std::filesystem::remove(tool::ToPath(desk.Path("letters/İ.png")));
  CHECK(Has(Succeed({"convert", letters, "--both-cases", "--language", "tr", "-o", desk.Path("y.fnt")}).messages,
            "add İ (U+0130)"));
  ExpectRefusal(1, "draw İ.png",
                {"convert", letters, "--both-cases", "--language", "tr", "-o", desk.Path("x.fnt"), "--chars-from",
                 desk.Write("t.txt", "i")});
}

TEST_CASE("advice: convert says whether the input or the output is at fault") {
  const Desk desk;
  const std::string letters = desk.Letters({"A", "Ж"});
  const auto refuse = [&](const char* text, const char* output, const std::string& cause) {
    ExpectRefusal(1, cause, {"convert", letters, "-o", desk.Path(output), "--chars-from", desk.Write("t.txt", text)});
  };
  refuse("ß", "a.fnt", "letters lacks ß");
  refuse("ß", "a.fnt", "draw U+00DF.png");
  refuse("a", "a.fnt", "give --both-cases");
  refuse("AЖ", "a.bmp", "a.bmp cannot hold Ж");
  desk.Letters({"comma", "dot"});
  refuse("A", "a.fnt", "comma.png: the name is not");
  refuse("A", "a.fnt", "dot.png: the name is not");
}

TEST_CASE("advice: a preview shows an outlined BMFont's pages as the files have them") {
  const Desk desk;
  for (const char* first : {"2", "2:100828"}) {
    desk.Bake("a.fnt", {"--outline", first, "--max-page", "128"});
    const Font font = desk.Load("a.fnt"), atlas = tool::WithPagesOfFiles(font);
    REQUIRE(atlas.pages().size() + 1 == font.info().files.size());
    REQUIRE(atlas.pages().size() > 1);
    for (std::size_t i = 0; i < atlas.pages().size(); ++i) {
      const Bytes file = ToRgba(*DecodeImage(ReadBytes(font.info().files[i + 1]))).pixels;
      CHECK(std::equal(file.begin(), file.end(), atlas.pages()[i].pixels.data()));
    }
  }
  Words build = desk.Build(R"("output": "b.fnt", "outline": ["2:100828", "2:FFD040"])");
  build.emplace_back("--previews");
  Succeed(build);
  const StoredImage shown = desk.Draw("b.fnt", {});
  CHECK((shown.pixels == desk.Picture("b.preview.png").pixels));
  const Font font = desk.Load("b.fnt");
  CHECK((shown.pixels == tool::DrawSpecimen(font, tool::WithPagesOfFiles(font), {}).picture().pixels));
}

TEST_CASE("advice: a build says how many characters a font goes without") {
  const Desk desk;
  desk.Write("t.txt", "A竜虎");
  CHECK(Has(Succeed(desk.Build(R"("output": "a.fnt", "chars-from": "t.txt", "allow-missing": true)")).messages,
            "a.fnt without 2 characters of the text: 竜 虎\n"));
  desk.Letters({"A", "竜"});
  const std::string manifest = desk.Write("m.json", R"({"fonts": [
      {"font": "letters", "output": "b.fnt", "chars-from": "t.txt", "allow-missing": true}]})");
  CHECK(Has(Succeed({"build", manifest}).messages, "b.fnt without 1 character of the text: 虎\n"));
}

TEST_CASE("advice: a fix applies to the languages that use its characters") {
  const Desk desk;
  desk.Write("t.csv", "key,en,de\nA,Cave,Höhle\n");
  const std::string entry = R"("output": "{language}.fnt", "language": ["en", "de"], "chars-from": "t.csv", )";
  Succeed(desk.Build(entry + R"("kern": ["Hö:-2"], "glyph": "ö:advance=30")"));
  const Font german = desk.Load("de.fnt");
  CHECK(german.Find(U'ö')->advance == 30);
  CHECK(std::ranges::any_of(german.kerning(), [&](const KerningPair& pair) {
    return pair.left == german.IdOf('H') && pair.right == german.IdOf(U'ö') && pair.amount == -2;
  }));
  CHECK(desk.Load("en.fnt").Find(U'ö') == nullptr);
  ExpectRefusal(1, "has no 竜", desk.Build(entry + R"("kern": "H竜:-2")"));
  const std::string text = desk.Write("t.txt", "H");
  CHECK(Has(desk.Bake("a.bmp", {"--glyph", "ö:y=1", "--chars-from", text}), "skipped for ö"));
  CHECK(Has(Succeed({"convert", desk.Path("de.fnt"), "-o", desk.Path("c.fnt"), "--kern", "Hö:-1", "--chars-from", text})
                .messages,
            "skipped for ö"));
}

TEST_CASE("advice: the pair that is named needs all of the letter spacing") {
  const Desk desk;
  const std::string said = desk.Bake("a.fnt", {"--outline", "2"}), start = "The worst pair is ";
  REQUIRE(Has(said, start));
  const std::string advice = said.substr(said.find(start), said.find('\n', said.find(start)) - said.find(start));
  const std::string pair = advice.substr(start.size(), 2);
  const std::string alone = desk.Bake("b.fnt", {"--outline", "2", "--chars", Concat(int{pair[0]}, ",", int{pair[1]})});
  CHECK(Has(alone, advice + "\n"));
}

TEST_CASE("advice: a table's comments are not baked without --language") {
  const Desk desk;
  desk.Bake("a.fnt",
            {"--chars-from", desk.Write("t.csv", "Key;English;Deutsch;Elvish;Comments\nA;a;ö;ж;\"é\n竜\"\nB;b\n")});
  CHECK(desk.Load("a.fnt").Find(U'ö') != nullptr);
  CHECK(desk.Load("a.fnt").Find(U'ж') != nullptr);
  CHECK(desk.Load("a.fnt").Find(U'é') == nullptr);
  for (const char* shown : {"Name,Description\nSword,épée\n", "Key,en,de,Notes\nA,One, two,é,x\n"}) {
    desk.Bake("a.fnt", {"--chars-from", desk.Write("t.csv", shown)});
    CHECK(desk.Load("a.fnt").Find(U'é') != nullptr);
  }
}

TEST_CASE("advice: --margin lines up previews of two scales") {
  const Desk desk;
  desk.Bake("1.fnt");
  desk.Bake("2.fnt", {"--scale", "2"});
  const StoredImage small = desk.Draw("1.fnt", {"--text", "jog\nf", "--margin", "16", "--zoom", "2"});
  const StoredImage large = desk.Draw("2.fnt", {"--text", "jog\nf", "--margin", "16"});
  CHECK(small.width == large.width);
  CHECK(small.height == large.height);
  CHECK(large.height == 2 * desk.Load("2.fnt").line_height() + 32);
  CHECK(Has(Succeed(desk.Preview("2.fnt", {"--text", "jog", "--margin", "0"})).messages, "cut off"));
}

TEST_CASE("advice: only --escapes reads a preview's escapes") {
  const Desk desk;
  desk.Bake("a.fnt");
  const char* typed = R"(\u00e9\n\\n\nb\)";
  const Bytes read = desk.Draw("a.fnt", {"--text", typed, "--escapes"}).pixels;
  CHECK((read == desk.Draw("a.fnt", {"--text", "é\n\\n\nb\\"}).pixels));
  CHECK((read != desk.Draw("a.fnt", {"--text", typed}).pixels));
  CHECK(Has(Succeed(desk.Preview("a.fnt", {"--text", typed})).messages, "give --escapes"));
  ExpectRefusal(2, "no character", desk.Preview("a.fnt", {"--text", R"(\uD800)", "--escapes"}));
}

TEST_CASE("advice: a preview says why it does not show what was asked") {
  const Desk desk;
  desk.Bake("caps.fnt", {"--chars", "uppercase"});
  desk.Bake("gold.fnt", {"--gradient", "FFF080,FF6000"});
  const auto said = [&](const char* font, const Words& options) {
    return Succeed(desk.Preview(font, options)).messages;
  };
  CHECK(Has(said("caps.fnt", {"--text", "Go"}), "--both-cases"));
  CHECK_FALSE(Has(said("caps.fnt", {"--text", "G1"}), "--both-cases"));
  CHECK(Has(said("gold.fnt", {"--color", "FF0000"}), "their own colours"));
  CHECK_FALSE(Has(said("caps.fnt", {"--color", "FF0000"}), "their own colours"));
  CHECK_FALSE(Has(said("gold.fnt", {"--color", "FF0000", "--one-pass"}), "their own colours"));
}

TEST_CASE("advice: a usual slip is answered with the right form") {
  const Desk desk;
  const auto bake = [&](int status, const char* advice, const char* option, const std::string& value) {
    ExpectRefusal(status, advice, {kSerif, "--size", "20", "-o", desk.Path("a.fnt"), option, value});
  };
  bake(2, "--outline", "--stroke", "2");
  bake(2, "--inner-shadow", "--bevel", "2");
  bake(2, "with a point: 1.5", "--outline", "1,5");
  bake(2, "as in a.png#height=16,y=1", "--icon", "U+E000=a.png,height=16,y=1");
  bake(1, "--icon U+E001=", "--chars-from", desk.Write("t.txt", "Press \uE001"));
  bake(1, "\"CSV UTF-8\"", "--chars-from", desk.Write("t.csv", "Fran\xE7"));
  ExpectRefusal(2, "--scale", {"convert", "a.fnt", "--size", "2"});
  ExpectRefusal(2, "`fontbake build fonts.json`", {"fonts.json", "--check"});
  ExpectRefusal(2, "put -q after the command", {"-q", "convert", "a.fnt"});
  ExpectRefusal(1, "\"FFFFFF,000000\"", desk.Build(R"("gradient": ["FFFFFF", "000000"])"));
  ExpectRefusal(1, "make one list", desk.Build(R"("outline": 1, "outline": 2)"));
  ExpectRefusal(1, "\"outline\"", desk.Build(R"("stroke": 1)"));
}

}  // namespace fontbake::test
