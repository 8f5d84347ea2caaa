// These are the effects that a user has asked for.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/image.hpp>

namespace fontbake::tool {

inline constexpr int kMostOutline = 32;  // All outlines together are at most this many pixels wide.

struct OutlineRing {
  double width = 0;  // This counts pixels from the edge of the ring before it.
  // Without a colour, the game chooses one where the font allows that, and else it is black.
  std::optional<Color> color = {};
};

struct Shadow {
  Point offset;
  int blur = 0;                // How many pixels further it fades out.
  std::optional<Color> color;  // If not given, black; in one channel, half coverage.
};

struct Glow {
  int radius = 0;
  std::optional<Color> color;  // If not given, the glyphs' own.
};

struct GradientStop {
  Color color;
  std::optional<double> percent = {};  // Stops without one are spaced evenly between their neighbours.
};

struct Texture {
  std::string path;
  // The pixels are opaque RGBA. They are null until EffectsFor has read the file.
  std::shared_ptr<const Image> pixels = {};
  Color mean = {};
  bool colored = false;  // Some pixel is not grey.
};

struct EffectOptions {
  std::vector<OutlineRing> outlines = {};  // They go from the glyph outwards.
  bool bold = false, italic = false;
  std::optional<Shadow> shadow = {};
  std::optional<Glow> glow = {};
  std::optional<Color> color = {};
  std::vector<GradientStop> gradient = {};  // From the top down; none, or at least two.
  std::optional<Texture> texture = {};
  std::vector<Shadow> inner_shadows = {};  // Each is painted over those before it.
  double gamma = 1;                        // Above 1, partly covered pixels get denser.
  int letter_spacing = 0;
  std::optional<int> line_height = {};
  int scale = 1;                 // The effects' sizes have been multiplied by this, and are rounded to multiples of it.
  bool starts_at_pen = false;    // The output holds no ink left of the pen, so all glyphs move right by LeftReach.
  bool drawn_in_layers = false;  // Only our runtime reads the output, and it draws effects under all letters.

  bool any() const;  // Whether there is anything to paint. Spacing is not painted.
  bool has_under_layer() const { return !outlines.empty() || shadow || glow; }
  bool colors_fill() const { return color || !gradient.empty() || texture || !inner_shadows.empty(); }
  double first_outline_width() const { return outlines.empty() ? 0 : outlines[0].width; }
};

// Returns the same effects for glyphs with `factor` times the pixels. They then add exactly `factor` times as much to
// each advance and to the line, and each pixel of a texture becomes a square of that side.
EffectOptions ScaleEffects(EffectOptions options, int factor);

}  // namespace fontbake::tool
