// A manifest's text is expanded here into one command for each font.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/options/job.hpp"

namespace fontbake::tool {

// An entry is one font in one language, at one size and scale. Its paths are from the current folder.
struct Entry {
  std::string place;  // Messages name the entry by this, such as "fonts.json:7: fonts[2]".
  Job job;            // The job's options are already set.
  bool converts = false;
  std::string settings;  // The record compares this text, which has the command and its options in a fixed order.
  std::string font;
  std::vector<std::string> inputs;   // These are all the files that its options name, including the font.
  std::vector<std::string> folders;  // Its wildcards search these folders.
  std::string fault;    // If this is not empty, it says why the entry cannot be made now. The other entries still can.
  std::string preview;  // If this path is not empty, the build draws a specimen there.

  const OutputOptions& output() const { return *job.output; }
};

// `text` is the UTF-8 content of the manifest at `path`. It looks at the disk only to match wildcards, and to see
// whether a font is a folder. Throws a Failure that names the place.
std::vector<Entry> ParseManifest(std::string_view text, const std::string& path);

// Turns `name` from a path in the manifest at `manifest` into a path from the current folder.
std::string FromManifest(const std::string& manifest, std::string name);

}  // namespace fontbake::tool
