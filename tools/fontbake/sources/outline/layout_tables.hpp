// A font file with no outlines, which shapes some characters as the whole font does.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {

struct LayoutTables {
  std::vector<std::uint8_t> file;
  std::vector<hb_codepoint_t>
      sources;  // The whole font's glyph for each of the file's, or 0 if shaping never gives it.
};

struct LayoutRequest {
  std::span<const char32_t> characters;    // Sorted.
  std::span<const hb_feature_t> features;  // Beside those that HarfBuzz applies by itself.
  bool boxes = false;                      // HarfBuzz will place marks by the glyphs' bounding boxes.
  bool whole_rules = false;                // GDEF, GSUB and GPOS are copied as they are, which is larger.
};

// `font` is in font units. Gives nothing if hb-subset cannot read it.
std::optional<LayoutTables> MakeLayoutTables(hb_font_t* font, const LayoutRequest& request);

}  // namespace fontbake::tool
