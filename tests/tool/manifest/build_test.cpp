#include <nlohmann/json.hpp>

#include "manifest/versions.hpp"
#include "project.hpp"

namespace fontbake::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kManifest = R"({"defaults": {"hinting": "none", "no-kerning": true}, "fonts": [
  {"font": "Mono.ttf", "output": "art/hud.bmp", "embed": "hud.h"},
  {"font": "Serif.ttf", "output": "art/ui-{size}.fnt", "size": [16, 24], "chars-from": "text.txt"}]})";

struct Game : Project {
  Game() : Project(kManifest) { Write("text.txt", "é"); }
};

// The entries' statuses, as --json gives them.
std::string Statuses(const Project& project, Words options = {}) {
  options.emplace_back("--json");
  const tool::Response response = tool::RunCommandLine(project.Command(options));
  const nlohmann::json report = nlohmann::json::parse(response.output);
  CHECK(report["ok"].get<bool>() == (response.status == tool::ExitStatus::Done));
  std::string statuses;
  for (const auto& font : report["fonts"]) statuses += font["status"].get<std::string>() + " ";
  return statuses + (response.status == tool::ExitStatus::Done ? "ok" : "red");
}

void ExpectClash(const std::string& entries, const std::string& cause) {
  const Project project("{\"fonts\": [" + entries + "]}");
#ifndef _WIN32
  fs::create_directory_symlink(".", project.Path("link"));
#endif
  const Words before = project.Names();
  ExpectRefusal(1, cause, project.Command());
  CHECK(project.Names() == before);
}

}  // namespace

TEST_CASE("an entry gives the bytes of its command line") {
  const Game game;
  Succeed(game.Command());
  Succeed({kSerif, "--hinting", "none", "--no-kerning", "--size", "24", "--chars-from", game.Path("text.txt"), "-o",
           game.Path("ui-24.fnt")});
  CHECK(game.Read("ui-24.fnt") == game.Read("art/ui-24.fnt"));
  CHECK(game.Read("ui-24_0.png") == game.Read("art/ui-24_0.png"));
}

TEST_CASE("exactly what changed is baked again") {
  const Game game;
  CHECK(Statuses(game) == "built built built ok");
  const auto time = fs::last_write_time(game.Path("art/hud.bmp"));
  game.Write("Mono.ttf", ReadBytes(kMono));
  CHECK(Statuses(game) == "skipped skipped skipped ok");

  const auto text_time = fs::last_write_time(game.Path("text.txt"));
  game.Write("text.txt", "ü");
  fs::last_write_time(game.Path("text.txt"), text_time);
  CHECK(Statuses(game) == "skipped built built ok");
  game.Write("art/ui-16_0.png", "");
  fs::remove(game.Path("hud.h"));
  CHECK(Statuses(game) == "built built skipped ok");
  game.Write("art/hud.ini", "[Font]\nCodePage=1251\n");
  CHECK(Statuses(game) == "failed skipped skipped red");
  CHECK(Statuses(game, {"--force"}) == "built skipped skipped ok");
  CHECK(!game.Exists("art/hud.ini"));

  for (const char* damage : {"", "[1]", "{\"a\": {\"inputs\": 3}}", "{\"a"}) {
    game.Write(".fonts.json.fontbake", damage);
    CHECK(Statuses(game) == "unchanged unchanged unchanged ok");
  }
  CHECK(fs::last_write_time(game.Path("art/hud.bmp")) == time);
  std::string changed = kManifest;
  game.Write("fonts.json", changed.replace(changed.find("none"), 4, "full"));
  CHECK(Statuses(game) == "built built built ok");
}

TEST_CASE("the record holds in a copy of the project") {
  const Game game;
  Succeed(game.Command());
  const Project copy;
  fs::copy(game.folder(), copy.folder(), fs::copy_options::recursive | fs::copy_options::skip_existing);
  fs::remove(copy.Path("art/ui-24_0.png"));
  CHECK(Statuses(copy) == "skipped skipped built ok");
}

TEST_CASE("a bitmap font converts, and depends on its widths") {
  const Project project(R"({"defaults": {"hinting": "none"}, "fonts": [{"font": "a.bmp", "output": "b.fnt"}]})");
  Succeed({kMono, "-o", project.Path("a.bmp")});
  CHECK(Statuses(project) == "built ok");
  CHECK(Statuses(project) == "skipped ok");
  Bytes widths = project.Read("a.dat");
  ++widths['A'];
  project.Write("a.dat", widths);
  CHECK(Statuses(project) == "built ok");
}

TEST_CASE("a new picture in a converted folder builds its font again") {
  const Project project(R"({"fonts": [{"font": "pictures", "command": "convert", "output": "a.fnt"}]})");
  Succeed({kMono, "-o", project.Path("m.bmp")});
  for (const char* letter : {"A", "B"}) {
    Succeed({"preview", project.Path("m.bmp"), "--text", letter, "--background", "transparent", "-o",
             project.Path("pictures/").append(letter).append(".png")});
    CHECK(Has(Succeed(project.Command({"--depfile", project.Path("d")})).messages, "1 built"));
  }
  const Bytes rule = project.Read("d");
  CHECK(Has({rule.begin(), rule.end()}, "pictures:\n"));
}

TEST_CASE("one failure keeps its old files, and the rest finish") {
  const Game game;
  Succeed(game.Command());
  const Bytes old = game.Read("art/ui-16.fnt");
  game.Write("text.txt", "\n語");
  game.Write("Mono.ttf", ReadBytes(kSerif));
  CHECK(Statuses(game) == "built failed failed red");
  ExpectRefusal(1, "fonts.json:3: fonts[1] at size 16: ", game.Command({"--depfile", game.Path("a.d")}));
  CHECK(game.Read("art/ui-16.fnt") == old);
  CHECK(!game.Exists("a.d"));
}

TEST_CASE("a depfile that cannot be written fails the build, which still says what it made") {
  const Game game;
  CHECK(Statuses(game, {"--depfile", game.Path("text.txt/a.d")}) == "built built built red");
}

TEST_CASE("a default gives way to an entry that leaves it nothing to do") {
  const Project project(R"({"defaults": {"allow-missing": true, "gamma": 2},
                            "fonts": [{"font": "Mono.ttf", "no-smoothing": true}]})");
  CHECK(Statuses(project) == "built ok");
}

TEST_CASE("--check writes nothing, and needs no record") {
  const Game game;
  const Words before = game.Names();
  CHECK(Statuses(game, {"--check"}) == "stale stale stale red");
  CHECK(game.Names() == before);
  Succeed(game.Command());
  fs::remove(game.Path(".fonts.json.fontbake"));
  CHECK(Statuses(game, {"--check"}) == "unchanged unchanged unchanged ok");
  game.Write("art/hud.dat", Bytes(256, 1));
  ExpectRefusal(1, "hud.dat is stale", game.Command({"--check"}));
  CHECK(game.Read("art/hud.dat") == Bytes(256, 1));
  CHECK(!game.Exists(".fonts.json.fontbake"));
  ExpectRefusal(2, "--watch cannot apply", game.Command({"--check", "--watch"}));
}

TEST_CASE("entries that would get in each other's way are refused before anything is written") {
  const auto pair = [](const std::string& first, const std::string& second) {
    return R"({"font": "Mono.ttf", "size": 9, "output": )" + first +
           R"(}, {"font": "Serif.ttf", "size": 9, "output": )" + second + "}";
  };
  ExpectClash(pair(R"("a.bmp")", R"("new/../A.bmp")"), "fonts[0] writes it as ");
#ifndef _WIN32
  ExpectClash(pair(R"("a.bmp")", R"("new/../link/a.bmp")"), "fonts[0] writes it as ");
#endif
  ExpectClash(pair(R"("a.bmp")", R"("a.png")"), "a.dat, and ");
  ExpectClash(pair(R"("a.fnt")", R"("a_0.png")"), "a_0.png, and ");
  ExpectClash(pair(R"("a.fnt", "embed": "a.h")", R"("b.fnt", "embed": "./a.h")"), "a.h too");
  ExpectClash(pair(R"("a.fnt", "icon": "@=b.png")", R"("b.png")"), "fonts[0] reads it");
  ExpectClash(pair(R"("a.fnt", "embed": "fonts.json", "force": true)", R"("b.png")"), "`fontbake build` reads it");
  ExpectClash(R"({"font": "Mono.ttf"}, {"font": "Mono.bmp", "output": "b.fnt"})", "fonts[0] writes it;");
}

TEST_CASE("a later page does not replace another entry's output") {
  const Project project(R"({"fonts": [{"font": "Mono.ttf", "output": "a.fnt", "size": 24, "max-page": 128},
                                      {"font": "Serif.ttf", "output": "a_1.png"}]})");
  CHECK(Statuses(project) == "failed built red");
  CHECK(!project.Exists("a.fnt"));
}

}  // namespace fontbake::test
