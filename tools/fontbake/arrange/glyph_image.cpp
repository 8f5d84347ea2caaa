#include "arrange/glyph_image.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace fontbake::tool {
namespace {

// Sums holds one channel as sums of weighted pixels, which are not yet divided by the weights.
struct Sums {
  int width, height;
  Point offset;
  std::vector<std::int64_t> values;
};

// Shrinks the rows of `in` and returns them as columns, so that a second call shrinks the other direction and turns the
// image back. An old pixel is `to` units long and a new one `from`, so the weights add up to `from`.
Sums ShrinkRowsAndTranspose(const Sums& in, int from, int to) {
  const int first = FloorDivide(in.offset.x * to, from);
  const int count = FloorDivide((in.offset.x + in.width) * to - 1, from) + 1 - first;
  Sums out{in.height, count, {in.offset.y, first}, std::vector<std::int64_t>(in.height * count)};
  for (int x = 0; x < in.width; ++x) {
    const int start = (in.offset.x + x) * to - first * from;
    const int target = start / from;
    const int spill = std::max(0, start + to - (target + 1) * from);
    for (int y = 0; y < in.height; ++y) {
      const std::int64_t value = in.values[y * in.width + x];
      out.values[target * in.height + y] += value * (to - spill);
      if (spill > 0) out.values[(target + 1) * in.height + y] += value * spill;
    }
  }
  return out;
}

// Works as ShrinkRowsAndTranspose does, but the weights add up to 2 * `to`. Ink fades out over half an old pixel past
// its edge.
Sums StretchRowsAndTranspose(const Sums& in, int from, int to) {
  const int first = FloorDivide((2 * in.offset.x - 1) * to, 2 * from);
  const int count = FloorDivide((2 * (in.offset.x + in.width) + 1) * to, 2 * from) + 1 - first;
  Sums out{in.height, count, {in.offset.y, first}, std::vector<std::int64_t>(in.height * count)};
  for (int target = 0; target < count; ++target) {
    // The centre is measured from the centre of the first old pixel.
    const int center = (2 * (first + target) + 1) * from - (2 * in.offset.x + 1) * to;
    const int left = FloorDivide(center, 2 * to), past = center - left * 2 * to;
    for (const auto& [x, weight] : {std::pair{left, 2 * to - past}, std::pair{left + 1, past}}) {
      if (x < 0 || x >= in.width) continue;
      for (int y = 0; y < in.height; ++y) out.values[target * in.height + y] += in.values[y * in.width + x] * weight;
    }
  }
  return out;
}

}  // namespace

GlyphImage Scale(const GlyphImage& bitmap, int from, int to) {
  const Image& image = bitmap.image;
  if (image.pixels.empty()) return {};
  const std::size_t step = image.bytes_per_pixel(), last = step - 1;
  const auto scale = to < from ? ShrinkRowsAndTranspose : StretchRowsAndTranspose;
  const std::int64_t weights = to < from ? from : 2 * to;
  // Colours are weighted by their alpha, so that those of transparent pixels do not bleed in.
  const auto sum_up = [&](std::size_t channel) {
    Sums sums{image.width, image.height, bitmap.offset, std::vector<std::int64_t>(image.pixels.size() / step)};
    const std::uint8_t* pixel = image.pixels.data();
    for (std::int64_t& value : sums.values) {
      value = channel == last ? pixel[last] : pixel[last] * pixel[channel];
      pixel += step;
    }
    return scale(scale(sums, from, to), from, to);
  };
  const Sums alpha = sum_up(last);
  GlyphImage scaled{Image::Blank(alpha.width, alpha.height, image.kind), alpha.offset};
  std::vector<std::uint8_t>& pixels = scaled.image.pixels;
  const auto divide = [](std::int64_t sum, std::int64_t by) { return static_cast<std::uint8_t>((sum + by / 2) / by); };
  for (std::size_t i = 0; i < alpha.values.size(); ++i) {
    pixels[i * step + last] = divide(alpha.values[i], weights * weights);
  }
  for (std::size_t channel = 0; channel < last; ++channel) {
    const Sums color = sum_up(channel);
    for (std::size_t i = 0; i < color.values.size(); ++i) {
      if (pixels[i * step + last] != 0) pixels[i * step + channel] = divide(color.values[i], alpha.values[i]);
    }
  }
  return scaled;
}

GlyphImage CropToInk(GlyphImage bitmap) {
  const Rect ink = InkBounds(bitmap.image, bitmap.image.bounds());
  if (ink.empty()) return {};
  if (ink == bitmap.image.bounds()) return bitmap;
  return {Crop(bitmap.image, ink), {bitmap.offset.x + ink.x, bitmap.offset.y + ink.y}};
}

double ColorDistance(Color a, Color b) {
  const int red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
  return std::sqrt(red * red + green * green + blue * blue);
}

Image AlphaOf(const Image& image) {
  Image coverage = Image::Blank(image.width, image.height);
  CopyPixels(image, image.bounds(), coverage, {});
  return coverage;
}

}  // namespace fontbake::tool
