// One entry for many languages, and wildcards.
#include "base/failure.hpp"
#include "manifest/manifest.hpp"
#include "project.hpp"

namespace fontbake::test {
namespace {

using tool::ParseManifest;

std::string ErrorOf(const std::string& keys, const std::string& defaults = "") {
  try {
    ParseManifest(R"({"defaults": {)" + defaults + R"(}, "fonts": [{"font": "a.ttf", )" + keys + "}]}", "m.json");
  } catch (const tool::Failure& failure) {
    return failure.what();
  }
  return "";
}

}  // namespace

TEST_CASE("languages, sizes and scales combine, and a language has its own keys") {
  const auto entries = ParseManifest(R"({
    "defaults": {"language": ["de", "zh-Hans"], "size": 9, "per-language": {"zh_hans": {"fallback": "cjk.otf"}}},
    "fonts": [
      {"font": "a.ttf", "output": "{language}/{size}@{scale}.fnt", "scale": [1, 2], "chars-from": "{language}.po",
       "per-language": {"de": {"size": [10, 12]}}},
      {"font": "b.ttf", "output": "b-{language}.fnt", "fallback": "own.ttf"},
      {"font": "c.ttf", "output": "c.fnt", "per-language": {"de": {"output": "d.fnt"}, "zh-Hans": {"output": "z.fnt"}}},
      {"font": "e.ttf", "output": "e.fnt", "language": "zh-Hans", "per-language": null},
      {"font": "digits.png", "output": "digits.fnt"}]})",
                                     "m.json");
  Words made;
  for (const tool::Entry& entry : entries) {
    made.push_back(entry.output().path);
    for (const std::string& input : entry.inputs) made.back() += input == entry.font ? "" : " " + input;
  }
  CHECK((made == Words{"de/10@1.fnt de.po", "de/10@2.fnt de.po", "de/12@1.fnt de.po", "de/12@2.fnt de.po",
                       "zh-Hans/9@1.fnt zh-Hans.po cjk.otf", "zh-Hans/9@2.fnt zh-Hans.po cjk.otf", "b-de.fnt own.ttf",
                       "b-zh-Hans.fnt own.ttf", "d.fnt", "z.fnt cjk.otf", "e.fnt", "digits.fnt"}));
  CHECK(entries.at(3).place == "m.json:4: fonts[0] in de at size 12 at scale 2");
}

TEST_CASE("mistakes with languages name their key") {
  CHECK(Has(ErrorOf(R"("language": ["de", "ja"], "output": "a.bmp")"), "fonts[0].output: with several languages"));
  CHECK(Has(ErrorOf(R"("output": "{language}.bmp")"), "{language} stands for"));
  CHECK(Has(ErrorOf(R"("language": "ja", "per-language": {"jp": {}})"), "per-language.jp: this language is not used"));
  CHECK(Has(ErrorOf(R"("language": "ja")", R"("per-language": {"jp": {}})"), "defaults.per-language.jp: "));
  CHECK(Has(ErrorOf(R"("language": "ja", "per-language": {"ja": {"size": 0}})"), "fonts[0].per-language.ja.size: "));
  CHECK(Has(ErrorOf(R"("language": "ja", "per-language": {"ja": {"language": "de"}})"), "cannot be inside"));
  CHECK(Has(ErrorOf(R"("perLanguage": {})"), "the nearest is \"per-language\""));
  CHECK(Has(ErrorOf(R"("banana": 1)"), "no such key; the keys are"));
}

TEST_CASE("wildcards find sorted files, and a file that has a wildcard in its name is taken as it is") {
  const Project game;
  for (const char* folder : {"text/deep/er", "text/.git", "text/folder.txt"}) {
    std::filesystem::create_directories(game.Path(folder));
  }
  for (const char* name : {"b.txt", "a.txt", "ab.txt", ".a.txt", "a.po", "deep/er/c.txt", ".git/d.txt"}) {
    game.Write(std::string("text/") + name, "x");
  }
  const auto found = [&game](const std::string& pattern) {
    const std::string manifest = R"({"fonts": [{"font": "a.ttf", "chars-from": ")" + pattern + "\"}]}";
    const auto entries = ParseManifest(manifest, game.Path("m.json"));
    std::string names;
    for (const std::string& input : entries[0].inputs) {
      if (input != entries[0].font) names += input.substr(input.rfind("/text/") + 6) + " ";
    }
    return names;
  };
  CHECK(found("text/*.txt") == "a.txt ab.txt b.txt ");
  CHECK(found("text/?.txt") == "a.txt b.txt ");
  CHECK(found("t*/*/er/c.txt") == "deep/er/c.txt ");
  CHECK(found("text/**/**/*.txt") == "a.txt ab.txt b.txt deep/er/c.txt ");
#ifndef _WIN32
  game.Write("text/*.txt", "x");
  CHECK(found("text/*.txt") == "*.txt ");
#endif
}

TEST_CASE("a wildcard's new file is baked, and no match fails only its entry") {
  const Project game(R"({"fonts": [{"font": "Mono.ttf"},
    {"font": "Serif.ttf", "output": "ui.fnt", "size": 9, "chars-from": "text/*.txt"}]})");
  ExpectRefusal(1, "fonts[1]: no file matches \"text/*.txt\"", game.Command());
  CHECK(game.Exists("Mono.bmp"));
  std::filesystem::create_directory(game.Path("text"));
  game.Write("text/a.txt", "a");
  Succeed(game.Command({"--depfile", game.Path("fonts.d")}));
  const Bytes rule = game.Read("fonts.d");
  CHECK(Has({rule.begin(), rule.end()}, "/text \\\n"));
  const std::string added = game.Write("text/b.txt", "ж");
  Succeed(game.Command());
  Succeed({"inspect", game.Path("ui.fnt"), "--chars-from", added});
}

TEST_CASE("a default language reaches a conversion whose inputs are named by it") {
  const Project project(R"({"defaults": {"language": "de"}, "fonts": [
      {"font": "de.fnt", "output": "by-text.fnt", "chars-from": "{language}.txt"},
      {"font": "{language}.fnt", "output": "by-font.fnt"}]})");
  const std::string text = project.Write("de.txt", "ä");
  Succeed({kSerif, "--size", "12", "-o", project.Path("de.fnt")});
  Succeed(project.Command());
  for (const char* name : {"by-text.fnt", "by-font.fnt"})
    Succeed({"inspect", project.Path(name), "--chars-from", text});
}

}  // namespace fontbake::test
