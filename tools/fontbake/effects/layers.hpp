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

// The runtime tints a layer that is all greys, which in a coloured font would be a stray few: a hyphen without soft
// edges, or a quote at a gradient's white end. In such a layer this moves one pixel's blue by one level.
void KeepLayersUntinted(Image& baked);

}  // namespace fontbake::tool
