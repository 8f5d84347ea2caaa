#include "effects/under_layers.hpp"

#include <algorithm>

#include "effects/reach.hpp"

namespace fontbake::tool {
namespace {

constexpr Color kBlack{0, 0, 0};
constexpr std::uint8_t kHalfCoverage = 112;  // A font with one channel draws a shadow or a glow at this coverage.

bool HasStroke(const EffectOptions& options, const LooseGlyph& glyph) {
  return !options.outlines.empty() && !glyph.under.rect().empty();
}

Rect AreaOf(const EffectOptions& options, const LooseGlyph& glyph) {
  const bool stroked = HasStroke(options, glyph);
  const int to_grow = OutlineReach(options) - (stroked ? RingReach(options, options.outlines[0]) : 0);
  return Expand(Expand(stroked ? glyph.rect() : glyph.fill.rect(), Margins::All(to_grow)), SoftReach(options));
}

Image Joined(Image a, const Image& b) {
  std::ranges::transform(a.pixels, b.pixels, a.pixels.begin(),
                         [](std::uint8_t one, std::uint8_t other) { return std::max(one, other); });
  return a;
}

// A blur alone leaves thin strokes with next to no glow, so a part of the radius thickens them first.
Image GlowOf(const Image& body, int radius) {
  const int spread = (radius + 2) / 4;
  Image glow = spread > 0 ? Grow(body, spread, Edges::Soft) : body;
  Blur(glow, radius - spread);
  return glow;
}

Image ShadowOf(const Image& body, const Shadow& shadow) {
  Image moved = Image::Blank(body.width, body.height);
  const Rect kept = Intersect(body.bounds(), {-shadow.offset.x, -shadow.offset.y, body.width, body.height});
  CopyPixels(body, kept, moved, {kept.x + shadow.offset.x, kept.y + shadow.offset.y});
  Blur(moved, shadow.blur);
  return moved;
}

}  // namespace

UnderLayers::UnderLayers(const EffectOptions& options, const LooseGlyph& glyph, Edges edges, Color glyph_color)
    : area_(AreaOf(options, glyph)), outlined_(!options.outlines.empty()) {
  Image body = AlphaIn(glyph.fill, area_);
  for (const OutlineRing& ring : options.outlines) {
    if (layers_.empty() && HasStroke(options, glyph)) {
      body = Joined(std::move(body), AlphaIn(glyph.under, area_));
    } else {
      body = Grow(body, edges == Edges::Hard ? RingReach(options, ring) : ring.width, edges);
    }
    layers_.push_back({body, ring.color.value_or(kBlack)});
  }
  if (const auto& glow = options.glow)
    layers_.push_back({GlowOf(body, glow->radius), glow->color.value_or(glyph_color)});
  if (const auto& shadow = options.shadow) layers_.push_back({ShadowOf(body, *shadow), shadow->color.value_or(kBlack)});
}

GlyphImage UnderLayers::PlainOutline() const { return Placed(layers_[0].coverage); }

GlyphImage UnderLayers::InOneChannel(const GlyphImage& fill) const {
  Image ink = AlphaIn(fill, area_);
  const std::span<const Layer> soft = std::span(layers_).subspan(outlined_ ? 1 : 0);
  for (std::size_t i = 0; i < ink.pixels.size(); ++i) {
    const std::uint8_t body = outlined_ ? layers_[0].coverage.pixels[i] : ink.pixels[i];
    if (outlined_) ink.pixels[i] = body - ink.pixels[i];
    auto clear = static_cast<std::uint8_t>(255 - body);
    for (const Layer& layer : soft) {
      const std::uint8_t added = Multiply(clear, Multiply(layer.coverage.pixels[i], kHalfCoverage));
      ink.pixels[i] += added;
      clear -= added;
    }
  }
  return Placed(std::move(ink));
}

GlyphImage UnderLayers::InColor() const { return Placed(Merge(layers_)); }

GlyphImage UnderLayers::LiftFirstOutline(const GlyphImage& fill, int column) {
  Layer& ring = layers_[0];
  Image lifted = Image::Blank(area_.width, area_.height, PixelKind::Rgba);
  CopyPixels(fill.image, fill.image.bounds(), lifted, {fill.offset.x - area_.x, fill.offset.y - area_.y});
  for (int y = 0; y < area_.height; ++y) {
    for (int x = std::max(column - area_.x, 0); x < area_.width; ++x) {
      std::uint8_t* pixel = lifted.at(x, y);
      const unsigned own = pixel[3], added = DivideBy255((255 - own) * *ring.coverage.at(x, y)), alpha = own + added;
      *ring.coverage.at(x, y) = 0;
      if (added == 0) continue;
      for (const unsigned value : {ring.color.r, ring.color.g, ring.color.b}) {
        *pixel = static_cast<std::uint8_t>(own == 0 ? value : (*pixel * own + value * added + alpha / 2) / alpha);
        ++pixel;
      }
      *pixel = static_cast<std::uint8_t>(alpha);
    }
  }
  return Placed(std::move(lifted));
}

GlyphImage UnderLayers::Placed(Image image) const { return CropToInk({std::move(image), {area_.x, area_.y}}); }

// Colours are averaged by what each layer adds, so that a faint edge has its layer's colour and not a darker one.
Image UnderLayers::Merge(std::span<const Layer> layers) {
  Image merged = Image::Blank(layers[0].coverage.width, layers[0].coverage.height, PixelKind::Rgba);
  std::uint8_t* pixel = merged.pixels.data();
  for (std::size_t i = 0, count = merged.pixels.size() / 4; i < count; ++i, pixel += 4) {
    unsigned alpha = 0, red = 0, green = 0, blue = 0;
    const Color* only = nullptr;  // Most pixels show one layer, and need no division.
    for (const Layer& layer : layers) {
      const std::uint8_t coverage = layer.coverage.pixels[i];
      const unsigned added = coverage == 0 ? 0 : DivideBy255((255 - alpha) * Multiply(coverage, layer.color.a));
      if (added == 0) continue;
      only = alpha == 0 ? &layer.color : nullptr;
      red += layer.color.r * added;
      green += layer.color.g * added;
      blue += layer.color.b * added;
      alpha += added;
      if (alpha == 255) break;
    }
    if (alpha == 0) continue;
    const auto mean = [alpha](unsigned sum) { return static_cast<std::uint8_t>((sum + alpha / 2) / alpha); };
    pixel[0] = only != nullptr ? only->r : mean(red);
    pixel[1] = only != nullptr ? only->g : mean(green);
    pixel[2] = only != nullptr ? only->b : mean(blue);
    pixel[3] = static_cast<std::uint8_t>(alpha);
  }
  return merged;
}

}  // namespace fontbake::tool
