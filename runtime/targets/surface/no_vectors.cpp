// This file takes the place of vector_painter.cpp in a program that does not link Highway.
#include "painter.hpp"

namespace fontbake::surface {

void Vectorize(Painter& /*painter*/, PixelFormat /*format*/) {}

}  // namespace fontbake::surface
