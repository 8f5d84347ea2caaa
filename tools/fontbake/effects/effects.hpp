// Outlines, shadows, glows and colours, painted onto loose glyphs from any source.
#pragma once

#include <optional>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"
#include "base/workers.hpp"

namespace fontbake::tool {

struct Shadow {
  Point offset;
  int blur = 0;                // How many pixels further it fades out.
  std::optional<Color> color;  // If not given, black; in one channel, half coverage.
};

struct Glow {
  int radius = 0;
  std::optional<Color> color;  // If not given, the glyphs' own.
};

struct EffectOptions {
  double outline = 0;  // Pixels.
  bool bold = false, italic = false;
  std::optional<Color> outline_color = {};
  std::optional<Shadow> shadow = {};
  std::optional<Glow> glow = {};
  std::optional<Color> color = {};
  std::vector<Color> gradient = {};  // From the top down; none, or at least two.
  double gamma = 1;                  // Above 1, partly covered pixels get denser.
  int letter_spacing = 0;
  std::optional<int> line_height = {};
  bool starts_at_pen = false;    // The output holds no ink left of the pen, so all glyphs move right by LeftReach.
  bool drawn_in_layers = false;  // Only our runtime reads the output, and it draws effects under all letters.

  bool any() const;  // Whether there is anything to paint. Spacing is not painted.
  bool has_under_layer() const { return outline > 0 || shadow || glow; }
  bool colors_fill() const { return color || !gradient.empty(); }
};

// What the output can hold.
enum class Channels : std::uint8_t { Coverage, Rgba };

// Throws UsageError for effects that contradict each other, or that the output cannot hold.
void CheckEffects(const EffectOptions& options, Channels channels);

// How many pixels the outline, the glow and the shadow reach to the left of a glyph.
int LeftReach(const EffectOptions& options);

// Bold and italic are for letters, and leave pictures alone. An emoji is always a picture. A private-use or coloured
// glyph is one if it is `among_letters`, that is, if the font's lettering is other glyphs than it.
bool IsPicture(char32_t code_point, InkKind kind, bool among_letters);

// Paints and spaces one glyph, in a font with this line. A glyph that has colours of its own keeps them.
void ApplyEffects(const EffectOptions& options, Channels channels, const LineMetrics& line, LooseGlyph& glyph);

// Grows the line of a set whose glyphs have all had their effects, and records the effects in its info.
void RecordEffects(const EffectOptions& options, Channels channels, GlyphSet& set);

// Does both, for every glyph. This is the step between any source and any arrangement.
void ApplyEffects(const EffectOptions& options, Channels channels, const Workers& workers, GlyphSet& set);

// The report gets a warning of a --gamma that found nothing to act on, and advice on spacing.
void ReviewEffects(const EffectOptions& options, const GlyphSet& set, Report& report);

}  // namespace fontbake::tool
