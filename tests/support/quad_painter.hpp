// A QuadPainter draws a QuadList as a GPU does with nearest sampling, in the surface target's arithmetic.
#pragma once

#include <fontbake/quads.hpp>

#include "tests/support/pixels.hpp"

namespace fontbake::test {

struct QuadPainter {
  static bool Flush(void* painter, QuadList list) {
    for (const QuadDraw& draw : list) static_cast<QuadPainter*>(painter)->Paint(draw);
    return true;
  }

  void Paint(const QuadDraw& draw) {
    const Image texture = TexturePixels(font, draw.page);
    for (int i = 0; i < draw.index_count; i += 6) {
      const QuadVertex &first = draw.vertices[draw.indices[i]], &last = draw.vertices[draw.indices[i + 2]];
      for (int y = static_cast<int>(first.y); y < last.y; ++y) {
        for (int x = static_cast<int>(first.x); x < last.x; ++x) {
          const double u = first.u + (last.u - first.u) * (x + 0.5 - first.x) / (last.x - first.x);
          const double v = first.v + (last.v - first.v) * (y + 0.5 - first.y) / (last.y - first.y);
          const Color texel = texture.color(static_cast<int>(u * texture.width), static_cast<int>(v * texture.height));
          Blend(Multiply(texel, first.color), pixels.at(x, y));
        }
      }
    }
  }

  static void Blend(Color color, std::uint8_t* pixel) {
    for (const int value : {color.b, color.g, color.r}) {
      *pixel = DivideBy255(value * color.a + *pixel * (255 - color.a));
      ++pixel;
    }
  }

  const Font& font;
  Pixels& pixels;  // The format must be Xrgb8888.
};

}  // namespace fontbake::test
