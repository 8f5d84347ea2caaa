// Past a limit, a refusal takes under a second and 256 MB.
#include "shell.hpp"

namespace fontbake::test {
namespace {

// Processor time, which other work on the machine does not add to.
const std::string kLimited = "ulimit -v 262144; ulimit -t " FONTBAKE_REFUSAL_SECONDS "; fontbake ";

std::string Repeat(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string Big32(std::size_t n) {
  return {static_cast<char>(n >> 24), static_cast<char>(n >> 16), static_cast<char>(n >> 8), static_cast<char>(n)};
}

// Of RGBA, without checksums.
std::string Png(int width, int height, const std::string& data) {
  const auto chunk = [](const char* name, const std::string& body) {
    return Big32(body.size()) + name + body + Big32(0);
  };
  return "\x89PNG\r\n\x1A\n" + chunk("IHDR", Big32(width) + Big32(height) + std::string("\x08\x06\0\0\0", 5)) +
         chunk("IDAT", data) + chunk("IEND", "");
}

// A zlib stream that never ends: a zero, and copies of 258 bytes in 13 bits each.
std::string Zeros(std::size_t count) {
  std::string stream = "\x78\x01";
  int used = 0;
  const auto put = [&](std::string_view bits) {
    for (const char bit : bits) {
      if (used % 8 == 0) stream += '\0';
      stream.back() = static_cast<char>(stream.back() | (bit - '0') << used++ % 8);
    }
  };
  put("11000110000");
  for (std::size_t i = 0; i < count / 258; ++i) put("1100010100000");
  return stream;
}

const std::string kCommon = "info size=9\ncommon lineHeight=9 base=8\n";

}  // namespace

TEST_CASE("bakes past a limit are refused quickly") {
  const Shell shell;
  const std::string cjk = NotoSansCjk() + " --chars all -o f.fnt ", serif = "\"$SERIF\" ";
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {serif + "--size 1025", "1024"},
           {serif + "--cell 1025x16", "past the limit"},
           {serif + "--size 1024", "past the limit"},
           {serif + "--size 1024 --glow 8 -o f.bff", "past the limit"},
           {serif + "--size 1024 --chars all -o f.fnt", "million pixels"},
           {cjk + "--size 1024", "million pixels"},
           {cjk + "--size 128", "million pixels"},
           {cjk + "--size 16 --padding 255", "million pixels"},
           {cjk + "--size 16 --glow 64", "million pixels"},
           {cjk + "--size 96 --max-page 256", "256 pages"},
           {NotoColorEmoji() + " --chars all --size 1024 -o f.fnt", "million pixels"}}) {
    shell.ExpectRefusal(kLimited + arguments, cause);
  }
}

TEST_CASE("files past a limit, or that promise more than they hold, are refused quickly") {
  const Shell shell;
  shell.Write("page.png", Png(8192, 8192, std::string(100000, 'x')));
  std::string pages;
  for (int id = 0; id < 256; ++id) {
    pages += "page id=" + std::to_string(id) + " file=page.png\n";
    pages += "char id=65 x=0 y=0 width=1 height=1 page=" + std::to_string(id) + "\n";
  }
  const std::string glyph = "char id=65 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=1\n";
  const std::string json_glyph = R"({"id":65,"x":0,"y":0,"width":0,"height":0,"xoffset":0,"yoffset":0,"xadvance":1},)";
  const std::string xml_glyph =
      R"(<char id="65" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="1"/>)";
  struct Case {
    const char* name;
    std::string contents;
    const char* cause;
  };
  for (const Case& given : std::initializer_list<Case>{
           {"a.png", Png(16385, 16, ""), "the limit"},
           {"a.png", Png(16384, 16384, ""), "the limit"},
           {"a.png", Png(8192, 8192, "x"), "cut short"},
           {"a.png", Png(16, 16, Zeros(400 << 20)), "damaged"},
           {"a.tga", std::string("\0\0\x0A\0\0\0\0\0\0\0\0\0\0\x20\0\x20\x20\0", 18), "cut short"},
           {"a.fnt", kCommon + "page id=256 file=page.png\n", "256 pages"},
           {"a.fnt", kCommon + pages, "million pixels"},
           {"a.fnt", kCommon + Repeat(glyph, 262146), "262144 glyphs"},
           {"a.fnt", "{\"chars\":[" + Repeat(json_glyph, 262146), "262144 glyphs"},
           {"a.fnt", "<font>" + Repeat(xml_glyph, 262146) + "</font>", "262144 glyphs"},
           {"a.fnt", "{\"info\":" + Repeat("[", 1000000), "32 levels"},
           {"a.fnt", "<font>" + Repeat("<a>", 9000000), "tags and attributes"}}) {
    shell.Write(given.name, given.contents);
    shell.ExpectRefusal(kLimited + "inspect " + given.name, given.cause);
  }
  shell.Write("deep.json", "{\"fonts\":" + Repeat("[", 8000000));
  shell.ExpectRefusal(kLimited + "build deep.json", "nest");
  shell.Succeed("echo '<font>' >long.fnt; truncate -s 65M long.fnt; truncate -s 513M huge.txt");
  shell.ExpectRefusal(kLimited + "inspect long.fnt", "64 MiB");
  shell.ExpectRefusal(kLimited + "huge.txt", "limit");
  shell.ExpectRefusal(kLimited + "\"$SERIF\" --chars-from huge.txt", "limit");
}

TEST_CASE("running out of memory is an error like any other") {
  const Shell shell;
  shell.Write("a.png", Png(8192, 8192, Zeros(300 << 20)));
  shell.ExpectRefusal(kLimited + "inspect a.png", "out of memory");
  for (const char* jobs : {"1", "4"}) {
    shell.ExpectRefusal(
        std::string("ulimit -v 100000; fontbake \"$SERIF\" --size 700 --chars all -o f.fnt --jobs ") + jobs,
        "out of memory");
  }
  shell.Succeed("test ! -e f.fnt");
}

}  // namespace fontbake::test
