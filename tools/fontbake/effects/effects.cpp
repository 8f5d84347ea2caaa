#include "effects/effects.hpp"

#include <algorithm>
#include <cmath>

#include "arrange/glyph_image.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "effects/fill_layers.hpp"
#include "effects/filters.hpp"
#include "effects/reach.hpp"
#include "effects/spacing.hpp"
#include "effects/under_layers.hpp"

namespace fontbake::tool {
namespace {

// Returns how many pixels the outlines, the glow and the shadow reach to the left of a glyph.
int LeftReach(const EffectOptions& options) { return OutlineReach(options) + SoftReach(options).left; }

// Returns what the advances and the line grow by. An effect may lie under the neighbouring letters, except in the
// classic grid, whose loaders cut each glyph out by its advance.
Margins Room(const EffectOptions& options, Channels channels) {
  const int outline = OutlineReach(options);
  if (channels == Channels::Coverage) {
    const Margins soft = SoftReach(options);
    return {outline + soft.left, outline + soft.top, outline + soft.right, outline + soft.bottom};
  }
  const int drop = options.shadow.value_or(Shadow{}).offset.y;
  return {0, outline + std::max(-drop, 0), 0, outline + std::max(drop, 0)};
}

OutlineKind StorageOf(const EffectOptions& options, Channels channels) {
  if (channels == Channels::Coverage || !options.has_under_layer()) return OutlineKind::NoOutline;
  const bool plain = options.outlines.size() == 1 && !options.outlines[0].color && !options.shadow && !options.glow;
  return plain && !options.colors_fill() ? OutlineKind::Plain : OutlineKind::Baked;
}

bool PaintsInColor(const EffectOptions& options) {
  const auto colored = [](std::optional<Color> color) { return color && !IsGrey(*color); };
  return colored(options.color) || std::ranges::any_of(options.gradient, colored, &GradientStop::color) ||
         (options.texture && options.texture->colored) ||
         std::ranges::any_of(options.inner_shadows, colored, &Shadow::color) ||
         std::ranges::any_of(options.outlines, colored, &OutlineRing::color) ||
         (options.shadow && colored(options.shadow->color)) || (options.glow && colored(options.glow->color));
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

// A font has two layers. The runtime draws the under layers from left to right, and then the fills. So the outer
// outline of the next letter would cover the right half of this letter's first outline, unless that half is part of the
// fill. The left half stays below, where it cannot cover the letter before.
bool LiftsFirstOutline(const EffectOptions& options, const LooseGlyph& glyph) {
  return options.outlines.size() > 1 && options.outlines[0].color.value_or(Color()).a == 255 && glyph.advance != 0;
}

void Paint(const EffectOptions& options, Channels channels, const LineMetrics& line, Edges edges, LooseGlyph& glyph) {
  // In a coloured font every glyph keeps its colours, even a quote at a gradient's white end.
  const bool in_color = PaintsInColor(options), has_own_colors = glyph.fill.kind == InkKind::Colored;
  if (!has_own_colors && (in_color || options.colors_fill())) glyph.fill = PaintFill(options, line, glyph);
  GlyphLayer under;
  if (options.has_under_layer()) {
    UnderLayers layers(options, glyph, edges, MiddleColor(options, line));
    if (channels == Channels::Coverage) {
      glyph.fill = layers.InOneChannel(glyph.fill);
    } else if (StorageOf(options, channels) == OutlineKind::Baked) {
      // The text's colour must act on both halves of the outline, or on neither.
      if (LiftsFirstOutline(options, glyph) && (in_color || !has_own_colors)) {
        glyph.fill = layers.LiftFirstOutline(glyph.fill, glyph.advance.pixels() / 2);
      }
      under = layers.InColor();
    } else if (glyph.fill.image.kind == PixelKind::Coverage) {
      under = layers.PlainOutline();
    }
  }
  if (in_color) glyph.fill.kind = InkKind::Colored;
  if (in_color && !under.rect().empty()) under.kind = InkKind::Colored;
  glyph.under = std::move(under);
}

// Without a shaper, a combining mark is drawn from the pen after its letter. It must move back as that advance grows.
bool FollowsAdvance(const LooseGlyph& glyph) { return glyph.advance == 0 && !glyph.placed_by_shaper; }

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
    glyph.MoveRight(FollowsAdvance(glyph) ? indent - growth : indent);
  } else {
    glyph.under = {};
  }
  if (glyph.advance != 0) glyph.advance += growth;
}

// An advance stays at least 1, because an advance of 0 means a combining mark.
void AddLetterSpacing(int spacing, LooseGlyph& glyph) {
  if (FollowsAdvance(glyph)) glyph.MoveRight(-spacing);
  if (glyph.advance == 0) return;
  glyph.advance += spacing;
  if (glyph.advance.pixels() < 1) glyph.advance = 1;
}

}  // namespace

bool IsPicture(char32_t code_point, InkKind kind, bool among_letters) {
  return IsEmoji(code_point) || (among_letters && (IsPrivateUse(code_point) || kind == InkKind::Colored));
}

void CheckEffects(const EffectOptions& options, Channels channels) {
  constexpr std::size_t kMostRepeats = 8;
  double total = 0;
  for (const OutlineRing& ring : options.outlines) total += ring.width;
  if (options.outlines.size() > kMostRepeats || total > kMostOutline) {
    throw UsageError(
        Concat("give at most ", kMostRepeats, " outlines, at most ", kMostOutline, " pixels wide together"));
  }
  if (options.inner_shadows.size() > kMostRepeats) {
    throw UsageError(Concat("give at most ", kMostRepeats, " inner shadows"));
  }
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
  needs_color(options.texture.has_value(), "--texture");
  needs_color(!options.inner_shadows.empty(), "--inner-shadow");
  needs_color(options.outlines.size() > 1, "a second --outline");
  needs_color(!options.outlines.empty() && options.outlines[0].color, "the colour of --outline");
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
  const PairOverlap overlap = WidestOverlap(set);
  if (overlap.columns <= 0) return;
  const char* layer = !options.outlines.empty() ? "outline" : options.glow ? "glow" : "shadow";
  report.notes.push_back(Concat("spacing: in other engines, a letter's ", layer,
                                " can cover the letter before it. The worst pair is ", CharacterName(overlap.left),
                                CharacterName(overlap.right), ", which needs --letter-spacing ",
                                options.letter_spacing + overlap.columns));
}

}  // namespace fontbake::tool
