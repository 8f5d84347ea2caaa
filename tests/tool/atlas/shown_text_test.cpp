#include "characters/shown_text.hpp"

#include <doctest/doctest.h>

#include "characters/language.hpp"
#include "characters/used_characters.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

using tool::HanRegion;

// The file's shown text without its ASCII.
std::string Shown(const std::string& name, std::string_view contents) {
  const Scratch scratch;
  std::string shown;
  tool::ReadShownLines(scratch.Write(name, contents), [&](const tool::ShownLine& line) { shown += line.text; });
  std::erase_if(shown, [](unsigned char c) { return c < 0x80; });
  return shown;
}

TEST_CASE("an escape is decoded whatever the file is called") {
  for (const std::string name :
       {"strings.xml", "a.strings", "a.plist", "a.asset", "a.rpy", "a.lua", "a.tmx", "a.csv", "a.JSON", "a.po", "a"}) {
    INFO(name);
    for (const std::string accent :
         {"\\u00e9", "\\U00E9", "\\U000000e9", "\\u{e9}", "\\x{E9}", "\\xC3\\xa9", "\\303\\251", "\\195\\169", "&#233;",
          "&#xe9;", "&#XE9;", "&eacute;", "&amp;eacute;"}) {
      INFO(accent);
      CHECK(Shown(name, "\"Caf" + accent + "face\"") == "é");
    }
    for (const std::string smile : {"\\ud83d\\uDE00", "\\UD83D\\UDE00", "\\U0001F600", "\\u{1F600}",
                                    "\\xF0\\x9F\\x98\\x80", "\\240\\159\\152\\128", "&#55357;&#56832;"}) {
      INFO(smile);
      CHECK(Shown(name, '"' + smile + '"') == "😀");
    }
    CHECK(Shown(name, R"(C:\\u0416 C:\Users\99 \u12 \x AT&T; &nothing; &# &#x; & \)").empty());
  }
  CHECK(Shown("a.html", "&AElig;&zopf;&CounterClockwiseContourIntegral;&nvlt;&#151;") == "Æ𝕫∳\u20D2—");
  CHECK(Shown("a.yaml", R"(a: "\xE9\xE8")") == "éè");
  CHECK(Shown("a.cs", R"("\x0416")") == "Ж");
  CHECK(Shown("a.py", R"("\xe9cole \351")") == "éé");
  CHECK(Shown("a.gd", R"("\U01F600")") == "😀");
}

TEST_CASE("a style sheet's escapes are decoded, and a character's name is refused") {
  CHECK(Shown("a.css", R"(/* ж */ a{src:url(//x)} a:before{content:"\e9 \0000E9a\f101"})") == "éé\uF101");
  CHECK_THROWS_WITH(Shown("a.py", R"("\N{EM DASH}")"), doctest::Contains("a.py:1: fontbake does not know the names"));
  CHECK(Shown("a.py", R"("\\N{EM DASH} \N{3}" # \N{EM DASH})").empty());
  CHECK(Shown("a.ass", R"(a\N{note}b)").empty());
}

TEST_CASE("comments and notes are left out, and what only looks like one is kept") {
  // In each file, every é is text and no ж is.
  const std::pair<const char*, std::string_view> files[] = {
      {"a.xml", "<a><!-- ж\n&#1078; --><note>é</note><![CDATA[<!-- é -->]]></a><!-- é"},
      {"a.tsx", "<?xml version='1.0'?><!-- ж --><tileset name='é'/>"},
      {"a.xlf",
       "<xliff><header><x>ж</x></header><note/><source>é</source><note from='ж'>ж</note><target>é</target></xliff>"},
      {"a.resx", "<root><!-- ж --><data name=\"a\"><value>é</value><comment>ж</comment></data></root>"},
      {"a.ts",
       "<!DOCTYPE TS><TS><extracomment>ж</extracomment><translation>é</translation><translation "
       "type=\"vanished\">ж</translation></TS>"},
      {"a.ts", "// ж\nconst a = /\"\\/*/; // x\nb = `\n// é`; /* ж */ c = 'é//é'; // ж"},
      {"a.strings", "/* it's \"ж */\n\"a\" = \"\\\" /* é */\n// é\"; // ж"},
      {"a.properties", "# ж\n  ! \\u0436\\\na = # é \\\r\n  # é\\\\\n#ж"},
      {"a.arb", R"({"@a": {"description": "ж}", "x": [{"y": "ж"}]}, "b": "@é", "@@author": "ж", "description": "é"})"},
      {"a.xcstrings", R"({"comment": {"comment" : "ж", "value": "é"}})"},
      {"a.json", R"({"comment": "é", "@a": "é", "description": "http://é"})"},
      {"a.yml",
       "# ж\na: it's é#é # ж\nb: |- # ж\n  # é\n\n  é\n# ж\nc: 'a''\n  # é' # ж\nd: [a, \" # é\"]\ne:0 \"a #é\""},
      {"a.lua", "-- ж\na = '--é' --[==[ ]]\nж ]==] b = [[\n-- é]] -- ж"},
      {"a.rpy", "# e \"ж\"\ne \"{color=#f00}é\n# é\" # ж\n'''\n' # é'''"},
      {"a.cpp", "int a = 1'000; // ж\nauto b = R\"x(\" // é\n// é)x\"; char c = '\"'; // ж"},
      {"a.cs", "a = @\"\"\"\n// é\"; b = \"é\"; // ж"},
      {"a.ini", "; ж\na = é ; é"},
      {"a.ftl", "# ж\na =\n  # é"},
      {"a.ink", "  // ж\né"},
      {"a.txt", "# é\n// é <!-- é -->"},
  };
  for (const auto& [name, contents] : files) {
    std::string expected;
    for (std::size_t at = 0; (at = contents.find("é", at)) != std::string::npos; ++at) expected += "é";
    INFO(std::string(contents));
    CHECK(Shown(name, contents) == expected);
    // A file that is cut short must not be read past its end.
    for (std::size_t size = 0; size < contents.size(); size += 3) {
      if ((contents[size] & 0xC0) != 0x80) CHECK_NOTHROW(Shown(name, contents.substr(0, size)));
    }
  }
}

TEST_CASE("a comment does not change the numbers of later lines") {
  const Scratch scratch;
  const std::string path = scratch.Write("a.xml", "<a><!--\r\r-->\r&eacute;</a>");
  CHECK(tool::UsedCharacters(std::vector{path}).ListWithPlaces(std::u32string(U"é")) == "é (" + path + ":4)");
}

TEST_CASE("a language tag gives its Han region in each spelling") {
  for (const char* tag : {"zh", "zh_CN.UTF-8", "zh-Hans-HK", "zh-SG", "values-b+zh+Hans"})
    CHECK(tool::HanRegionOf(tag) == HanRegion::China);
  for (const char* tag : {"zh-TW", "values-zh-rTW", "zh-Hant.lproj"})
    CHECK(tool::HanRegionOf(tag) == HanRegion::Taiwan);
  for (const char* tag : {"zh_HK", "zh-Hant-MO", "yue"}) CHECK(tool::HanRegionOf(tag) == HanRegion::HongKong);
  for (const char* tag : {"", "en-HK", "kok", "values"}) CHECK(!tool::HanRegionOf(tag));
  for (const HanRegion region :
       {HanRegion::Japan, HanRegion::Korea, HanRegion::China, HanRegion::Taiwan, HanRegion::HongKong}) {
    CHECK(tool::HanRegionOf(tool::TagOf(region)) == region);
  }
  CHECK(tool::HanLanguageInPath("menu_zh_CN.properties") == "zh_CN");
  CHECK(tool::HanLanguageInPath("res/values-zh-rTW/strings.xml") == "zh-rTW");
  CHECK(tool::HanLanguageInPath("ja/LC_MESSAGES/game.po") == "ja");
  CHECK(tool::HanLanguageInPath("ja/game/text/ko_screen.json").empty());
}

TEST_CASE("the Han region comes from what files with Han declare, or else from kana or hangul") {
  const auto regions = [](std::initializer_list<std::pair<const char*, std::string_view>> files) {
    const Scratch scratch;
    std::vector<std::string> paths;
    for (const auto& [name, contents] : files) paths.push_back(scratch.Write(name, contents));
    std::string tags;
    for (const tool::HanClue& clue : tool::UsedCharacters(paths).han_clues())
      tags += tool::TagOf(clue.region) + std::string(" ");
    return tags;
  };
  CHECK(regions({{"a.po", "msgid \"\"\nmsgstr \"\"\n\"Language: zh_TW\\n\"\nmsgid \"の\"\nmsgstr \"骨\""}}) ==
        "zh-Hant ");
  CHECK(regions({{"a.xlf", "<xliff><file source-language='ja' target-language='zh-CN'>骨</file></xliff>"}}) ==
        "zh-Hans ");
  CHECK(regions({{"a.xlf", "<xliff srcLang=\"ja\" trgLang=\"zh-HK\">骨</xliff>"}}) == "zh-HK ");
  CHECK(regions({{"a.ts", "<TS sourcelanguage=\"ja\" language=\"zh_CN\">骨</TS>"}}) == "zh-Hans ");
  CHECK(regions({{"a.arb", R"({"@@locale": "ja", "a": "骨"})"}}) == "ja ");
  CHECK(regions({{"zh_CN.txt", "骨"}, {"zh.txt", "骨"}, {"ko.txt", "한"}}) == "zh-Hans ");
  CHECK(regions({{"zh_CN.txt", "骨"}, {"ja.txt", "骨"}}) == "zh-Hans ja ");
  CHECK(regions({{"a.txt", "骨の"}}) == "ja ");
  CHECK(regions({{"a.txt", "骨한"}}) == "ko ");
  CHECK(regions({{"a.txt", "骨の한"}}).empty());
  CHECK(regions({{"a.txt", "骨・"}}).empty());
}

}  // namespace
}  // namespace fontbake::test
