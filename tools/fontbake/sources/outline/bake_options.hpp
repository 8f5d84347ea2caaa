#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

#include "arrange/fixes.hpp"
#include "arrange/grid.hpp"
#include "arrange/packed.hpp"
#include "base/failure.hpp"
#include "base/workers.hpp"
#include "effects/effects.hpp"
#include "sources/outline/raster_options.hpp"

namespace fontbake::tool {

struct BakeOptions {
  std::string font;
  std::vector<std::string> fallbacks;  // Characters that the font lacks come from these fonts, in this order.
  std::optional<int> size;
  int scale = 1;                        // The font has this many times the pixels that the other options speak of.
  std::vector<std::string> chars;       // Each --chars is kept as it was typed.
  std::vector<std::string> chars_from;  // Without these files or `chars`, the code page is baked.
  bool allow_missing = false;
  bool unshaped = false;           // The game shapes and reorders text itself.
  bool holds_shaping = false;      // The output can hold shaping tables.
  bool holds_fractions = false;    // The output can hold advances and kerning that are not whole pixels.
  bool holds_mixed_pages = false;  // The output can hold pictures beside a distance field.
  bool kerning = true;
  bool fixed = false;
  std::vector<std::string> icons;  // Each --icon is kept as it was typed, such as "U+E000=button-a.png".
  int distance_range = 0;          // If this range is not 0, the letters become a distance field.
  PageKind field = PageKind::Sdf;  // A distance field is of this kind.
  EffectOptions effects;
  Fixes fixes;
  Channels channels = Channels::Coverage;
  RasterOptions raster;
  GridOptions grid;
  PackOptions pack;  // The bake uses these only to refuse early what will not fit.
  Workers workers;

  // Only a field is drawn magnified, where whole pixels would spoil the spacing.
  bool keeps_fractions() const { return distance_range != 0 && holds_fractions; }
};

}  // namespace fontbake::tool
