// A Type 1 font keeps its kerning in an .afm or .pfm file beside it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

#include "sources/outline/font_chain.hpp"

namespace fontbake::tool {

// Returns the paths that may hold the kerning of a .pfb, .pfa or .t1 font, best first. Other fonts have none.
std::vector<std::string> PossibleMetricsFiles(const std::string& font);

// Returns the first of the PossibleMetricsFiles that exists.
std::optional<std::string> FindMetricsFile(const std::string& font);

// Returns the pairs among the glyphs that come from one font of the chain, scaled to the size. It gives none for a font
// without a metrics file, and throws if that file is damaged.
std::vector<KerningPair> Type1Kerning(const FontChain& chain, std::uint32_t font, std::span<const ChosenGlyph> glyphs,
                                      int size, bool keeps_fractions);

}  // namespace fontbake::tool
