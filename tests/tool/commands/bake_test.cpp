#include <fontbake/load.hpp>

#include "cli/command_table.hpp"
#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {

TEST_CASE("wrong usage names its cause and writes nothing") {
  const Scratch scratch;
  const std::pair<const char*, Words> cases[] = {
      {"--size cannot be '0'", {"--size", "0"}},
      {"--size cannot be '12.5'", {"--size", "12.5"}},
      {"--size cannot be '99999999999'", {"--size", "99999999999"}},
      {"--size", {"--size"}},
      {"more than once", {"--size", "9", "--size", "10"}},
      {"16x24", {"--cell", "16x"}},
      {"center|left", {"--align", "right"}},
      {"cp1251", {"--codepage", "klingon"}},
      {"no option --sise", {"--sise", "12"}},
      {"one argument too many", {"second.ttf"}},
      {"--depth is for .bmp only", {"--depth", "8"}},
  };
  for (auto [cause, arguments] : cases) {
    arguments.insert(arguments.begin(), {kSerif, "-o", scratch.Path("f.png")});
    ExpectRefusal(2, cause, arguments);
  }
  ExpectRefusal(2, ".bmp, .png, .tga, .bff, .fnt, .xml, .json or .fbf", {kSerif, "-o", scratch.Path("f.jpg")});
  ExpectRefusal(2, "neither a command nor a file", {"prevew", "f.bmp"});
  ExpectRefusal(2, "FONT", {"bake"});
  ExpectRefusal(2, "Usage", {});
  ExpectRefusal(1, "absent.ttf", {scratch.Path("absent.ttf")});
  CHECK(scratch.Names().empty());
}

TEST_CASE("each command's help has all of its options, and examples") {
  for (const tool::Command& command : tool::AllCommands()) {
    const std::string help = Succeed({command.name, "--help"}).output;
    CHECK(Has(help, "Examples:\n  fontbake "));
    for (const tool::BoundOption& option : command.make_job().options) CHECK(Has(help, option.spec->Spelling()));
    CHECK(Has(Succeed({"--help"}).output, command.summary));
  }
  CHECK(Succeed({"--version"}).output.starts_with("fontbake "));
}

TEST_CASE("options reach the files") {
  const Scratch scratch;
  Succeed({"--cell", "20x24", "--align", "left", "--widths", "word", "--depth", "24", "--chars", "65-70", "--chars",
           "U+0416", "--codepage", "cp1251", kSerif, "-o", scratch.Path("new/F.BMP")});
  CHECK(scratch.Read("new/F.BMP").size() == 54 + 320 * 384 * 3);
  CHECK(scratch.Read("new/F.dat").size() == 512);
  const Font font = Require(LoadFont(scratch.Path("new/F.BMP")));
  CHECK(font.info().grid->align == CellAlign::Left);
  CHECK((font.Find(U'Ж') && font.Find('A') && !font.Find('G')));
}

TEST_CASE("--preset gskit puts white ink only where gsKit's sprites reach") {
  const Scratch scratch;
  const std::string out = scratch.Path("f.bmp");
  for (const char* source : {kSerif, kMono}) {
    Succeed({source, "-o", out, "--align", "left", "--pot", "--preset", "gskit"});
    const Bytes bmp = scratch.Read("f.bmp"), dat = scratch.Read("f.dat");
    constexpr int kPalette = 54, kPixels = kPalette + 1024;
    REQUIRE((bmp.size() == kPixels + 256 * 256 && dat.size() == 512));
    CHECK(bmp[47] == 1);  // gsKit reads as many colours as the header counts: 256.
    int inked = 0, wrong = 0;
    for (int y = 0; y < 256; ++y) {
      for (int x = 0; x < 256; ++x) {
        const std::uint8_t* color = &bmp[kPalette + 4 * bmp[kPixels + (255 - y) * 256 + x]];
        if (color[2] == 0) continue;
        ++inked;
        wrong +=
            color[0] != color[2] || color[1] != color[2] || y % 16 == 0 || x % 16 >= dat[2 * (y / 16 * 16 + x / 16)];
      }
    }
    CHECK(inked > 4000);
    CHECK(wrong == 0);
    CHECK((dat[2 * 'i'] == dat[2 * 'W']) == (source == kMono));
    CHECK(Require(LoadFont(out)).info().grid->align == CellAlign::Left);
  }
  const std::pair<const char*, const char*> contradictions[] = {
      {"--align", "center"}, {"--widths", "byte"}, {"--cell", "32x32"}, {"--depth", "32"}};
  for (const auto& [option, value] : contradictions) {
    ExpectRefusal(2, std::string("needs ") + option, {kSerif, "-o", out, option, value, "--preset", "gskit"});
  }
  ExpectRefusal(2, "--preset is for .bmp only", {kSerif, "-o", scratch.Path("f.png"), "--preset", "gskit"});
  ExpectRefusal(1, "only cells of 16x16", {kSerif, "-o", out, "--size", "30", "--preset", "gskit"});
}

TEST_CASE("--strict fails on a warning before anything is written") {
  const Scratch scratch;
  const std::string source = scratch.Write("a.bdf",
                                           "STARTFONT 2.1\nFONT a\nSIZE 8 72 72\nFONTBOUNDINGBOX 8 8 0 0\n"
                                           "STARTPROPERTIES 5\nPIXEL_SIZE 8\nFONT_ASCENT 8\nFONT_DESCENT 0\n"
                                           "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\n"
                                           "CHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 1000 0\nDWIDTH 8 0\n"
                                           "BBX 8 1 0 0\nBITMAP\nFF\nENDCHAR\nENDFONT\n");
  ExpectRefusal(1, "lacks B", {source, "-o", scratch.Path("f.bmp"), "--chars", "65,66", "--strict"});
  CHECK(scratch.Names() == Words{"a.bdf"});
  CHECK(Has(Succeed({source, "-o", scratch.Path("f.bmp"), "--chars", "65,66"}).messages, "warning: "));
}

TEST_CASE("a bake leaves no stale .ini or .dat") {
  const Scratch scratch;
  const std::string out = scratch.Path("f.bmp");
  Succeed({kSerif, "-o", out, "--codepage", "cp1251"});
  CHECK(scratch.Names() == Words{"f.bmp", "f.dat", "f.ini"});
  Succeed({kSerif, "-o", out, "--widths", "ini"});
  CHECK(scratch.Names() == Words{"f.bmp", "f.ini"});
  Succeed({kSerif, "-o", out});
  CHECK(scratch.Names() == Words{"f.bmp", "f.dat"});
  CHECK(Has(Succeed({kSerif, "-o", out}).messages, "Unchanged"));
}

TEST_CASE("widths go to an existing file in another case") {
  const Scratch scratch;
  scratch.Write("F.DAT", Bytes(256, 1));
  Succeed({kSerif, "-o", scratch.Path("f.bmp"), "--force"});
  Succeed({kMono, "-o", scratch.Path("f.bmp")});
  CHECK(scratch.Names() == Words{"F.DAT", "f.bmp"});
  CHECK(scratch.Read("F.DAT")['W'] > 1);
}

TEST_CASE("another program's .ini or .dat is not destroyed") {
  const Scratch scratch;
  const std::string out = scratch.Path("game.bmp"), settings = "[Video]\nWidth=640\n";
  scratch.Write("game.ini", settings);
  Succeed({kSerif, "-o", out});
  ExpectRefusal(1, "would be overwritten", {kSerif, "-o", out, "--codepage", "cp1251"});
  CHECK(scratch.Read("game.ini") == BytesOf(settings));

  scratch.Write("game.ini", "CodePage=1251\n" + settings);
  ExpectRefusal(1, "load wrong", {kSerif, "-o", out});
  Succeed({kSerif, "-o", out, "--force"});
  CHECK(scratch.Names() == Words{"game.bmp", "game.dat"});

  scratch.Write("game.dat", "saved game");
  ExpectRefusal(1, "game.dat", {kSerif, "-o", out});
}

TEST_CASE("widths and a code page that another atlas uses change only by force") {
  const Scratch scratch;
  const std::string out = scratch.Path("f.bmp");
  Succeed({kSerif, "-o", scratch.Path("F.PNG"), "--chars", "32-126"});
  Succeed({kSerif, "-o", out, "--chars", "32-126"});
  const Bytes widths = scratch.Read("F.dat");
  ExpectRefusal(1, "F.PNG", {kMono, "-o", out});
  ExpectRefusal(1, "F.PNG", {kSerif, "-o", out, "--chars", "32-126", "--codepage", "cp1251"});
  CHECK(scratch.Read("F.dat") == widths);
  Succeed({kMono, "-o", out, "--force"});
  CHECK(scratch.Read("F.dat") != widths);
}

TEST_CASE("a bake does not replace its source") {
  const Scratch scratch;
  const std::string source = scratch.Write("odd.bmp", ReadBytes(kSerif));
  ExpectRefusal(1, "is the input", {source, "-o", source, "--force"});
  CHECK(scratch.Names() == Words{"odd.bmp"});
}

}  // namespace fontbake::test
