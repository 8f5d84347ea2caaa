// A canvas is a picture that the runtime draws text on.
#pragma once

#include <optional>

#include <fontbake/stored_image.hpp>
#include <fontbake/style.hpp>

#include "preview/passage.hpp"

namespace fontbake::tool {

struct ColorScheme {
  Color text{255, 255, 255};
  Color ground{0, 0, 0};
  std::optional<Color> outline = {};
  float outline_width = 0;  // Only a distance field uses this.

  Style style() const;
};

// What is drawn outside the picture is clipped.
class Canvas {
 public:
  Canvas(Size size, Color ground);

  const StoredImage& picture() const { return picture_; }  // The colours are premultiplied by alpha.
  StoredImage WithStraightAlpha() const;                   // A PNG needs colours that are not premultiplied.
  Rect bounds() const { return {0, 0, picture_.width, picture_.height}; }

  void Fill(const Rect& area, Color color);  // The colour is blended by its alpha.
  void Paste(const Canvas& other, Point at);
  // Only a distance field can have a zoom that is not a whole number.
  void Write(const Font& font, Point at, const Passage& text, const Style& style, double zoom = 1);

 private:
  std::uint8_t* At(int x, int y) { return &picture_.pixels[(static_cast<std::size_t>(y) * picture_.width + x) * 4]; }

  StoredImage picture_;
};

// Returns the size of the lines alone. It depends on the advances and the line height, and not on the ink.
Size LinesSize(const Font& font, const Passage& text, const Style& style, double zoom);

// Returns the rectangle that holds the lines of a text drawn at 0, 0 and all of their ink, which may overhang them.
Rect TextExtent(const Font& font, const Passage& text, const Style& style = {}, double zoom = 1);

}  // namespace fontbake::tool
