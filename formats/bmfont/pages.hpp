// One picture of a BMFont can give a Font several pages, one for each channel or layer.
#pragma once

#include <optional>

#include <fontbake/load.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {

// Adds pages to `parts` for the picture with this id, and points the inks of its glyphs at them. `parts.glyphs` are in
// the order of `descriptor.chars`; their rectangles must lie in the picture. Fails if the picture has lost its alpha,
// or is a distance field that the font does not declare.
std::optional<Error> AddPages(const Descriptor& descriptor, int id, StoredImage&& picture,
                              std::optional<InkChannel> channel, FontParts& parts);

}  // namespace fontbake::fnt
