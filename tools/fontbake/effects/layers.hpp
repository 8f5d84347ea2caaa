// Merging a glyph and what lies under it into the one bitmap that files hold.
#pragma once

#include <span>

#include <fontbake/image.hpp>

namespace fontbake::tool {

struct Layer {
  Image coverage;
  Color color;
};

// All images are of one size, and layers are listed from the top down.

// Each layer adds coverage by its colour's alpha, outside `body` only.
Image MergeAsCoverage(Image ink, const Image& body, std::span<const Layer> under);

// As OutlineKind::Plain.
Image MergeAsPlain(const Image& fill, const Image& body);

// As OutlineKind::Baked. `fill` is RGBA.
Image MergeAsBaked(Image fill, std::span<const Layer> under);

}  // namespace fontbake::tool
