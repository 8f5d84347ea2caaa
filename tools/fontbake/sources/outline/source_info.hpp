// What is in a source font, for `inspect`.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fontbake::tool {

struct AxisInfo {
  std::string tag;
  double least = 0, standard = 0, greatest = 0;
};

// "wght 100 to 900 (default 400), slnt -10 to 0 (default 0)".
std::string ListAxes(const std::vector<AxisInfo>& axes);

struct FaceInfo {
  int index = 0;
  std::string family, style;
  bool scalable = false, fixed_pitch = false, color = false;
  int glyph_count = 0;
  std::string charmap;               // "Unicode", "symbol", "KOI8-R".
  std::vector<int> strikes;          // The sizes of its embedded bitmaps, as --size takes them.
  std::vector<char32_t> characters;  // Sorted.
  std::vector<std::string> instances;
  std::vector<AxisInfo> axes;
  std::vector<std::string> features;  // These swap glyphs, and are spelled as --features takes them.
  bool kerning = false;
};

struct SourceInfo {
  std::string format;  // FreeType's name for it.
  std::vector<FaceInfo> faces;
};

// Nothing if the file is of no format that FreeType knows. Throws if it cannot be read, or is a damaged font.
std::optional<SourceInfo> DescribeSource(const std::string& path);

}  // namespace fontbake::tool
