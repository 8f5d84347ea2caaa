#include "sources/sheet/ink.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <cstring>
#include <map>
#include <span>
#include <unordered_set>

#include "sources/sheet/pixels.hpp"

namespace fontbake::tool {
namespace {

constexpr Color kWhite, kBlack(0, 0, 0), kRed(255, 0, 0), kMagenta(255, 0, 255);

using Colors = std::unordered_set<std::uint32_t>;  // The values come from Color::argb().

Color FromArgb(std::uint32_t argb) { return Color(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >> 24); }

// A keyed picture shows its background as transparent.
struct KeyedPicture {
  const StoredImage* picture;
  std::vector<ColorMatch> keys;

  Color At(int x, int y) const {
    const bool keyed = std::ranges::any_of(keys, [=](const ColorMatch& key) { return key.At(x, y); });
    return keyed ? kClear : VisibleColor(*picture, x, y);
  }
};

SheetColor BackgroundRoundCells(const KeyedPicture& art, std::span<const SheetCell> cells) {
  std::vector<Color> edges;
  for (const SheetCell& cell : cells) {
    ForEachEdgePixel(cell.area, [&](int x, int y, Point) { edges.push_back(art.At(x, y)); });
  }
  return {SheetColor::Kind::Rgb, FindBackground(edges)};
}

// A blend is the range of colours that smoothing gives to one ink on one background.
class Blend {
 public:
  Blend(Color background, Color ink) : from_(Channels(background.a == 0 ? ink : background)), to_(Channels(ink)) {
    for (int i = 1; i < 3; ++i) {
      if (std::abs(to_[i] - from_[i]) > std::abs(to_[widest_] - from_[widest_])) widest_ = i;
    }
  }

  std::uint8_t Coverage(Color color) const { return Multiply(Share(color), color.a); }

  // A few shades that never reach the ink are colours of their own, and not smoothing. But a small palette dims the
  // brightest shade, so with more shades it need not come as near to the ink.
  bool Explains(const Colors& colors) const {
    std::bitset<256> shares;
    for (const std::uint32_t argb : colors) {
      const int share = Share(FromArgb(argb));
      const std::array<int, 3> actual = Channels(FromArgb(argb));
      for (int i = 0; i < 3; ++i) {
        if (std::abs(from_[i] + (to_[i] - from_[i]) * share / 255 - actual[i]) > 2) return false;
      }
      shares.set(share);
    }
    return (shares >> (shares.count() > 4 ? 224 : 240)).any() || shares.count() > 8;
  }

 private:
  static std::array<int, 3> Channels(Color color) { return {color.r, color.g, color.b}; }

  std::uint8_t Share(Color color) const {
    const int span = to_[widest_] - from_[widest_];
    return span == 0 ? 255 : std::clamp((Channels(color)[widest_] - from_[widest_]) * 255 / span, 0, 255);
  }

  std::array<int, 3> from_, to_;
  int widest_ = 0;
};

// Returns nothing for art that keeps its colours.
std::optional<Blend> FindBlend(const SheetOptions& options, Color background, const Colors& colors) {
  if (options.load.channel) {
    switch (*options.load.channel) {
      case InkChannel::Red: return Blend(kBlack, kRed);
      case InkChannel::Green: return Blend(kBlack, {0, 255, 0});
      case InkChannel::Blue: return Blend(kBlack, {0, 0, 255});
      case InkChannel::Alpha: return Blend(kClear, kWhite);
      case InkChannel::BlackOnWhite: return Blend(kWhite, kBlack);
    }
  }
  if (options.keep_colors) return std::nullopt;
  const Blend plain(background, background == kWhite ? kBlack : kWhite), classic(kBlack, kRed);
  if (plain.Explains(colors)) return plain;
  if (background == kBlack && classic.Explains(colors)) return classic;
  return std::nullopt;
}

GlyphImage LiftCell(const KeyedPicture& art, Rect area, const std::optional<Blend>& blend) {
  Image image = Image::Blank(area.width, area.height, blend ? PixelKind::Coverage : PixelKind::Rgba);
  ForEachPixel(area, [&](int x, int y) {
    const Color color = art.At(x, y);
    std::uint8_t* pixel = image.at(x - area.x, y - area.y);
    if (blend) {
      *pixel = blend->Coverage(color);
    } else {
      std::memcpy(pixel, &color, sizeof color);
    }
  });
  return CropToInk({std::move(image), {}});
}

// Returns the colour of the grid lines, or kClear if the sheet has none.
Color LineColor(const KeyedPicture& art, const SheetOptions& options, Rect first) {
  const Point spacing = options.spacing.value_or(Point{});
  if (spacing.x > 0 && first.right() < art.picture->width) return art.At(first.right(), first.y);
  if (spacing.y > 0 && first.bottom() < art.picture->height) return art.At(first.x, first.bottom());
  return kClear;
}

// Programs that tile pictures leave the cells that they do not need in the lines' colour.
std::span<SheetCell> WithoutUnusedEnd(const KeyedPicture& art, std::span<SheetCell> cells, Color line) {
  for (; line != kClear && cells.size() > 1; cells = cells.first(cells.size() - 1)) {
    bool used = false;
    ForEachPixel(cells.back().area, [&](int x, int y) { used = used || art.At(x, y) != line; });
    if (used) break;
  }
  return cells;
}

// If the options mark out only a part of the picture, the rest may hold anything, so only a stroke that crosses a
// cell's edge counts. Otherwise, every pixel in one of the glyphs' colours counts.
void WarnOfInkOutside(const KeyedPicture& art, const SheetOptions& options, const SheetCells& sheet,
                      const Colors& colors, Report& report) {
  const Rect whole{0, 0, art.picture->width, art.picture->height};
  const Color line = LineColor(art, options, sheet.cells.front().area);
  std::size_t count = 0;
  Point first;
  const auto check = [&](int x, int y) {
    if (sheet.covered[y * whole.width + x] || art.At(x, y) == line || !colors.contains(art.At(x, y).argb())) return;
    if (count++ == 0) first = {x, y};
  };
  if (options.rows.empty() && !(options.cell && options.grid)) {
    ForEachPixel(whole, check);
  } else {
    for (const SheetCell& cell : sheet.cells) {
      ForEachEdgePixel(cell.area, [&](int x, int y, Point out) {
        const Rect next = Intersect({x + out.x, y + out.y, 1, 1}, whole);
        if (!next.empty() && art.At(next.x, next.y) == art.At(x, y)) check(next.x, next.y);
      });
    }
  }
  if (count == 0) return;
  report.warnings.push_back(Concat("ink outside every cell is left out (", count, " px, the first at ",
                                   PlaceName(first.x, first.y), "); check the cells' size and origin"));
}

}  // namespace

Color FindBackground(std::span<const Color> samples) {
  std::map<std::uint32_t, std::size_t> votes;
  for (const Color color : samples) ++votes[color.argb()];
  if (votes[kClear.argb()] > samples.size() / 8) return kClear;
  if (votes[kMagenta.argb()] > samples.size() / 4) return kMagenta;
  return FromArgb(std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first);
}

void LiftInk(const StoredImage& picture, const SheetOptions& options, SheetCells& sheet, Report& report) {
  KeyedPicture art{&picture, {}};
  if (options.separator) art.keys.emplace_back(picture, *options.separator);
  const Color line = LineColor(art, options, sheet.cells.front().area);
  std::span<SheetCell> used = WithoutUnusedEnd(art, sheet.cells, line);
  const ColorMatch key(picture, options.key ? *options.key : BackgroundRoundCells(art, used));
  art.keys.push_back(key);

  Colors colors;
  bool has_background = false;
  for (const SheetCell& cell : used) {
    ForEachPixel(cell.area, [&](int x, int y) {
      has_background = has_background || key.At(x, y);
      if (const Color color = art.At(x, y); color.a != 0) colors.insert(color.argb());
    });
  }
  const bool clear = key.color().a == 0;
  if (!has_background && !clear) {
    throw Failure(Concat("no cell has a pixel of the key ", ColorName(key.color()),
                         "; give --in-key the background's colour, or leave it out"));
  }

  const std::optional<Blend> blend = FindBlend(options, key.color(), colors);
  // If glyphs use the lines' colour, the last cells may be solid blocks and not unused.
  if (colors.contains(line.argb())) used = sheet.cells;
  for (SheetCell& cell : used) cell.ink = LiftCell(art, cell.area, blend);
  report.notes.push_back(Concat("the sheet's background is ", clear ? "transparent" : ColorName(key.color()),
                                blend ? "; its glyphs take the text's colour" : "; its glyphs keep their colours"));
  WarnOfInkOutside(art, options, sheet, colors, report);
}

}  // namespace fontbake::tool
