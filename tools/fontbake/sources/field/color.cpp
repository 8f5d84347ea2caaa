#include "sources/field/color.hpp"

#include <algorithm>

namespace fontbake::tool::field {

void ColorEdges(Loops& loops) {
  int color = 0;
  for (Loop& loop : loops) {
    std::rotate(loop.begin(), std::ranges::find_if(loop, &Vertex::corner), loop.end());
    auto corners = std::ranges::count_if(loop, &Vertex::corner);
    if (corners == 1) {
      // The two sides of a teardrop's only corner are the same edge, so it is cut into thirds.
      loop[loop.size() / 3].corner = loop[2 * loop.size() / 3].corner = true;
      corners = 3;
    }
    color = (color + 1) % 3;
    const int first_color = color;
    for (Vertex& vertex : loop) {
      if (vertex.corner && &vertex != &loop.front()) {
        color = (color + 1) % 3;
        const bool last = --corners == 1;
        if (last && color == first_color) color = (color + 1) % 3;
      }
      vertex.color = static_cast<std::uint8_t>(color);
    }
  }
}

}  // namespace fontbake::tool::field
