// Layout tables are a font file without outlines, which shapes some characters as the whole font does.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {

struct LayoutTables {
  std::vector<std::uint8_t> file;
  // Each glyph of the file has its id in the whole font here, or 0 if shaping never gives it.
  std::vector<hb_codepoint_t> sources;
};

struct LayoutRequest {
  std::span<const char32_t> characters;    // These are sorted.
  std::span<const hb_feature_t> features;  // These add to the features that HarfBuzz applies by itself.
  bool boxes = false;                      // HarfBuzz will place marks by the glyphs' bounding boxes.
  bool whole_rules = false;                // GDEF, GSUB and GPOS are copied as they are, which is larger.
};

// `font` is in font units. Gives nothing if hb-subset cannot read it.
std::optional<LayoutTables> MakeLayoutTables(hb_font_t* font, const LayoutRequest& request);

}  // namespace fontbake::tool
