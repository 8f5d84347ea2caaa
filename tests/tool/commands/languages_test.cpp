// A table's columns, and the other case of each letter.
#include <algorithm>

#include <fontbake/load.hpp>
#include <fontbake/utf8.hpp>

#include "characters/letter_case.hpp"
#include "characters/used_characters.hpp"
#include "harness.hpp"

namespace fontbake::test {
namespace {

std::string PastAscii(const std::vector<char32_t>& characters) {
  std::string text;
  for (const char32_t c : characters) {
    if (c > 0x7F) AppendUtf8(text, c);
  }
  return text;
}

// The characters that a font for the language needs, or the error.
std::string Needed(const std::string& table, const std::string& language, const std::string& name = "t.csv") {
  const Scratch scratch;
  try {
    return PastAscii(tool::UsedCharacters(std::vector{scratch.Write(name, table)}, language).characters());
  } catch (const tool::Failure& failure) {
    return failure.what();
  }
}

std::string Cases(std::u32string_view text, const char* language) {
  return PastAscii(tool::WithOtherCases(text, language));
}

}  // namespace

TEST_CASE("a language's column is found by the headings that tools write") {
  for (const std::string heading : {"de", "DE", " de ", "de_DE", "de-DE", "German", "German(de)", "German [de]",
                                    "German (Germany)(de-DE)", "Deutsch", "Text (de)", "\"German (Germany)\""}) {
    INFO(heading);
    CHECK(Needed("Key,Id,en," + heading + ",ja,German(de) Comments,de_note\nA,1,é,ä,語,→,←\n", "de") == "ä");
  }
  const std::string chinese = "Key,Chinese (Simplified),Chinese (Traditional)(zh-TW),jp\nA,设,設,は\n";
  CHECK(Needed(chinese, "zh-CN") == "设");
  CHECK(Needed(chinese, "zh-HK") == "設");
  CHECK(Needed(chinese, "ja") == "は");
  CHECK(Needed("Key,English (UK),uk\nA,£,ї\n", "uk") == "ї");
  CHECK(Needed("en,de\né,ä\n", "en") == "é");
  CHECK(Needed("id,en,de,id\n№,é,ä,è\n", "id") == "è");
  CHECK(Needed("k,en,de,haw\nA,é,ä,ā\n", "haw") == "ā");
  CHECK(Needed("k,en,Norwegian\nA,é,ø\n", "nb") == "ø");
}

TEST_CASE("the nearest column is taken, and a missing or ambiguous one is refused") {
  const std::string table = "k,de,de_AT,pt_BR,pt_PT,zh_CN\nA,ä,ö,ã,ç,设\n";
  CHECK(Needed(table, "de") == "ä");
  CHECK(Needed(table, "de-AT") == "ö");
  CHECK(Needed(table, "de-CH") == "ä");
  CHECK(Needed(table, "pt-br") == "ã");
  CHECK(Has(Needed(table, "pt"), "fits several columns: \"pt_BR\", \"pt_PT\";"));
  CHECK(Has(Needed(table, "fr"), "no column for the language fr; its columns are \"k\", \"de\", \"de_AT\","));
  CHECK(Has(Needed(table, "zh-Hant"), "no column"));
  CHECK(Needed(table, "") == "ãäçö设");
}

TEST_CASE("tables are read as spreadsheets save them") {
  CHECK(Needed("\xEF\xBB\xBFsep=;\r\nk;ja;de\r\nA;語;ä, ö\r\n", "de") == "äö");
  CHECK(Needed("Übersicht,,\n\nk,ja,de\nA,\"語,\n\"\"本\"\"\",\"ä\nö\"\n", "de") == "äö");
  CHECK(Needed("k,ja,de\rA,\"語\n\",ä\rB,本,ö", "de") == "äö");
  CHECK(Needed("k\tja\tde\nA\t\"語\tä\nB\t\"本\" 日\tö\n", "de", "t.tsv") == "äö");
  std::string utf16 = "\xFF\xFE";
  for (const char16_t c : std::u16string_view(u"k\tja\tde\r\nA\t語\tä\r\n")) {
    utf16 += {static_cast<char>(c & 0xFF), static_cast<char>(c >> 8)};
  }
  CHECK(Needed(utf16, "de", "t.txt") == "ä");
}

TEST_CASE("a file without columns for languages counts whole") {
  CHECK(Needed("Key,SourceString,Comment\nA,ä,ö\n", "de") == "äö");
  CHECK(Needed("id,text\nA,ä\n", "id") == "ä");
  CHECK(Needed("yes,Ja\nno,Nö\nenglish,Englisch\ngerman,Deutsch\nback,Zurück\n", "de") == "öü");
  CHECK(Needed("english,Anglais\nback,Arrière\n", "en") == "è");
  CHECK(Needed("keys,en\nA,é\n", "de") == "é");
  CHECK(Needed("Hi, it, is\nä\n", "de", "t.txt") == "ä");
  CHECK(Needed("keys,de,notes\nA,ä,→\n", "de") == "ä");
}

TEST_CASE("an empty cell brings the text that a game shows in its place, and never fails the bake") {
  const Scratch scratch;
  const std::string table = scratch.Write("t.csv", "k,ja,en,fr,de\nA,語,é,ç,\nB,本,è,à,ä\n"),
                    font = scratch.Path("a.fnt");
  const Words bake{kSerif, "--size", "12", "--strict", "-o", font, "--language", "de", "--chars-from", table};
  CHECK(Has(Succeed(bake).messages, "empty cells: 1, from line 2"));
  const Font baked = *LoadFont(font);
  for (const char32_t c : {U'é', U'ä', U'Ä'}) CHECK(baked.Find(c) != nullptr);
  for (const char32_t c : {U'ç', U'è', U'à'}) CHECK(baked.Find(c) == nullptr);
  Succeed({"inspect", font, "--language", "de", "--chars-from", table});

  scratch.Write("t.csv", "k,en,de\nA,\"one\ntwo\",語\n");
  ExpectRefusal(1, "t.csv:3", bake);
  scratch.Write("t.csv", "k,en,de\nA,one, two,ä\n");
  ExpectRefusal(1, "t.csv:2: this row has more cells", bake);
}

TEST_CASE("other cases follow the language's rules") {
  // A game that does not follow Turkish rules makes an i and a separate dot of İ.
  CHECK(Cases(U"i", "tr") == "İı\u0307");
  CHECK(Cases(U"I", "az-Latn") == "İı\u0307");
  CHECK(Cases(U"ış", "") == "İıŞş\u0307");
  CHECK(Cases(U"iI", "en") == "");
  CHECK(Cases(U"ß", "de") == "ßẞ");
  CHECK(Cases(U"Σ", "el") == "Σςσ");
  CHECK(Cases(U"άι", "el") == "ΆΑΙΪάαιϊ");
  CHECK(Cases(U"Ì", "lt") == "Ìì\u0300\u0307");
  CHECK(Cases(U"Ì", "it") == "Ìì");
  CHECK(Cases(U"ĳǆÿ", "nl") == "ÿĲĳŸǄǅǆ");
  CHECK(Cases(U"語×ā", "") == "×Āā語");
}

TEST_CASE("a packed font gets both cases where it can, and a grid only the text") {
  const Scratch scratch;
  const std::string text = scratch.Write("t.txt", "çıkış ж ȿ"), german = scratch.Write("de.txt", "ä");
  const std::string packed = scratch.Path("a.fnt"), part = scratch.Path("b.fnt"), grid = scratch.Path("c.bmp");
  Succeed({kSerif, "--size", "12", "--strict", "-o", packed, "--chars-from", text, german});
  for (const char32_t c : std::u32string_view(U"ÇİŞЖÄ")) CHECK(LoadFont(packed)->Find(c) != nullptr);
  Succeed({"convert", packed, "--strict", "-o", part, "--chars-from", german});
  CHECK(LoadFont(part)->Find(U'Ä') != nullptr);
  CHECK(LoadFont(part)->Find(U'Ç') == nullptr);
  Succeed({kSerif, "-o", grid, "--chars-from", german});
  const Words check{"inspect", grid, "--chars-from", scratch.Write("capital.txt", "Ä")};
  CHECK(Has(tool::RunCommandLine(check).messages, "lacks Ä"));
  Succeed({"convert", grid, "--strict", "-o", part, "--chars-from", german});
}

TEST_CASE("office files and mistyped options get advice that fits") {
  CHECK(Has(Needed("PK\x03\x04\xFF", "", "t.XLSX"), "export it as CSV"));
  CHECK(Has(Needed("PK\x03\x04\xFF", "", "t.docx"), "export it as plain text"));
  ExpectRefusal(2, "no option --lang; the nearest is --language", {kSerif, "--lang", "de"});
  CHECK(!Has(tool::RunCommandLine(Words{kSerif, "--banana"}).messages, "nearest"));
}

}  // namespace fontbake::test
