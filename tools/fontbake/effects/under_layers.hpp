// The layers round a glyph are, from the top down, the outlines, the glow and the shadow.
#pragma once

#include <span>

#include "arrange/glyph_set.hpp"
#include "effects/effect_options.hpp"
#include "effects/filters.hpp"

namespace fontbake::tool {

// Holds the layers round one glyph that has ink, and gives them in each way that an output stores them.
class UnderLayers {
 public:
  // A glow with no colour of its own gets `glyph_color`.
  UnderLayers(const EffectOptions& options, const LooseGlyph& glyph, Edges edges, Color glyph_color);

  // Returns the glyph with its outline, as coverage that the game colours.
  GlyphImage PlainOutline() const;

  // Returns the glyph and all layers as coverage. An outline is hollow, and a glow or a shadow is partial coverage.
  GlyphImage InOneChannel(const GlyphImage& fill) const;

  // Returns all layers as RGBA, without the glyph.
  GlyphImage InColor() const;

  // Takes the first outline out of these layers from `column` rightwards, and returns `fill` painted over that part.
  GlyphImage LiftFirstOutline(const GlyphImage& fill, int column);

 private:
  struct Layer {
    Image coverage;  // The image spans `area_`.
    Color color;
  };

  GlyphImage Placed(Image image) const;
  static Image Merge(std::span<const Layer> layers);

  Rect area_;                  // The area is measured from the pen.
  std::vector<Layer> layers_;  // The top layer comes first. An outline also covers all that it goes round.
  bool outlined_;
};

}  // namespace fontbake::tool
