// A folder with two source fonts and a manifest.
#pragma once

#include <filesystem>

#include "tests/tool/commands/harness.hpp"

namespace fontbake::test {

struct Project : Scratch {
  explicit Project(const std::string& manifest_text = "") {
    Write("Serif.ttf", ReadBytes(kSerif));
    Write("Mono.ttf", ReadBytes(kMono));
    if (!manifest_text.empty()) Write("fonts.json", manifest_text);
  }

  Words Command(Words options = {}) const {
    options.insert(options.begin(), {"build", Path("fonts.json")});
    return options;
  }

  bool Exists(const std::string& name) const { return std::filesystem::exists(Path(name)); }
};

}  // namespace fontbake::test
