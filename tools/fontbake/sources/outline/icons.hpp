// --icon makes a picture stand for a character.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

struct IconFile {
  char32_t code_point;
  std::string path;
  std::optional<int> height = {};  // This is the height of the ink.
  Point move = {};                 // The icon moves this far right and down.
  bool stands_on_baseline = false;
};

// Reads arguments such as "@=coin.png" or "U+E000=button-a.png#height=16,y=1". The result is sorted by code point.
// Throws UsageError for a malformed argument.
std::vector<IconFile> ParseIcons(std::span<const std::string> arguments);

// An IconRoom measures, in pixels, the font that the icons stand among.
struct IconRoom {
  int size;
  LineMetrics line;
  int capital_height;
};

// Threads may share an Icons once it is made.
class Icons {
 public:
  explicit Icons(std::span<const std::string> arguments);  // The pictures are read here.

  const std::vector<char32_t>& characters() const { return characters_; }  // The result is sorted.
  const std::string& PathOf(char32_t code_point) const { return Find(code_point).file.path; }
  bool IsPixelArt(char32_t code_point) const { return Find(code_point).is_pixel_art; }

  // Returns the icon in RGBA, at `scale` times the pixels of the room.
  LooseGlyph Render(char32_t code_point, const IconRoom& room, int scale) const;

  // Reports each piece of pixel art that gets blurred at this size.
  void Review(const IconRoom& room, Report& report) const;

 private:
  struct Icon {
    IconFile file;
    Image image;  // The image is cropped to its ink.
    bool is_pixel_art;

    int HeightIn(const IconRoom& room) const;
    GlyphImage Resized(int height) const;
    bool StaysCrispAt(int height) const;
  };

  const Icon& Find(char32_t code_point) const;

  std::vector<char32_t> characters_;
  std::vector<Icon> icons_;
};

}  // namespace fontbake::tool
