// Some collections, such as Noto Sans CJK, have a face for each region's shapes of Han characters.
#pragma once

#include <optional>

#include "characters/language.hpp"
#include "sources/outline/font_file.hpp"

namespace fontbake::tool {

// Returns the index of a collection's first face that is made for `region` and has the style of face 0.
std::optional<int> FindRegionalFace(const FontFile& file, HanRegion region);

// Returns whether the choice of a region can change the face.
bool HasRegionalFaces(const FontFile& file);

}  // namespace fontbake::tool
