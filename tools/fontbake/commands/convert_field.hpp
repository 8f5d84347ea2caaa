// `convert` can take channels or pictures out of a distance field.
#pragma once

#include <set>
#include <string>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

// Keeps only the channels of the kind in `asked`, if there is one. Throws if the font at `input` lacks them.
void KeepFieldChannels(const std::set<PageKind>& asked, const std::string& input, GlyphSet& set);

// Removes icons and emoji from a distance field, with a warning, for an output that has one kind of page.
void RemovePicturesFromField(const std::string& output, GlyphSet& set, Report& report);

}  // namespace fontbake::tool
