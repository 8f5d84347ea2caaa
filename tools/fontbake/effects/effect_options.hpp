#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/image.hpp>

namespace fontbake::tool {

inline constexpr int kMostOutline = 32;  // All outlines together are at most this many pixels wide.

struct OutlineRing {
  double width = 0;  // The width is in pixels, from the edge of the ring before it.
  // Without a colour, the game chooses one if the format allows that. Otherwise the ring is black.
  std::optional<Color> color = {};
};

struct Shadow {
  Point offset;
  int blur = 0;                // The shadow fades out over this many further pixels.
  std::optional<Color> color;  // The default is black, or half coverage in a font with one channel.
};

struct Glow {
  int radius = 0;
  std::optional<Color> color;  // The default is the glyphs' own colour.
};

struct GradientStop {
  Color color;
  std::optional<double> percent = {};  // Stops without a position are spaced evenly between their neighbours.
};

struct Texture {
  std::string path;
  // The pixels are opaque RGBA. They are null until EffectsFor has read the file.
  std::shared_ptr<const Image> pixels = {};
  Color mean = {};
  bool colored = false;  // Some pixel is not grey.
};

struct EffectOptions {
  std::vector<OutlineRing> outlines = {};  // The rings go from the glyph outwards.
  bool bold = false, italic = false;
  std::optional<Shadow> shadow = {};
  std::optional<Glow> glow = {};
  std::optional<Color> color = {};
  std::vector<GradientStop> gradient = {};  // A gradient has at least two stops, from the top down.
  std::optional<Texture> texture = {};
  std::vector<Shadow> inner_shadows = {};  // Each shadow is painted over those before it.
  double gamma = 1;                        // A gamma above 1 makes partly covered pixels denser.
  int letter_spacing = 0;
  std::optional<int> line_height = {};
  int scale = 1;                 // The effects' sizes have been multiplied by this, and are rounded to multiples of it.
  bool starts_at_pen = false;    // The output holds no ink left of the pen, so all glyphs move right by LeftReach.
  bool drawn_in_layers = false;  // Only our runtime reads the output, and it draws effects under all letters.

  bool any() const;  // Returns whether there is anything to paint. Spacing does not count.
  bool has_under_layer() const { return !outlines.empty() || shadow || glow; }
  bool colors_fill() const { return color || !gradient.empty() || texture || !inner_shadows.empty(); }
  double first_outline_width() const { return outlines.empty() ? 0 : outlines[0].width; }
};

// Returns the same effects for glyphs with `factor` times the pixels. They then add exactly `factor` times as much to
// each advance and to the line, and each pixel of a texture becomes a square of that side.
EffectOptions ScaleEffects(EffectOptions options, int factor);

}  // namespace fontbake::tool
