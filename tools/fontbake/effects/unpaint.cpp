#include "effects/unpaint.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <unordered_map>

#include "arrange/glyph_image.hpp"
#include "effects/filters.hpp"

namespace fontbake::tool {
namespace {

constexpr double kLeastContrast = 48;

using Tally = std::unordered_map<std::uint32_t, double>;  // Key gives the key for a colour.

std::uint32_t Key(Color color) { return color.argb() & 0xFFFFFF; }
Color FromKey(std::uint32_t key) { return Color(key >> 16, key >> 8 & 255, key & 255); }

// Returns the colour with the best score above 0. Ties go to the lower key, so that the table's order does not matter.
template <class Score>
std::optional<Color> Best(const Tally& tally, Score score) {
  std::pair<double, std::uint32_t> best{0, ~0U};
  for (const auto& [key, count] : tally) best = std::max(best, {score(FromKey(key), count), ~key});
  return best.first > 0 ? std::optional(FromKey(~best.second)) : std::nullopt;
}

// Returns whether the alpha of any of the pixel's four neighbours passes `test`.
template <class Test>
bool Touches(const Image& image, int x, int y, Test test) {
  return test(AlphaOrZero(image, x - 1, y)) || test(AlphaOrZero(image, x + 1, y)) ||
         test(AlphaOrZero(image, x, y - 1)) || test(AlphaOrZero(image, x, y + 1));
}

// Calls `visit` with the bitmap, x, y and colour of each RGBA pixel that shows.
template <class Visit>
void ForEachPainted(std::span<const LooseGlyph> glyphs, Visit visit) {
  for (const LooseGlyph& glyph : glyphs) {
    const Image& image = glyph.fill.image;
    for (int y = 0; y < image.height && image.kind == PixelKind::Rgba; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (image.alpha(x, y) != 0) visit(glyph.fill, x, y, image.color(x, y));
      }
    }
  }
}

// Paints works out the colours of a font's fill, and the colour that lies right under the fill.
class Paints {
 public:
  Paints(std::span<const LooseGlyph> glyphs, bool baked) : baked_(baked) {
    ForEachPainted(glyphs, [this](const GlyphImage& bitmap, int /*x*/, int y, Color color) {
      if (color.a < (baked_ ? 255 : 128)) return;
      ++solid_[Key(color)];
      ++solid_rows_[Band(bitmap.offset.y + y)][Key(color)];
    });
    outlined_ = baked && IsSurrounded(glyphs, 224);
    glows_ = baked && IsSurrounded(glyphs, 80);
    under_ = baked ? FindBakedUnder(glyphs) : FindDrawnUnder(glyphs);
    if (baked && !outlined_ && GradientMeetsUnder()) under_.reset();
  }

  // Returns the fill's colour in the row that is `y` below the baseline, since the fill may be a gradient. Returns
  // nothing if that colour is too like the one under it.
  std::optional<Color> FillAt(int y) {
    if (!under_) return std::nullopt;
    y = Band(y);
    const auto [known, is_new] = fills_.try_emplace(y);
    if (!is_new) return known->second;
    // A row may have only soft edges, and so the rows beside it get a small say.
    Tally near;
    for (int row = y - 1; row <= y + 1; ++row) {
      for (const auto& [key, count] : solid_rows_[row]) near[key] += row == y ? 4 * count : count;
    }
    known->second = FindFill(near);
    if (!known->second && (!baked_ || near.empty())) known->second = FindFill(solid_);
    return known->second;
  }

  std::uint8_t Coverage(Color pixel, std::optional<Color> fill) const {
    // Under a glow of the fill's own colour, the fill is the densest part.
    if (!fill || !under_) return glows_ ? std::max(std::lround(285 * std::pow(pixel.a / 255.0, 5)) - 30, 0L) : pixel.a;
    // Past a solid outline there may be a shadow in the fill's colour.
    if (outlined_ && pixel.a < 255) return 0;
    const double likeness = 1 - ColorDistance(pixel, *fill) / ColorDistance(*under_, *fill);
    return likeness < 0.03 ? 0 : std::lround(pixel.a * likeness);
  }

 private:
  // A baked gradient ends at the baseline, so all rows below it share one colour.
  int Band(int y) const { return baked_ ? std::min(y, 0) : y; }

  // Returns whether the commonest opaque colour, which is the fill's, hardly ever touches a pixel with an alpha below
  // `least`.
  bool IsSurrounded(std::span<const LooseGlyph> glyphs, int least) const {
    const std::optional<Color> fill = Best(solid_, [](Color, double count) { return count; });
    std::size_t exposed = 0;
    ForEachPainted(glyphs, [&](const GlyphImage& bitmap, int x, int y, Color color) {
      if (color == fill && Touches(bitmap.image, x, y, [least](int alpha) { return alpha < least; })) ++exposed;
    });
    return fill && exposed <= std::min<std::size_t>(glyphs.size() / 4, solid_.at(Key(*fill)) / 20);
  }

  // The fill's soft edges are translucent too, so a colour loses votes wherever it is opaque.
  std::optional<Color> FindBakedUnder(std::span<const LooseGlyph> glyphs) const {
    Tally under;
    ForEachPainted(glyphs, [&](const GlyphImage& bitmap, int x, int y, Color color) {
      if (color.a == 255) {
        under[Key(color)] -= outlined_ ? 1 : 20;
      } else if (!outlined_ || Touches(bitmap.image, x, y, [](int alpha) { return alpha == 255; })) {
        ++under[Key(color)];
      }
    });
    return Best(under, [](Color, double count) { return count; });
  }

  // An outline makes up most of the glyphs' rim, and a shadow is a dark part of the rim. Any other colour there is
  // shading.
  static std::optional<Color> FindDrawnUnder(std::span<const LooseGlyph> glyphs) {
    Tally rim;
    double total = 0;
    ForEachPainted(glyphs, [&](const GlyphImage& bitmap, int x, int y, Color color) {
      if (Touches(bitmap.image, x, y, [](int alpha) { return alpha == 0; })) ++rim[Key(color)], ++total;
    });
    return Best(rim, [total](Color color, double count) {
      const bool dark = ColorDistance(color, {0, 0, 0}) < 2 * kLeastContrast;
      return count >= (dark ? 0.2 : 0.75) * total ? count : 0;
    });
  }

  // Returns whether some row of the fill is too like the colour under it. A gradient's middle row is, since a glow
  // takes that colour by default. Rows with a few stray pixels do not count.
  bool GradientMeetsUnder() const {
    return std::ranges::any_of(solid_rows_, [this](const auto& row) {
      return Best(row.second, [](Color, double count) { return count - 8; }) && !FindFill(row.second);
    });
  }

  // Blends of the fill with the colour under it are common too, so contrast counts for much more than frequency.
  std::optional<Color> FindFill(const Tally& tally) const {
    return Best(tally, [this](Color color, double count) {
      const double contrast = ColorDistance(color, under_.value_or(color));
      return contrast < kLeastContrast ? 0 : count * std::pow(contrast, 8);
    });
  }

  bool baked_, outlined_ = false, glows_ = false;
  Tally solid_;
  std::map<int, Tally> solid_rows_;
  std::optional<Color> under_;
  std::map<int, std::optional<Color>> fills_;
};

// A blend of the fill with what lies under it is one pixel wide. So where a glyph is opaque, whole areas of middling
// coverage are a texture.
class TextureTally {
 public:
  // In baked glyphs only the fill is opaque, so a faint texture or a bevel can be told too.
  explicit TextureTally(bool baked) : full_(baked ? 240 : 200), rarest_(baked ? 25 : 3) {}

  void Add(const Image& painted, const Image& shape) {
    const auto is_middling = [this](int coverage) { return coverage >= kFaint && coverage < full_; };
    for (int y = 0; y < shape.height; ++y) {
      for (int x = 0; x < shape.width; ++x) {
        if (painted.alpha(x, y) != 255 || shape.alpha(x, y) < kFaint) continue;
        ++inked_;
        if (is_middling(shape.alpha(x, y)) && !Touches(shape, x, y, std::not_fn(is_middling))) ++in_areas_;
      }
    }
  }

  bool is_textured() const { return rarest_ * in_areas_ > inked_; }

 private:
  static constexpr int kFaint = 24;
  int full_;
  std::size_t rarest_;  // In a texture, at least one inked pixel in this many lies in a middling area.
  std::size_t inked_ = 0, in_areas_ = 0;
};

// A font with several outlines keeps the right half of the first one in its fill. This gives that outline's colour if
// the glyph shows it: the colour lies under the fill's left edge, and is the fill's own colour at its right edge only.
std::optional<Color> LiftedOutlineOf(const LooseGlyph& glyph) {
  const GlyphImage &fill = glyph.fill, &under = glyph.under;
  if (fill.rect().empty() || Union(fill.rect(), under.rect()) != under.rect()) return std::nullopt;
  const auto layers_at = [&](int x) {
    int y = 0;
    while (y + 1 < fill.image.height && fill.image.alpha(x, y) == 0) ++y;
    const Color below = under.image.color(x + fill.offset.x - under.offset.x, y + fill.offset.y - under.offset.y);
    return std::pair(Key(fill.image.color(x, y)), below);
  };
  const auto [left, below_left] = layers_at(0);
  const auto [right, below_right] = layers_at(fill.image.width - 1);
  const bool lifted = below_left.a == 255 && right == Key(below_left) && right != left && right != Key(below_right);
  return lifted ? std::optional(below_left) : std::nullopt;
}

int MiddleColumn(const LooseGlyph& glyph) { return glyph.advance.pixels() / 2 - glyph.fill.offset.x; }

// Returns the fill's alpha without the outline that was lifted into its right half. A pixel beside that outline counts
// by how much its colour differs from the outline's.
Image ShapeOf(const LooseGlyph& glyph, std::optional<Color> lifted) {
  const Image& painted = glyph.fill.image;
  Image shape = AlphaOf(painted);
  if (!lifted || glyph.advance == 0) return shape;
  const auto contrast = [&](int x, int y) {
    return AlphaOrZero(painted, x, y) == 0 ? 0 : ColorDistance(painted.color(x, y), *lifted);
  };
  for (int y = 0; y < shape.height; ++y) {
    for (int x = std::max(MiddleColumn(glyph), 0); x < shape.width; ++x) {
      const double own = contrast(x, y);
      const auto [least, most] =
          std::minmax({own, contrast(x - 1, y), contrast(x + 1, y), contrast(x, y - 1), contrast(x, y + 1)});
      if (least == 0) *shape.at(x, y) = own == 0 ? 0 : std::lround(shape.alpha(x, y) * own / most);
    }
  }
  return shape;
}

// In a merged glyph, only the fill is opaque. The layers under it have at most this alpha.
constexpr int kSolidUnder = 254;

// Returns the colour of a first outline whose right half is in the fill. Merged glyphs show it by a step: from the
// middle column on, more of each one is opaque.
std::optional<Color> MergedLiftedOutline(std::span<const LooseGlyph> glyphs) {
  Tally beside_fill, soft;
  double beside_count = 0;
  std::size_t steps_up = 0, steps_down = 0;
  for (const LooseGlyph& glyph : glyphs) {
    const int middle = MiddleColumn(glyph);
    ForEachPainted({&glyph, 1}, [&](const GlyphImage& bitmap, int x, int y, Color color) {
      const bool next_is_opaque = AlphaOrZero(bitmap.image, x + 1, y) == 255;
      if (x + 1 == middle && next_is_opaque != (color.a == 255)) ++(next_is_opaque ? steps_up : steps_down);
      if (x + 1 < middle && next_is_opaque && color.a == kSolidUnder) ++beside_fill[Key(color)], ++beside_count;
      if (color.a < kSolidUnder) ++soft[Key(color)];
    });
  }
  if (steps_up < glyphs.size() + 8 * steps_down) return std::nullopt;
  if (const auto pure = Best(beside_fill, [&](Color, double count) { return 3 * count - beside_count; })) return pure;
  // A thin outline is blended with the next one nearly everywhere.
  const Color next = Best(soft, [](Color, double count) { return count; }).value_or(Color());
  return Best(beside_fill, [next](Color color, double /*count*/) { return ColorDistance(color, next); });
}

// Puts the right half of the first outline back under the fill, with its blend into the second outline.
void LowerOutline(LooseGlyph& glyph, Color ring) {
  const Image merged = glyph.fill.image;
  if (merged.kind != PixelKind::Rgba) return;
  const int middle = std::max(MiddleColumn(glyph), 0);
  const auto is_outermost = [&](int x, int y) {
    for (int row = y - 1; row <= y + 1; ++row) {
      for (int column = std::max(x - 1, middle); column <= x + 1; ++column) {
        if (AlphaOrZero(merged, column, row) != 255) return true;
      }
    }
    return false;
  };
  Image& image = glyph.fill.image;
  const auto lower_where = [&](auto test) {
    for (int y = 0; y < image.height; ++y) {
      for (int x = middle; x < image.width; ++x) {
        if (image.alpha(x, y) != 255 || !test(x, y)) continue;
        std::ranges::copy(std::array<std::uint8_t, 4>{ring.r, ring.g, ring.b, kSolidUnder}, image.at(x, y));
      }
    }
  };
  lower_where([&](int x, int y) { return Key(merged.color(x, y)) == Key(ring) || is_outermost(x, y); });
  // Where the outline nearly closes a gap, a speck of the second outline is left in it.
  lower_where([&](int x, int y) {
    int opaque = 0;
    for (int row = y - 2; row <= y + 2; ++row) {
      for (int column = x - 2; column <= x + 2; ++column) opaque += AlphaOrZero(image, column, row) == 255 ? 1 : 0;
    }
    return opaque <= 2 || !Touches(image, x, y, [](int alpha) { return alpha == 255; });
  });
}

// A texture has no one colour to go by. So an opaque pixel is all fill, unless it lies beside a solid layer under the
// fill. Then it counts by how far its colour is from that layer's, compared with the fill's pixels round it.
void CoverOpaquePixels(const Image& merged, Image& shape) {
  const auto under_beside = [&](int x, int y) -> std::optional<Color> {
    for (const Point at : {Point{x - 1, y}, Point{x + 1, y}, Point{x, y - 1}, Point{x, y + 1}}) {
      if (AlphaOrZero(merged, at.x, at.y) == kSolidUnder) return merged.color(at.x, at.y);
    }
    return std::nullopt;
  };
  for (int y = 0; y < merged.height; ++y) {
    for (int x = 0; x < merged.width; ++x) {
      if (merged.alpha(x, y) != 255) continue;
      const std::optional<Color> under = under_beside(x, y);
      double most = 0, inner_sum = 0, inner_count = 0;
      for (int row = y - 1; under && row <= y + 1; ++row) {
        for (int column = x - 1; column <= x + 1; ++column) {
          if (AlphaOrZero(merged, column, row) != 255) continue;
          const double contrast = ColorDistance(merged.color(column, row), *under);
          most = std::max(most, contrast);
          if (!under_beside(column, row)) inner_sum += contrast, ++inner_count;
        }
      }
      const double full = inner_count > 0 ? inner_sum / inner_count : most;
      *shape.at(x, y) =
          full == 0 ? 255 : std::lround(255 * std::min(1.0, ColorDistance(merged.color(x, y), *under) / full));
    }
  }
}

}  // namespace

void Unpaint(std::span<LooseGlyph> glyphs, bool baked) {
  // A fill with soft edges was kept as it was painted. One from a BMFont is opaque, and has some outline mixed in.
  const auto has_soft_fill = [](const LooseGlyph& glyph) { return EdgesOf(glyph.fill.image) == Edges::Soft; };
  const bool fills_are_shapes = baked && std::ranges::any_of(glyphs, has_soft_fill);
  std::optional<Color> lifted;
  for (std::size_t i = 0; fills_are_shapes && !lifted && i < glyphs.size(); ++i) lifted = LiftedOutlineOf(glyphs[i]);
  for (LooseGlyph& glyph : glyphs) {
    if (baked && !fills_are_shapes) FlattenLayers(glyph, OutlineKind::Baked);
    if (fills_are_shapes) glyph.fill = CropToInk({ShapeOf(glyph, lifted), glyph.fill.offset});
    glyph.under = {};
  }
  if (const std::optional<Color> ring = baked && !fills_are_shapes ? MergedLiftedOutline(glyphs) : std::nullopt) {
    for (LooseGlyph& glyph : glyphs) LowerOutline(glyph, *ring);
  }
  Paints paints(glyphs, baked);
  std::vector<GlyphImage> shapes;
  TextureTally texture(baked);
  for (const LooseGlyph& glyph : glyphs) {
    const Image& image = glyph.fill.image;
    if (image.kind != PixelKind::Rgba) continue;
    GlyphImage& shape = shapes.emplace_back(GlyphImage{Image::Blank(image.width, image.height), glyph.fill.offset});
    for (int y = 0; y < image.height; ++y) {
      const std::optional<Color> fill = paints.FillAt(shape.offset.y + y);
      for (int x = 0; x < image.width; ++x) *shape.image.at(x, y) = paints.Coverage(image.color(x, y), fill);
    }
    texture.Add(image, shape.image);
  }
  const bool textured = texture.is_textured();
  auto next = shapes.begin();
  for (LooseGlyph& glyph : glyphs) {
    const Image& image = glyph.fill.image;
    if (image.kind != PixelKind::Rgba) continue;
    GlyphImage& shape = *next++;
    if (textured && baked) CoverOpaquePixels(image, shape.image);
    // An icon among the letters may have nothing of their colour.
    if ((textured && !baked) || InkBounds(shape.image, image.bounds()).empty()) shape.image = AlphaOf(image);
    glyph.fill = CropToInk(std::move(shape));
  }
}

}  // namespace fontbake::tool
