// What HarfBuzz and FreeType make of a text with the whole source font, to judge a baked font by.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <fontbake/shaper.hpp>

namespace fontbake::test {

struct WholeFontOptions {
  int size = 24;
  const char* language = "";
  const char* feature = nullptr;
  const char* axis = nullptr;  // Such as "wght=700".
};

class WholeFont {
 public:
  explicit WholeFont(const std::string& path, const WholeFontOptions& options = {});
  WholeFont(const WholeFont&) = delete;
  WholeFont& operator=(const WholeFont&) = delete;
  ~WholeFont();

  // Draws a text of one script and one direction with `baked`. The result is empty if it has the same glyphs, pixel for
  // pixel, each within a pixel of its place. Otherwise it says what is wrong.
  std::string Compare(const Font& baked, const std::string& text);

  std::size_t glyphs_compared() const { return glyphs_compared_; }
  double largest_error() const { return largest_error_; }  // In pixels.

 private:
  struct Picture {
    double x, y;  // Of its top left corner, from the pen on the baseline.
    int width;
    std::vector<std::uint8_t> pixels;
  };

  const Picture& Rasterize(hb_codepoint_t glyph);
  std::vector<Picture> Expect(const std::string& text);

  FT_Library library_ = nullptr;
  FT_Face face_ = nullptr;
  hb_font_t* font_ = nullptr;
  hb_buffer_t* buffer_ = hb_buffer_create();
  hb_language_t language_;
  std::vector<hb_feature_t> features_;
  std::map<hb_codepoint_t, Picture> pictures_;
  Shaper shaper_;
  std::size_t glyphs_compared_ = 0;
  double largest_error_ = 0;
};

}  // namespace fontbake::test
