#include "effects/filters.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

#include "base/arithmetic.hpp"

namespace fontbake::tool {
namespace {

constexpr int kSlant = 54;  // Each row moves by this many 256ths of a pixel, which makes 12 degrees.

// Returns how much more transparent a pixel is than both of its neighbours in the row.
int SlitDepth(const Image& image, int x, int y) {
  return std::min(AlphaOrZero(image, x - 1, y), AlphaOrZero(image, x + 1, y)) - AlphaOrZero(image, x, y);
}

// Writes a mix to `to`, with `share` 256ths from the pixel left of x, and the rest from the pixel at x.
void MixWithLeft(const Image& image, int x, int y, int share, std::uint8_t* to) {
  const int left = AlphaOrZero(image, x - 1, y) * share, here = AlphaOrZero(image, x, y) * (256 - share);
  if (left + here == 0) return;
  const int last = image.bytes_per_pixel() - 1;
  for (int i = 0; i < last; ++i) {
    const int sum = (left > 0 ? image.at(x - 1, y)[i] * left : 0) + (here > 0 ? image.at(x, y)[i] * here : 0);
    to[i] = static_cast<std::uint8_t>((sum + (left + here) / 2) / (left + here));
  }
  to[last] = static_cast<std::uint8_t>((left + here + 128) >> 8);
}

constexpr int kStripPixels = 16;

// A strip is part of one row of a round brush. The brush paints each pixel with the coverage at its centre, plus that
// pixel's gain and minus its loss.
struct BrushStrip {
  // The loop works in bytes and has a fixed length, so that compilers make it a few vector instructions.
  void Paint(std::uint8_t own, std::uint8_t* pixels) const {
    std::uint8_t painted[kStripPixels];
    std::memcpy(painted, pixels, sizeof painted);
    const std::uint8_t room = 255 - own;
    for (int i = 0; i < kStripPixels; ++i) {
      const std::uint8_t gain = gains[i], loss = losses[i], before = painted[i];
      const std::uint8_t given = own + std::min(gain, room) - std::min(loss, own);
      painted[i] = std::max(before, given);
    }
    std::memcpy(pixels, painted, sizeof painted);
  }

  std::ptrdiff_t offset;  // The strip's first pixel is this far from the centre.
  std::uint8_t gains[kStripPixels], losses[kStripPixels];
};

std::vector<BrushStrip> Brush(double radius, int reach, Edges edges, std::ptrdiff_t pitch) {
  std::vector<BrushStrip> brush;
  for (int y = -reach; y <= reach; ++y) {
    for (int left = -reach; left <= reach; left += kStripPixels) {
      BrushStrip& strip = brush.emplace_back(BrushStrip{y * pitch + left, {}, {}});
      std::ranges::fill(strip.losses, 255);
      for (int x = left; x < std::min(left + kStripPixels, reach + 1); ++x) {
        const double distance = std::sqrt(x * x + y * y);
        const double gain = edges == Edges::Soft ? radius - distance : distance < reach + 0.5 ? 0 : -1;
        const long levels = std::lround(255 * std::clamp(gain, -1.0, 1.0));
        strip.gains[x - left] = static_cast<std::uint8_t>(std::max(levels, 0L));
        strip.losses[x - left] = static_cast<std::uint8_t>(std::max(-levels, 0L));
      }
    }
  }
  return brush;
}

// Returns the weights, in 65536ths, of a bell curve that ends at the radius.
std::vector<std::uint16_t> Bell(int radius) {
  std::vector<std::int64_t> heights;
  for (std::int64_t i = -radius, end = radius + 1; i <= radius; ++i) {
    const std::int64_t parabola = end * end - i * i;
    heights.push_back(parabola * parabola * parabola);
  }
  const std::int64_t sum = std::reduce(heights.begin(), heights.end());
  std::vector<std::uint16_t> weights(heights.size());
  std::ranges::transform(heights, weights.begin(), [sum](std::int64_t height) { return height * 65536 / sum; });
  return weights;
}

// The blank margins let all rows be filtered as one run, which compilers turn into vector code.
std::vector<std::uint16_t> Convolve(const std::vector<std::uint16_t>& values, const std::vector<std::uint16_t>& weights,
                                    std::size_t step) {
  std::vector<std::uint16_t> sums(values.size());
  const std::size_t margin = weights.size() / 2 * step, count = values.size() - 2 * margin;
  const std::uint16_t* from = values.data() + margin;
  std::uint16_t* to = sums.data();
  for (const std::uint16_t weight : weights) {
    for (std::size_t i = 0; i < count; ++i) to[i] += static_cast<std::uint16_t>(std::uint32_t{from[i]} * weight >> 16);
    to += step;
  }
  return sums;
}

}  // namespace

Edges EdgesOf(const Image& image) {
  const std::size_t step = image.bytes_per_pixel();
  for (std::size_t i = step - 1; i < image.pixels.size(); i += step) {
    if (image.pixels[i] != 0 && image.pixels[i] != 255) return Edges::Soft;
  }
  return Edges::Hard;
}

Image AlphaIn(const GlyphImage& bitmap, const Rect& area) {
  Image coverage = Image::Blank(area.width, area.height);
  CopyPixels(bitmap.image, bitmap.image.bounds(), coverage, {bitmap.offset.x - area.x, bitmap.offset.y - area.y});
  return coverage;
}

GlyphImage Embolden(const GlyphImage& bitmap) {
  const Image& thin = bitmap.image;
  Image bold = Image::Blank(thin.width + 1, thin.height, thin.kind);
  CopyPixels(thin, thin.bounds(), bold, {0, 0});
  const int last = thin.bytes_per_pixel() - 1;
  for (int y = 0; y < bold.height; ++y) {
    for (int x = 1; x < bold.width; ++x) {
      // Plugging the end of a slit would turn an m into an n.
      const int blocked = std::max({AlphaOrZero(thin, x + 1, y), SlitDepth(thin, x, y - 1), SlitDepth(thin, x, y + 1)});
      const int spill = thin.alpha(x - 1, y) - blocked;
      if (spill <= 0) continue;
      const int own = bold.alpha(x, y);
      if (spill > own) std::copy_n(thin.at(x - 1, y), last, bold.at(x, y));
      bold.at(x, y)[last] = static_cast<std::uint8_t>(std::min(own + spill, std::max<int>(own, thin.alpha(x - 1, y))));
    }
  }
  return {std::move(bold), bitmap.offset};
}

GlyphImage Slant(const GlyphImage& bitmap, Edges edges) {
  const Image& upright = bitmap.image;
  const auto shift_of = [&](int y) {
    const int rows_up = -(bitmap.offset.y + y) - 1;
    // Steps of one length look deliberate in pixel art.
    return edges == Edges::Hard ? 256 * FloorDivide(rows_up + 1, 4) : rows_up * kSlant + kSlant / 2;
  };
  const int least = FloorDivide(shift_of(upright.height - 1), 256), most = FloorDivide(shift_of(0), 256) + 1;
  Image slanted = Image::Blank(upright.width + most - least, upright.height, upright.kind);
  for (int y = 0; y < upright.height; ++y) {
    const int shift = shift_of(y) - 256 * least;
    for (int x = 0; x <= upright.width; ++x) MixWithLeft(upright, x, y, shift % 256, slanted.at(x + shift / 256, y));
  }
  return CropToInk({std::move(slanted), {bitmap.offset.x + least, bitmap.offset.y}});
}

Image Grow(const Image& coverage, double radius, Edges edges) {
  const int reach = static_cast<int>(std::ceil(radius)), width = coverage.width;
  const std::vector<BrushStrip> brush = Brush(radius, reach, edges, width);
  Image grown{width, coverage.height, PixelKind::Coverage,
              std::vector<std::uint8_t>(coverage.pixels.size() + kStripPixels)};
  std::ranges::copy(coverage.pixels, grown.pixels.begin());
  // The brush goes down each column. Along a row, each load would wait for the store that it partly overlaps.
  for (int x = reach; x < width - reach && 2 * reach < coverage.height; ++x) {
    const std::uint8_t* pixel = coverage.at(x, reach);
    std::uint8_t* center = grown.at(x, reach);
    for (int y = reach; y < coverage.height - reach; ++y, pixel += width, center += width) {
      const std::uint8_t own = *pixel;
      if (own == 0 || (own & pixel[-1] & pixel[1] & pixel[-width] & pixel[width]) == 255) continue;
      for (const BrushStrip& strip : brush) strip.Paint(own, center + strip.offset);
    }
  }
  grown.pixels.resize(coverage.pixels.size());  // The last strip could reach past the last pixel.
  return grown;
}

void Blur(Image& coverage, int radius) {
  if (radius == 0) return;
  const std::vector<std::uint16_t> weights = Bell(radius);
  std::vector<std::uint16_t> values(coverage.pixels.size());
  std::ranges::transform(coverage.pixels, values.begin(), [](std::uint8_t value) { return value << 8; });
  values = Convolve(Convolve(values, weights, 1), weights, coverage.pitch());
  std::ranges::transform(values, coverage.pixels.begin(), [](std::uint16_t value) { return (value + 128) >> 8; });
}

}  // namespace fontbake::tool
