// `inspect` shows these facts about a source font.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fontbake::tool {

struct AxisInfo {
  std::string tag;
  double least = 0, standard = 0, greatest = 0;
};

// Returns a list such as "wght 100 to 900 (default 400), slnt -10 to 0 (default 0)".
std::string ListAxes(const std::vector<AxisInfo>& axes);

struct FaceInfo {
  int index = 0;
  std::string family, style;
  bool scalable = false, fixed_pitch = false, color = false;
  int glyph_count = 0;
  std::string charmap;               // The name is like "Unicode", "symbol" or "KOI8-R".
  std::vector<int> strikes;          // The embedded bitmaps have these sizes, as --size takes them.
  std::vector<char32_t> characters;  // These are sorted.
  std::vector<std::string> instances;
  std::vector<AxisInfo> axes;
  std::vector<std::string> features;  // Only the features that swap glyphs are listed, as --features spells them.
  bool kerning = false;
};

struct SourceInfo {
  std::string format;  // The name comes from FreeType.
  std::vector<FaceInfo> faces;
};

// Returns nothing if FreeType does not know the file's format. Throws if the file cannot be read, or is a damaged font.
std::optional<SourceInfo> DescribeSource(const std::string& path);

}  // namespace fontbake::tool
