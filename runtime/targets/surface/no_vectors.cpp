// In place of vector_painter.cpp, for a build without Highway.
#include "painter.hpp"

namespace fontbake::surface {

void Vectorize(Painter& /*painter*/, PixelFormat /*format*/) {}

}  // namespace fontbake::surface
