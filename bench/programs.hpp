// Running the tool, to time it and to get fonts from it.
#pragma once

#include <string>
#include <vector>

#include <fontbake/font.hpp>

#include "comparison.hpp"

namespace fontbake::bench {

using Arguments = std::vector<std::string>;

inline const std::string kSerif = FONTBAKE_SOURCE_DIR "/fonts/LiberationSerif-Regular.ttf";
inline const std::string kMono = FONTBAKE_SOURCE_DIR "/fonts/LiberationMono-Regular.ttf";

inline const std::string kCjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
inline const Arguments kCjkBake{kCjk, "--size", "32", "--chars", "U+4E00-U+9C22"};  // 20,000 glyphs.

// A path in a folder that lasts as long as the process.
std::string ScratchPath(const std::string& name);
// A new one each time.
std::string UnusedPath();

// Runs a program to its end, without its messages. It must succeed.
void Run(const Arguments& command);

// Bakes `output` with the tool, and loads it.
Font Baked(const std::string& output, const Arguments& arguments);

// The whole process of one bake into an empty folder.
Work BakeProcess(const std::string& output, const Arguments& arguments);

// The whole process of raster_floor, for the characters and the size of a baked font.
Work FloorProcess(const std::string& source, int size, const Font& baked, int outline);

}  // namespace fontbake::bench
