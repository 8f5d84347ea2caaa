// From a manifest's text to commands.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/options/job.hpp"

namespace fontbake::tool {

// An entry is one font in one language, at one size and scale. Its paths are from the current folder.
struct Entry {
  std::string place;  // "fonts.json:7: fonts[2]".
  Job job;            // With its options set.
  bool converts = false;
  std::string settings;  // The command and its options as the manifest spells them, in a fixed order.
  std::string font;
  std::vector<std::string> inputs;   // All that its options name, the font among them.
  std::vector<std::string> folders;  // Its wildcards search these folders.
  std::string fault;    // If this is not empty, it says why the entry cannot be made now. The other entries still can.
  std::string preview;  // If not empty, where a specimen of it goes.

  const OutputOptions& output() const { return *job.output; }
};

// `text` is the UTF-8 content of the manifest at `path`. It looks at the disk only to match wildcards, and to see
// whether a font is a folder. Throws a Failure that names the place.
std::vector<Entry> ParseManifest(std::string_view text, const std::string& path);

// Where `name`, as the manifest at `manifest` spells it, is from the current folder.
std::string FromManifest(const std::string& manifest, std::string name);

}  // namespace fontbake::tool
