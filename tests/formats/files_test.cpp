#include <filesystem>

#include <fontbake/file.hpp>
#include <fontbake/limits.hpp>

#include "made_files.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

constexpr std::string_view kCodePageIni = "[Font]\nCodePage=1251\n";
constexpr std::string_view kOneGlyphFnt =
    "info face=\"x\" size=10\ncommon lineHeight=10 base=8 pages=1\npage id=0 file=\"art/serif_0.bmp\"\n"
    "char id=72 x=64 y=40 width=8 height=10 xoffset=0 yoffset=0 xadvance=8 page=0\n";

TEST_CASE("a grid on a CD finds its .dat and its .ini") {
  const Scratch scratch;
  const Sheet sheet = SmallSheet();
  const std::string image = scratch.Write("SERIF.BMP;1", sheet.Bmp());
  CheckError(LoadClassicPair(image), {"SERIF.DAT;1", "SERIF.INI;1"}, ErrorCode::NoWidths);
  const std::string dat = scratch.Write("SERIF.DAT;1", sheet.widths), ini = scratch.Write("SERIF.INI;1", kCodePageIni);
  const Font font = Require(LoadClassicPair(image));
  CHECK(font.info().files == std::vector{image, dat, ini});
  CHECK(font.info().code_page.ToUnicode(0xC6) == 0x416);
}

TEST_CASE("a BMFont on a CD finds its page") {
  for (const char* name : {"ART/SERIF_0.BMP;1", "SERIF_0.BMP;1"}) {
    const Scratch scratch;
    const std::string fnt = scratch.Write("SERIF.FNT;1", kOneGlyphFnt);
    CheckError(LoadFont(fnt), {"ART/SERIF_0.BMP;1"}, ErrorCode::CannotRead);
    const std::string page = scratch.Write(name, SmallSheet().Bmp());
    CHECK(Require(LoadFont(fnt)).info().files == std::vector{fnt, page});
  }
}

TEST_CASE("the widths are found under the usual name first, and then spelled like the font") {
  const Sheet sheet = SmallSheet();
  const Bytes bmp = sheet.Bmp();
  const auto chosen = [&](const char* image, const char* first, const char* second) {
    const MemoryFile files[] = {{image, bmp.data(), bmp.size()},
                                {first, sheet.widths.data(), sheet.widths.size()},
                                {second, sheet.widths.data(), sheet.widths.size()}};
    return Require(LoadClassicPairFromMemory(files, 3)).info().files.back();
  };
  CHECK(chosen("cdrom0:\\A.BMP;1", "cdrom0:\\A.dat;1", "cdrom0:\\A.DAT;1") == "cdrom0:\\A.DAT;1");
  CHECK(chosen("a.bmp;12", "A.DAT;12", "a.dat;12") == "a.dat;12");
  CHECK(chosen("A.BMP", "A.DAT", "A.dat") == "A.dat");
  CHECK(chosen("a;1.bmp", "a.dat", "a;1.dat") == "a;1.dat");
}

TEST_CASE("a folder and a huge file are refused by name") {
  const Scratch scratch;
  CheckError(LoadFont(scratch.folder()), {scratch.folder(), "is a folder"}, ErrorCode::CannotRead);
  const std::string huge = scratch.Write("huge.bmp", "BM");
  std::filesystem::resize_file(huge, kMaxFileBytes + 1);
  CheckError(LoadFont(huge), {"huge.bmp", "MiB"}, ErrorCode::TooLarge);
}

}  // namespace
}  // namespace fontbake::test
