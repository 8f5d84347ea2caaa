// Outlines, shadows, glows and colours, painted onto loose glyphs from any source.
#pragma once

#include <optional>
#include <vector>

#include "arrange/glyph_set.hpp"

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
  bool starts_at_pen = false;  // The output holds no ink left of the pen, so all glyphs move right by LeftReach.

  bool any() const;  // Whether there is anything to paint. Spacing is not painted.
  bool has_under_layer() const { return outline > 0 || shadow || glow; }
  bool colors_fill() const { return color || !gradient.empty(); }
};

// What the output can hold.
enum class Channels : std::uint8_t { Coverage, Rgba };

// What the glyphs' source has done already, from their outlines. The rest is done here, from their pixels.
struct StyledBySource {
  bool bold_and_italic = false;
  bool smooth = false;  // Other glyphs have soft edges, so one that happens to have none is no pixel art.
};

// Throws UsageError for effects that contradict each other, or that the output cannot hold.
void CheckEffects(const EffectOptions& options, Channels channels);

// How many pixels the outline, the glow and the shadow reach to the left of a glyph.
int LeftReach(const EffectOptions& options);

// Whether --gamma would change it, and the warning for a font in which it changes nothing.
bool TakesGamma(const Image& image);
inline constexpr const char* kIdleGamma =
    "--gamma changes nothing here: it acts on soft edges, and not on a glyph in colours of its own";

// Paints one glyph, in a font of this line height and baseline. Several threads may call it at once. It uses and
// empties LooseGlyph::stroke, and leaves a glyph that has colours of its own in those colours.
void ApplyEffects(const EffectOptions& options, Channels channels, const LineMetrics& line, StyledBySource shaped,
                  LooseGlyph& glyph);

// After all of a set's glyphs have been painted: grows its line, and records the effects in its info.
void RecordEffects(const EffectOptions& options, Channels channels, GlyphSet& glyphs);

}  // namespace fontbake::tool
