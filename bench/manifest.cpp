#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>

#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

// Fonts of two faces at ten sizes, as a manifest and as a shell script of single calls.
class Project {
 public:
  Project(int count, const std::string& extension) {
    static int projects = 0;
    folder_ = ScratchPath("project" + std::to_string(++projects));
    std::filesystem::create_directory(folder_);
    std::ofstream manifest(folder_ + "/fonts.json"), script(folder_ + "/loop.sh");
    manifest << R"({"fonts": [)";
    script << "set -e\n";
    for (int i = 0; i < count; ++i) {
      const std::string& font = i % 2 == 0 ? kSerif : kMono;
      const int size = 12 + i / 2 % 10 * 2;
      const std::string output = std::to_string(i) + extension;
      manifest << (i > 0 ? "," : "") << R"({"font": ")" << font << R"(", "size": )" << size << R"(, "output": "art/)"
               << output << "\"}\n";
      script << "'" FONTBAKE_TOOL "' '" << font << "' --size " << size << " -o \"$1/" << output << "\"\n";
    }
    manifest << "]}";
  }

  // Each run has an empty folder of its own, so that no removing is timed.
  Work FromNothing() const {
    return {[*this] { Run({FONTBAKE_TOOL, "build", NewCopy()}); }};
  }

  Work Unchanged() const {
    const Arguments build{FONTBAKE_TOOL, "build", NewCopy()};
    Run(build);
    return {[build] { Run(build); }};
  }

  // Each run builds the same folder with the other of two manifests, which has `second` wherever this one has `first`.
  Work Alternating(const std::string& first, const std::string& second) const {
    const std::string manifest = NewCopy();
    Run({FONTBAKE_TOOL, "build", manifest});
    std::ostringstream text;
    text << std::ifstream(manifest).rdbuf();
    std::array texts{text.str(), text.str()};
    for (std::size_t at = 0; (at = texts[1].find(first, at)) != std::string::npos; at += second.size()) {
      texts[1].replace(at, first.size(), second);
    }
    return {[manifest, texts, runs = std::make_shared<int>()] {
      std::ofstream(manifest) << texts[++*runs % 2];
      Run({FONTBAKE_TOOL, "build", manifest});
    }};
  }

  Work ShellLoop() const {
    return {[*this] { Run({"/bin/sh", folder_ + "/loop.sh", NewFolder()}); }};
  }

 private:
  std::string NewFolder() const {
    static int runs = 0;
    std::string folder = folder_ + "/" + std::to_string(++runs);
    std::filesystem::create_directory(folder);
    return folder;
  }

  std::string NewCopy() const {
    std::string copy = NewFolder() + "/fonts.json";
    std::filesystem::copy_file(folder_ + "/fonts.json", copy);
    return copy;
  }

  std::string folder_;
};

}  // namespace

void AddManifests(std::vector<Comparison>& all) {
  for (const std::string extension : {".bmp", ".fnt"}) {
    const std::string name = "build 100 " + extension + " fonts";
    const auto from_nothing = [=] { return Project(100, extension).FromNothing(); };
    all.push_back({name + ", unchanged",
                   "process",
                   TimesFaster(20),
                   [=] { return Project(100, extension).Unchanged(); },
                   {{"from nothing", from_nothing}}});
    all.push_back({name + ", from nothing",
                   "process",
                   TimesFaster(2),
                   from_nothing,
                   {{"a shell loop", [=] { return Project(100, extension).ShellLoop(); }}}});
  }
  all.push_back({"build 1,000 .bmp fonts",
                 "process",
                 Within(12),
                 [] { return Project(1000, ".bmp").FromNothing(); },
                 {{"100 fonts", [] { return Project(100, ".bmp").FromNothing(); }}}});
  const auto add_renaming = [&all](const std::string& what, const std::string& first, const std::string& second) {
    all.push_back({"build 2,000 .fnt fonts, " + what,
                   "process",
                   Within(12),
                   [=] { return Project(2000, ".fnt").Alternating(first, second); },
                   {{"200 fonts", [=] { return Project(200, ".fnt").Alternating(first, second); }}}});
  };
  add_renaming("pages renamed", R"("size")", R"("image": "tga", "size")");
  add_renaming("all old outputs removed", "art/", "art/new-");
}

}  // namespace fontbake::bench
