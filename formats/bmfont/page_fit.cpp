#include "page_fit.hpp"

#include <algorithm>
#include <cstdlib>

#include <fontbake/image.hpp>

namespace fontbake::fnt {
namespace {

bool IsOpaque(const StoredImage& picture) {
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.color(x, y).a != 255) return false;
    }
  }
  return true;
}

}  // namespace

bool GlyphsFit(const std::vector<Char>& chars, int page, const StoredImage& picture, Rows rows) {
  constexpr int kLeastInk = 64;
  const bool is_opaque = IsOpaque(picture);
  const Color ground = picture.color(picture.width - 1, picture.height - 1);
  const auto has_ink = [&](int x, int y) {
    const Color c = picture.color(x, rows == Rows::Flipped ? picture.height - 1 - y : y);
    if (!is_opaque) return c.a >= kLeastInk;
    return std::max({std::abs(c.r - ground.r), std::abs(c.g - ground.g), std::abs(c.b - ground.b)}) >= kLeastInk;
  };
  Image in_glyph = Image::Blank(picture.width, picture.height);
  for (const Char& c : chars) {
    if (c.page != page) continue;
    const Rect rect = Intersect({c.x, c.y, c.width, c.height}, in_glyph.bounds());
    for (int y = rect.y; y < rect.bottom() && !rect.empty(); ++y) std::fill_n(in_glyph.at(rect.x, y), rect.width, 1);
  }
  int lead = 0;
  for (const Char& c : chars) {
    if (c.page != page || !HasRect(c) || !ShowsInk(c.id)) continue;
    const Rect rect = Intersect({c.x, c.y, c.width, c.height}, in_glyph.bounds());
    const Rect around = Intersect({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, in_glyph.bounds());
    bool inside = false, outside = false;
    for (int y = around.y; y < around.bottom() && !rect.empty(); ++y) {
      for (int x = around.x; x < around.right(); ++x) {
        if (has_ink(x, y)) (in_glyph.alpha(x, y) != 0 ? inside : outside) = true;
      }
    }
    // A font may list many characters that its source lacks, so only a blank ASCII one counts against the page.
    if (inside || outside || rect.empty() || c.id <= '~') lead += inside && !outside ? 1 : -1;
  }
  return lead >= 0;
}

}  // namespace fontbake::fnt
