// What a build removes, and above all what it does not.
#include <nlohmann/json.hpp>

#include "files/hash.hpp"
#include "project.hpp"

namespace fontbake::test {
namespace {

namespace fs = std::filesystem;

std::string Manifest(const std::string& entries) {
  return R"({"defaults": {"font": "Mono.ttf", "size": 9, "chars": "65-70"}, "fonts": [)" + entries + "]}";
}

// A project that has been built once.
struct Built : Project {
  explicit Built(const std::string& entries, const Words& options = {}) : Project(Manifest(entries)) {
    Succeed(Command(options));
  }

  std::string Rebuild(const std::string& entries, const Words& options = {}) const {
    Write("fonts.json", Manifest(entries));
    return Succeed(Command(options)).messages;
  }

  Words Art() const {
    Words names;
    for (const fs::directory_entry& file : fs::directory_iterator(Path("art"))) {
      names.push_back(file.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
  }
};

constexpr const char* kOld = R"({"output": "art/old.fnt"})";
constexpr const char* kNew = R"({"output": "art/new.fbf"})";
constexpr const char* kRecord = ".fonts.json.fontbake";

Words Both() { return {"new.fbf", "old.fnt", "old_0.png"}; }

}  // namespace

TEST_CASE("orphans: --check reports those of every format, and a build removes them") {
  const Built project(R"({"output": "art/a.fnt", "embed": "art/a.h", "size": 40, "max-page": 32},
      {"output": "art/b.bmp", "codepage": "cp1251"}, {"output": "art/c.png", "widths": "ini"}, {"output": "art/d.tga"},
      {"output": "art/e.bff"}, {"output": "art/f.fbf"}, {"output": "art/g.xml", "image": "bmp"},
      {"output": "art/h.json", "fnt": "atlas", "msdf": true}, {"output": "art/i.fnt", "fnt": "binary"},
      {"output": "art/new.fbf"})",
                      {"--previews"});
  const Words before = project.Art();
  project.Write("fonts.json", Manifest(kNew));
  const std::string messages = tool::RunCommandLine(project.Command({"--check"})).messages;
  for (const std::string& name : before)
    CHECK_MESSAGE(Has(messages, name + " is left over") != name.starts_with("new"), name);
  ExpectRefusal(1, "files left over", project.Command({"--check"}));
  CHECK(project.Art() == before);

  const auto report = nlohmann::json::parse(Succeed(project.Command({"--json"})).output);
  CHECK(report["orphans"].size() == before.size() - 2);
  CHECK(project.Art() == Words{"new.fbf", "new.preview.png"});
  Succeed(project.Command({"--check"}));
  project.Rebuild(kOld);
  CHECK(project.Art() == Words{"old.fnt", "old_0.png"});
}

TEST_CASE("orphans: a renamed font takes over the file that it shares with its old self") {
  const Built packed(kOld), grid(R"({"output": "art/hud.bmp"})");
  packed.Rebuild(R"({"output": "art/old.json", "size": 14})");
  CHECK(packed.Art() == Words{"old.json", "old_0.png"});
  Succeed(packed.Command({"--check"}));
  grid.Rebuild(R"({"output": "art/hud.png", "size": 14})");
  CHECK(grid.Art() == Words{"hud.dat", "hud.png"});
  Succeed(grid.Command({"--check"}));
}

TEST_CASE("orphans: a renamed font does not take the page of an old font that must stay") {
  const Built project(kOld);
  const Bytes page = ReadBytes(project.Path("art/old_0.png"));
  Bytes font = ReadBytes(project.Path("art/old.fnt"));
  SUBCASE("a copy uses the page") { project.Write("art/copy.fnt", font); }
  SUBCASE("it was edited") {
    std::ranges::copy(std::string_view("kerning first=65 second=66 amount=-1\n"), std::back_inserter(font));
    project.Write("art/old.fnt", font);
  }
  project.Write("fonts.json", Manifest(R"({"output": "art/old.json", "size": 14})"));
  ExpectRefusal(1, "another font uses it", project.Command());
  CHECK(ReadBytes(project.Path("art/old_0.png")) == page);
}

TEST_CASE("orphans: a font stays whole if one of its files is changed or still needed") {
  const Built project(kOld);
  SUBCASE("a painted page") { project.Write("art/old_0.png", "painted"); }
  SUBCASE("a description with other line endings") {
    Bytes text = project.Read("art/old.fnt");
    text.insert(text.end() - 1, '\r');
    project.Write("art/old.fnt", text);
  }
  SUBCASE("a page that a copy of the font uses") { project.Write("art/mine.fnt", project.Read("art/old.fnt")); }
  SUBCASE("an output of the manifest beside it") { Succeed({"build", project.Write("other.json", Manifest(kOld))}); }
  const char* entry = kNew;
  SUBCASE("an input") { entry = R"({"font": "art/../art/old.fnt", "output": "art/new.fbf"})"; }
  SUBCASE("an icon") { entry = R"({"icon": "@=art/old_0.png", "output": "art/new.fbf"})"; }
  CHECK(Has(project.Rebuild(entry, {"--force"}), "Kept "));
  CHECK(!Has(project.Rebuild(kNew), "Kept "));
  Succeed(project.Command({"--check"}));
  CHECK((project.Exists("art/old.fnt") && project.Exists("art/old_0.png")));
}

TEST_CASE("orphans: widths stay if another image has their name") {
  const Built project(R"({"output": "art/old.bmp"})");
  project.Write("art/old.png", "painted");
  project.Rebuild(kNew);
  CHECK(project.Exists("art/old.dat"));
}

TEST_CASE("orphans: another spelling of an output is none") {
  const Built project(kOld);
  project.Rebuild(R"({"output": "./art/../art/old.fnt"})");
  project.Rebuild(R"({"output": "art/OLD.fnt"})");
  CHECK((project.Exists("art/old.fnt") && project.Exists("art/old_0.png")));
}

TEST_CASE("orphans: they wait for a build in which nothing fails") {
  const Built project(kOld);
  project.Write("fonts.json", Manifest(R"({"output": "art/new.fbf", "sise": 3})"));
  ExpectRefusal(1, "sise", project.Command());
  project.Write("fonts.json", Manifest(R"({"output": "art/new.fbf"}, {"output": "art/x.fnt", "font": "absent.ttf"})"));
  for (int round = 0; round < 2; ++round) ExpectRefusal(1, "1 failed", project.Command());
  CHECK(project.Art() == Both());
  project.Rebuild(kNew);
  CHECK(project.Art() == Words{"new.fbf"});
}

TEST_CASE("orphans: only the record that this manifest made in this place counts") {
  const Built project(kOld);
  const auto edit = [&project](const auto& change) {
    nlohmann::json record = nlohmann::json::parse(project.Read(kRecord));
    change(record.front());
    project.Write(kRecord, record.dump());
  };
  SUBCASE("none") { fs::remove(project.Path(kRecord)); }
  SUBCASE("version 0.2's") {
    edit([](nlohmann::json& entry) { entry.erase("seal"); });
  }
  SUBCASE("an edited one") {
    edit([&project](nlohmann::json& entry) {
      entry["outputs"].push_back("Serif.ttf");
      entry["hashes"].push_back(tool::ToHex(tool::HashOfFile(project.Path("Serif.ttf"))));
    });
  }
  SUBCASE("another manifest's") {
    fs::rename(project.Path(kRecord), project.Path("record"));
    Succeed({"build", project.Write("other.json", Manifest(kNew)), "--record", project.Path("record")});
  }
  project.Rebuild(kNew);
  CHECK(project.Art() == Both());
  CHECK(project.Exists("Serif.ttf"));
}

TEST_CASE("orphans: a copy of a project does not remove the original's files") {
  const Project project;
  fs::create_directory(project.Path("a"));
  Succeed({"build", project.Write("a/fonts.json", Manifest(R"({"font": "../Mono.ttf", "output": "../old.fbf"})"))});
  fs::copy(project.Path("a"), project.Path("b"));
  Succeed({"build", project.Write("b/fonts.json", Manifest(R"({"font": "../Mono.ttf", "output": "../new.fbf"})"))});
  CHECK(project.Exists("old.fbf"));
}

TEST_CASE("orphans: --check reads the record that --record names") {
  const Scratch elsewhere;
  const Built project(std::string(kOld).append(",").append(kNew), {"--record", elsewhere.Path("record")});
  project.Write("fonts.json", Manifest(kNew));
  Succeed(project.Command({"--check"}));
  ExpectRefusal(1, "old.fnt is left over", project.Command({"--check", "--record", elsewhere.Path("record")}));
}

}  // namespace fontbake::test
