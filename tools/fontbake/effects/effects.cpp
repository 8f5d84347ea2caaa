#include "effects/effects.hpp"

#include <algorithm>
#include <cmath>

#include "arrange/colors.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "effects/filters.hpp"
#include "effects/layers.hpp"

namespace fontbake::tool {
namespace {

constexpr Color kBlack{0, 0, 0};
constexpr Color kHalfCoverage{255, 255, 255, 112};  // A shadow or a glow in one channel.

// Distances past each side of a glyph.
struct Margins {
  int left = 0, top = 0, right = 0, bottom = 0;
};

int OutlineReach(const EffectOptions& options) { return static_cast<int>(std::ceil(options.outline)); }

// How far the glow and the shadow reach past the glyph with its outline.
Margins SoftReach(const EffectOptions& options) {
  const int glow = options.glow ? options.glow->radius : 0;
  const Shadow shadow = options.shadow.value_or(Shadow{});
  return {std::max(glow, shadow.blur - shadow.offset.x), std::max(glow, shadow.blur - shadow.offset.y),
          std::max(glow, shadow.blur + shadow.offset.x), std::max(glow, shadow.blur + shadow.offset.y)};
}

// What advances and lines grow by. An effect may lie under the neighbouring letters, except in the classic grid, whose
// loaders cut each glyph out by its advance.
Margins Room(const EffectOptions& options, Channels channels) {
  const int outline = OutlineReach(options);
  if (channels == Channels::Coverage) {
    const Margins soft = SoftReach(options);
    return {outline + soft.left, outline + soft.top, outline + soft.right, outline + soft.bottom};
  }
  const int drop = options.shadow.value_or(Shadow{}).offset.y;
  return {0, outline + std::max(-drop, 0), 0, outline + std::max(drop, 0)};
}

Rect Expand(const Rect& rect, const Margins& by) {
  return {rect.x - by.left, rect.y - by.top, rect.width + by.left + by.right, rect.height + by.top + by.bottom};
}

OutlineKind StorageOf(const EffectOptions& options, Channels channels) {
  if (channels == Channels::Coverage || !options.has_under_layer()) return OutlineKind::NoOutline;
  const bool colored = options.outline_color || options.shadow || options.glow || options.colors_fill();
  return colored ? OutlineKind::Baked : OutlineKind::Plain;
}

bool PaintsInColor(const EffectOptions& options) {
  const auto colored = [](std::optional<Color> color) { return color && !IsGrey(*color); };
  return colored(options.color) || colored(options.outline_color) || std::ranges::any_of(options.gradient, colored) ||
         (options.shadow && colored(options.shadow->color)) || (options.glow && colored(options.glow->color));
}

// The colour of the row that is `y` below the baseline. Capitals reach about three quarters of the way up a line.
Color FillColor(const EffectOptions& options, const LineMetrics& line, int y) {
  if (options.gradient.empty()) return options.color.value_or(Color());
  const int span = std::max((3 * line.baseline + 2) / 4 - 1, 1), last = static_cast<int>(options.gradient.size()) - 1;
  const int position = std::clamp(y + 1 + span, 0, span) * last, stop = std::min(position / span, last - 1);
  const Color above = options.gradient[stop], below = options.gradient[stop + 1];
  const int share = position - stop * span;
  const auto mix = [&](int a, int b) { return (a * (span - share) + b * share + span / 2) / span; };
  return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b)};
}

void ApplyGamma(double gamma, Image& image) {
  if (gamma == 1 || HasOwnColors(image)) return;
  std::uint8_t curve[256] = {};
  const std::size_t step = image.bytes_per_pixel();
  for (std::size_t i = step - 1; i < image.pixels.size(); i += step) {
    std::uint8_t& alpha = image.pixels[i];
    if (alpha == 0) continue;
    // Ink stays ink, so that the bitmap stays cropped.
    if (curve[alpha] == 0) {
      curve[alpha] = static_cast<std::uint8_t>(std::max(std::lround(255 * std::pow(alpha / 255.0, 1 / gamma)), 1L));
    }
    alpha = curve[alpha];
  }
}

// Paints one glyph that has ink.
class Painter {
 public:
  Painter(const EffectOptions& options, const LineMetrics& line, const LooseGlyph& glyph, Edges edges)
      : options_(options), line_(line), fill_(glyph.fill) {
    const int reach = OutlineReach(options);
    const bool stroked = reach > 0 && !glyph.stroke.rect().empty();
    area_ =
        Expand(stroked ? Union(fill_.rect(), glyph.stroke.rect()) : Expand(fill_.rect(), {reach, reach, reach, reach}),
               SoftReach(options));
    body_ = AlphaIn(fill_, area_);
    if (stroked) {
      const Image stroke = AlphaIn(glyph.stroke, area_);
      std::ranges::transform(body_.pixels, stroke.pixels, body_.pixels.begin(),
                             [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    } else if (reach > 0) {
      body_ = Grow(body_, options.outline, edges);
    }
  }

  GlyphImage InOneChannel() const {
    Image ink = AlphaIn(fill_, area_);
    if (options_.outline > 0) {
      std::ranges::transform(body_.pixels, ink.pixels, ink.pixels.begin(), std::minus<std::uint8_t>());
    }
    std::vector<Layer> under;
    if (options_.glow) under.push_back({GlowOf(options_.glow->radius), kHalfCoverage});
    if (options_.shadow) under.push_back({ShadowOf(*options_.shadow), kHalfCoverage});
    return Placed(MergeAsCoverage(std::move(ink), body_, under));
  }

  GlyphImage WithPlainOutline() const { return Placed(MergeAsPlain(AlphaIn(fill_, area_), body_)); }

  GlyphImage InColor() const {
    std::vector<Layer> under;
    if (options_.outline > 0) under.push_back({body_, options_.outline_color.value_or(kBlack)});
    if (options_.glow) {
      const Color middle = FillColor(options_, line_, -3 * line_.baseline / 8);
      under.push_back({GlowOf(options_.glow->radius), options_.glow->color.value_or(middle)});
    }
    if (options_.shadow) under.push_back({ShadowOf(*options_.shadow), options_.shadow->color.value_or(kBlack)});
    Image merged = MergeAsBaked(TintedFill(), under);
    if (PaintsInColor(options_)) KeepLayersUntinted(merged);
    return Placed(std::move(merged));
  }

 private:
  GlyphImage Placed(Image image) const { return CropToInk({std::move(image), {area_.x, area_.y}}); }

  // A blur alone leaves thin strokes with next to no glow, so a part of the radius thickens them first.
  Image GlowOf(int radius) const {
    const int spread = (radius + 2) / 4;
    Image glow = spread > 0 ? Grow(body_, spread, Edges::Soft) : body_;
    Blur(glow, radius - spread);
    return glow;
  }

  Image ShadowOf(const Shadow& shadow) const {
    Image moved = Image::Blank(area_.width, area_.height);
    const Rect kept = Intersect(body_.bounds(), {-shadow.offset.x, -shadow.offset.y, area_.width, area_.height});
    CopyPixels(body_, kept, moved, {kept.x + shadow.offset.x, kept.y + shadow.offset.y});
    Blur(moved, shadow.blur);
    return moved;
  }

  Image TintedFill() const {
    Image image = Image::Blank(area_.width, area_.height, PixelKind::Rgba);
    const Point at{fill_.offset.x - area_.x, fill_.offset.y - area_.y};
    CopyPixels(fill_.image, fill_.image.bounds(), image, at);
    if (!options_.colors_fill() || HasOwnColors(fill_.image)) return image;
    for (int y = 0; y < fill_.image.height; ++y) {
      const Color color = FillColor(options_, line_, fill_.offset.y + y);
      std::uint8_t* pixel = image.at(at.x, at.y + y);
      for (int x = 0; x < fill_.image.width; ++x, pixel += 4) {
        pixel[0] = Multiply(pixel[0], color.r);
        pixel[1] = Multiply(pixel[1], color.g);
        pixel[2] = Multiply(pixel[2], color.b);
      }
    }
    return image;
  }

  const EffectOptions& options_;
  LineMetrics line_;
  const GlyphImage& fill_;
  Rect area_;   // Of every layer, from the pen.
  Image body_;  // The glyph with its outline.
};

GlyphImage Paint(const EffectOptions& options, Channels channels, const LineMetrics& line, Edges edges,
                 LooseGlyph& glyph) {
  const bool plain = StorageOf(options, channels) == OutlineKind::Plain;
  const bool untouched =
      plain ? glyph.fill.image.kind == PixelKind::Rgba : !options.has_under_layer() && !options.colors_fill();
  if (untouched) return std::move(glyph.fill);
  const Painter painter(options, line, glyph, edges);
  if (channels == Channels::Coverage) return painter.InOneChannel();
  return plain ? painter.WithPlainOutline() : painter.InColor();
}

}  // namespace

bool EffectOptions::any() const { return has_under_layer() || colors_fill() || bold || italic || gamma != 1; }

int LeftReach(const EffectOptions& options) { return OutlineReach(options) + SoftReach(options).left; }

bool TakesGamma(const Image& image) { return EdgesOf(image) == Edges::Soft && !HasOwnColors(image); }

void CheckEffects(const EffectOptions& options, Channels channels) {
  if (options.color && !options.gradient.empty()) {
    throw UsageError("--color and --gradient both colour the glyphs; leave one of them out");
  }
  const auto needs_color = [channels](bool given, const char* what) {
    if (!given || channels == Channels::Rgba) return;
    throw UsageError(Concat(
        what, " cannot apply to a classic grid, which has one channel; leave it out, or write a .fnt or a .bff"));
  };
  needs_color(options.color.has_value(), "--color");
  needs_color(!options.gradient.empty(), "--gradient");
  needs_color(options.outline_color.has_value(), "the colour of --outline");
  needs_color(options.shadow && options.shadow->color, "the colour of --shadow");
  needs_color(options.glow && options.glow->color, "the colour of --glow");
}

void ApplyEffects(const EffectOptions& options, Channels channels, const LineMetrics& line, StyledBySource shaped,
                  LooseGlyph& glyph) {
  const int thickening = options.bold && !shaped.bold_and_italic ? std::max((line.height + 12) / 28, 1) : 0;
  const Margins room = Room(options, channels);
  const int growth = room.left + thickening + room.right;
  if (!glyph.fill.rect().empty()) {
    const Edges edges = shaped.smooth ? Edges::Soft : EdgesOf(glyph.fill.image);
    for (int i = 0; i < thickening; ++i) glyph.fill = Embolden(glyph.fill);
    if (options.italic && !shaped.bold_and_italic) glyph.fill = Slant(glyph.fill, edges);
    ApplyGamma(options.gamma, glyph.fill.image);
    glyph.fill = Paint(options, channels, line, edges, glyph);
    const int indent = options.starts_at_pen ? LeftReach(options) : room.left;
    // A combining mark stays over the glyph before it, whose advance has grown.
    glyph.fill.offset.x += glyph.advance == 0 ? indent - growth : indent;
  }
  if (glyph.advance != 0) glyph.advance += growth;
  glyph.stroke = {};
}

void RecordEffects(const EffectOptions& options, Channels channels, GlyphSet& glyphs) {
  const Margins room = Room(options, channels), soft = SoftReach(options);
  glyphs.line_height += room.top + room.bottom;
  glyphs.baseline += room.top;
  FontInfo& info = glyphs.info;
  info.bold = info.bold || options.bold;
  info.italic = info.italic || options.italic;
  info.outline_kind = StorageOf(options, channels);
  if (info.outline_kind == OutlineKind::NoOutline) return;
  info.outline = OutlineReach(options) + std::max({soft.left, soft.top, soft.right, soft.bottom});
}

}  // namespace fontbake::tool
