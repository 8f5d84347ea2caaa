#include "effects/effects.hpp"

#include <algorithm>
#include <cmath>

#include "arrange/glyph_image.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "effects/filters.hpp"
#include "effects/spacing.hpp"

namespace fontbake::tool {
namespace {

constexpr Color kBlack{0, 0, 0};
constexpr Color kHalfCoverage{255, 255, 255, 112};  // A shadow or a glow in one channel.

// Distances past each side of a glyph.
struct Margins {
  int left = 0, top = 0, right = 0, bottom = 0;
};

int OutlineReach(const EffectOptions& options) {
  return options.scale * static_cast<int>(std::ceil(options.first_outline_width() / options.scale));
}

std::optional<Color> OutlineColor(const EffectOptions& options) {
  return options.outlines.empty() ? std::nullopt : options.outlines[0].color;
}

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
  const bool colored = OutlineColor(options) || options.shadow || options.glow || options.colors_fill();
  return colored ? OutlineKind::Baked : OutlineKind::Plain;
}

bool PaintsInColor(const EffectOptions& options) {
  const auto colored = [](std::optional<Color> color) { return color && !IsGrey(*color); };
  return colored(options.color) || colored(OutlineColor(options)) ||
         std::ranges::any_of(options.gradient, colored, &GradientStop::color) ||
         (options.shadow && colored(options.shadow->color)) || (options.glow && colored(options.glow->color));
}

// The colour of the row that is `y` below the baseline. Capitals reach about three quarters of the way up a line.
Color FillColor(const EffectOptions& options, const LineMetrics& line, int y) {
  if (options.gradient.empty()) return options.color.value_or(Color());
  const int span = std::max((3 * line.baseline + 2) / 4 - 1, 1), last = static_cast<int>(options.gradient.size()) - 1;
  const int position = std::clamp(y + 1 + span, 0, span) * last, stop = std::min(position / span, last - 1);
  const Color above = options.gradient[stop].color, below = options.gradient[stop + 1].color;
  const int share = position - stop * span;
  const auto mix = [&](int a, int b) { return (a * (span - share) + b * share + span / 2) / span; };
  return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b)};
}

void ApplyGamma(double gamma, Image& image) {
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

// An outline, a glow or a shadow. The coats of one glyph are of one size, and are listed from the top down.
struct Coat {
  Image coverage;
  Color color;
};

// Each coat adds coverage by its colour's alpha, outside `body` only.
Image MergeAsCoverage(Image ink, const Image& body, std::span<const Coat> coats) {
  for (std::size_t i = 0; i < ink.pixels.size(); ++i) {
    auto clear = static_cast<std::uint8_t>(255 - body.pixels[i]);
    for (const Coat& coat : coats) {
      const std::uint8_t added = Multiply(clear, Multiply(coat.coverage.pixels[i], coat.color.a));
      ink.pixels[i] += added;
      clear -= added;
    }
  }
  return ink;
}

// Colours are averaged by what each coat adds, so that a faint edge has its coat's colour and not a darker one.
Image MergeInColor(std::span<const Coat> coats) {
  Image merged = Image::Blank(coats[0].coverage.width, coats[0].coverage.height, PixelKind::Rgba);
  for (std::size_t i = 0; i < merged.pixels.size() / 4; ++i) {
    unsigned alpha = 0, red = 0, green = 0, blue = 0;
    for (const Coat& coat : coats) {
      const unsigned added = DivideBy255((255 - alpha) * Multiply(coat.coverage.pixels[i], coat.color.a));
      red += coat.color.r * added;
      green += coat.color.g * added;
      blue += coat.color.b * added;
      alpha += added;
    }
    if (alpha == 0) continue;
    std::uint8_t* pixel = &merged.pixels[4 * i];
    for (const unsigned sum : {red, green, blue}) *pixel++ = static_cast<std::uint8_t>((sum + alpha / 2) / alpha);
    *pixel = static_cast<std::uint8_t>(alpha);
  }
  return merged;
}

// The fill as RGBA, multiplied by --color or --gradient.
GlyphImage ColorFill(const EffectOptions& options, const LineMetrics& line, const GlyphImage& fill) {
  Image image = Image::Blank(fill.image.width, fill.image.height, PixelKind::Rgba);
  CopyPixels(fill.image, fill.image.bounds(), image, {});
  for (int y = 0; y < image.height; ++y) {
    const Color color = FillColor(options, line, fill.offset.y + y);
    std::uint8_t* pixel = image.at(0, y);
    for (int x = 0; x < image.width; ++x, pixel += 4) {
      pixel[0] = Multiply(pixel[0], color.r);
      pixel[1] = Multiply(pixel[1], color.g);
      pixel[2] = Multiply(pixel[2], color.b);
    }
  }
  return {std::move(image), fill.offset};
}

// Paints what lies round one glyph that has ink.
class Painter {
 public:
  Painter(const EffectOptions& options, const LineMetrics& line, const LooseGlyph& glyph, Edges edges)
      : options_(options), line_(line), fill_(glyph.fill) {
    const int reach = OutlineReach(options);
    const bool stroked = reach > 0 && !glyph.under.rect().empty();
    area_ =
        Expand(stroked ? Union(fill_.rect(), glyph.under.rect()) : Expand(fill_.rect(), {reach, reach, reach, reach}),
               SoftReach(options));
    body_ = AlphaIn(fill_, area_);
    if (stroked) {
      const Image stroke = AlphaIn(glyph.under, area_);
      std::ranges::transform(body_.pixels, stroke.pixels, body_.pixels.begin(),
                             [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    } else if (reach > 0) {
      body_ = Grow(body_, options.first_outline_width(), edges);
    }
  }

  GlyphImage InOneChannel() const {
    Image ink = AlphaIn(fill_, area_);
    if (!options_.outlines.empty()) {
      std::ranges::transform(body_.pixels, ink.pixels, ink.pixels.begin(), std::minus<std::uint8_t>());
    }
    std::vector<Coat> under;
    if (options_.glow) under.push_back({GlowOf(options_.glow->radius), kHalfCoverage});
    if (options_.shadow) under.push_back({ShadowOf(*options_.shadow), kHalfCoverage});
    return Placed(MergeAsCoverage(std::move(ink), body_, under));
  }

  GlyphImage PlainOutline() const { return Placed(body_); }

  GlyphImage UnderLayerInColor() const {
    std::vector<Coat> under;
    if (!options_.outlines.empty()) under.push_back({body_, OutlineColor(options_).value_or(kBlack)});
    if (options_.glow) {
      const Color middle = FillColor(options_, line_, -3 * line_.baseline / 8);
      under.push_back({GlowOf(options_.glow->radius), options_.glow->color.value_or(middle)});
    }
    if (options_.shadow) under.push_back({ShadowOf(*options_.shadow), options_.shadow->color.value_or(kBlack)});
    return Placed(MergeInColor(under));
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

  const EffectOptions& options_;
  LineMetrics line_;
  const GlyphImage& fill_;
  Rect area_;   // Of every layer, from the pen.
  Image body_;  // The glyph with its outline.
};

void Paint(const EffectOptions& options, Channels channels, const LineMetrics& line, Edges edges, LooseGlyph& glyph) {
  const OutlineKind storage = StorageOf(options, channels);
  GlyphLayer under;
  if (storage == OutlineKind::Baked) {
    under = Painter(options, line, glyph, edges).UnderLayerInColor();
  } else if (storage == OutlineKind::Plain && glyph.fill.image.kind == PixelKind::Coverage) {
    under = Painter(options, line, glyph, edges).PlainOutline();
  } else if (channels == Channels::Coverage && options.has_under_layer()) {
    glyph.fill = Painter(options, line, glyph, edges).InOneChannel();
  }
  // In a coloured font every glyph keeps its colours, even a quote at a gradient's white end.
  const bool in_color = PaintsInColor(options);
  if (glyph.fill.kind != InkKind::Colored && (in_color || options.colors_fill())) {
    glyph.fill = ColorFill(options, line, glyph.fill);
    if (in_color) glyph.fill.kind = InkKind::Colored;
  }
  if (in_color && !under.rect().empty()) under.kind = InkKind::Colored;
  glyph.under = std::move(under);
}

void StyleAndPaint(const EffectOptions& options, Channels channels, const LineMetrics& line, LooseGlyph& glyph) {
  const int thickening =
      options.bold && !glyph.keeps_shape ? options.scale * std::max((line.height / options.scale + 12) / 28, 1) : 0;
  const Margins room = Room(options, channels);
  const int growth = room.left + thickening + room.right;
  if (GlyphLayer& fill = glyph.fill; !fill.rect().empty()) {
    const Edges edges = glyph.smooth ? Edges::Soft : EdgesOf(fill.image);
    for (int i = 0; i < thickening; ++i) fill = {Embolden(fill), fill.kind};
    if (options.italic && !glyph.keeps_shape) fill = {Slant(fill, edges), fill.kind};
    glyph.took_gamma = options.gamma != 1 && fill.kind != InkKind::Colored && EdgesOf(fill.image) == Edges::Soft;
    if (glyph.took_gamma) ApplyGamma(options.gamma, fill.image);
    Paint(options, channels, line, edges, glyph);
    const int indent = options.starts_at_pen ? LeftReach(options) : room.left;
    // A combining mark stays over the glyph before it, whose advance has grown.
    glyph.MoveRight(glyph.advance == 0 ? indent - growth : indent);
  } else {
    glyph.under = {};
  }
  if (glyph.advance != 0) glyph.advance += growth;
}

// The advance stays at least 1, and a combining mark stays over the glyph before it.
void AddLetterSpacing(int spacing, LooseGlyph& glyph) {
  if (glyph.advance == 0) return glyph.MoveRight(-spacing);
  glyph.advance += spacing;
  if (glyph.advance.pixels() < 1) glyph.advance = 1;
}

}  // namespace

int LeftReach(const EffectOptions& options) { return OutlineReach(options) + SoftReach(options).left; }

bool IsPicture(char32_t code_point, InkKind kind, bool among_letters) {
  return IsEmoji(code_point) || (among_letters && (IsPrivateUse(code_point) || kind == InkKind::Colored));
}

void CheckEffects(const EffectOptions& options, Channels channels) {
  if (options.color && !options.gradient.empty()) {
    throw UsageError("--color and --gradient both colour the glyphs; leave one of them out");
  }
  const auto needs_color = [channels](bool given, const char* what) {
    if (!given || channels == Channels::Rgba) return;
    throw UsageError(Concat(
        what,
        " cannot apply to a classic grid, which has one channel; leave it out, or write a .fbf, a .fnt or a .bff"));
  };
  needs_color(options.color.has_value(), "--color");
  needs_color(!options.gradient.empty(), "--gradient");
  needs_color(OutlineColor(options).has_value(), "the colour of --outline");
  needs_color(options.shadow && options.shadow->color, "the colour of --shadow");
  needs_color(options.glow && options.glow->color, "the colour of --glow");
}

void ApplyEffects(const EffectOptions& options, Channels channels, const LineMetrics& line, LooseGlyph& glyph) {
  if (options.any()) StyleAndPaint(options, channels, line, glyph);
  if (options.letter_spacing != 0) AddLetterSpacing(options.letter_spacing, glyph);
}

void RecordEffects(const EffectOptions& options, Channels channels, GlyphSet& set) {
  const Margins room = Room(options, channels), soft = SoftReach(options);
  set.line_height = options.line_height.value_or(set.line_height + room.top + room.bottom);
  set.line_height_is_given = options.line_height.has_value();
  set.baseline += room.top;
  FontInfo& info = set.info;
  if (info.grid && options.line_height) info.grid->cell.height = set.line_height;
  info.bold = info.bold || options.bold;
  info.italic = info.italic || options.italic;
  if (StorageOf(options, channels) == OutlineKind::NoOutline) return;
  info.outline_kind = StorageOf(options, channels);
  info.outline = OutlineReach(options) + std::max({soft.left, soft.top, soft.right, soft.bottom});
}

void ApplyEffects(const EffectOptions& options, Channels channels, const Workers& workers, GlyphSet& set) {
  if (options.any() || options.letter_spacing != 0) {
    workers.ForEach(set.glyphs.size(), [&](std::size_t id, int) {
      ApplyEffects(options, channels, {set.line_height, set.baseline}, set.glyphs[id]);
    });
  }
  RecordEffects(options, channels, set);
}

void ReviewEffects(const EffectOptions& options, const GlyphSet& set, Report& report) {
  if (options.gamma != 1 && std::ranges::none_of(set.glyphs, &LooseGlyph::took_gamma)) {
    report.warnings.emplace_back(
        "--gamma changes nothing here: it acts on soft edges, and not on a glyph in colours of its own");
  }
  if (set.info.outline_kind == OutlineKind::NoOutline || options.drawn_in_layers || LeftReach(options) == 0) return;
  const int overlap = WidestOverlap(set);
  if (overlap <= 0) return;
  const char* layer = !options.outlines.empty() ? "outline" : options.glow ? "glow" : "shadow";
  report.notes.push_back(Concat("spacing: in other engines, a letter's ", layer,
                                " can cover the letter before it. If you see that, give --letter-spacing ",
                                options.letter_spacing + overlap));
}

}  // namespace fontbake::tool
