#pragma once

#include <optional>
#include <string>

#include "base/strings.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

inline constexpr Color kClear(0, 0, 0, 0);

// Editors leave any colour under alpha 0, so all such pixels count as one colour.
inline Color VisibleColor(const StoredImage& picture, int x, int y) {
  const Color color = picture.color(x, y);
  return color.a == 0 ? kClear : color;
}

inline std::string PlaceName(int x, int y) { return Concat(x, ",", y); }

// Returns a name such as "FF00FF".
inline std::string ColorName(Color color) {
  std::string name;
  for (int shift = 20; shift >= 0; shift -= 4) name += "0123456789ABCDEF"[color.argb() >> shift & 15];
  return name;
}

// A ColorMatch finds the pixels of a picture that a SheetColor means.
class ColorMatch {
 public:
  ColorMatch(const StoredImage& picture, const SheetColor& wanted) : picture_(&picture) {
    switch (wanted.kind) {
      case SheetColor::Kind::Corner: color_ = VisibleColor(picture, 0, 0); break;
      case SheetColor::Kind::Rgb: color_ = wanted.rgb; break;
      case SheetColor::Kind::Transparent: color_ = kClear; break;
      case SheetColor::Kind::PaletteIndex:
        if (picture.kind != ColorType::Indexed) {
          throw Failure(Concat("index:", wanted.index, " needs a picture with a palette; give the colour as RRGGBB"));
        }
        index_ = wanted.index;
        color_ = picture.palette.at(wanted.index);
        break;
    }
  }

  Color color() const { return color_; }

  // A palette index is matched as an index, because art often has one black to draw with and another to see through.
  bool At(int x, int y) const {
    return index_ ? picture_->pixels[y * picture_->width + x] == *index_ : VisibleColor(*picture_, x, y) == color_;
  }

 private:
  const StoredImage* picture_;
  Color color_;
  std::optional<int> index_;
};

template <class Visit>
void ForEachPixel(Rect area, Visit visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(x, y);
  }
}

// Visits the outermost pixels of `area`, each with the step that leads out of it. Corners are visited twice.
template <class Visit>
void ForEachEdgePixel(Rect area, Visit visit) {
  for (int x = area.x; x < area.right(); ++x) {
    visit(x, area.y, Point{0, -1});
    visit(x, area.bottom() - 1, Point{0, 1});
  }
  for (int y = area.y; y < area.bottom(); ++y) {
    visit(area.x, y, Point{-1, 0});
    visit(area.right() - 1, y, Point{1, 0});
  }
}

}  // namespace fontbake::tool
