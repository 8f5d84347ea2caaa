#pragma once

#include <fontbake/font.hpp>

namespace fontbake {

// By the pixels of `rect` that are not transparent. It must lie in `page`.
InkKind KindOfInk(const Image& page, const Rect& rect);

}  // namespace fontbake
