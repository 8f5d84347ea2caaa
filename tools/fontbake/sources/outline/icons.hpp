// Pictures that stand for characters, for --icon.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "arrange/glyph_set.hpp"

namespace fontbake::tool {

struct IconFile {
  char32_t code_point;
  std::string path;
};

// Each argument is like "U+E000=button-a.png" or "@=coin.png". The result is by code point. Throws UsageError.
std::vector<IconFile> ParseIcons(std::span<const std::string> arguments);

// Once made, any threads may share it.
class Icons {
 public:
  explicit Icons(std::span<const std::string> arguments);  // Reads the files.

  const std::vector<char32_t>& characters() const { return characters_; }  // Sorted.
  const std::string& PathOf(char32_t code_point) const { return paths_[IndexOf(code_point)]; }

  // In RGBA, standing on the baseline of a font of this size, and no taller than its ascent.
  LooseGlyph Render(char32_t code_point, int size, int ascent) const;

 private:
  std::size_t IndexOf(char32_t code_point) const;

  std::vector<char32_t> characters_;
  std::vector<std::string> paths_;
  std::vector<Image> images_;  // Cropped to their ink.
};

}  // namespace fontbake::tool
