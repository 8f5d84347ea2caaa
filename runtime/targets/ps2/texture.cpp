#include "texture.hpp"

#include <algorithm>
#include <cstdlib>

namespace fontbake::ps2 {
namespace {

// A Box is an ink with the blank texels to its left and above it.
struct Box {
  Rect rect;
  InkIndex ink;
};
using Boxes = std::vector<Box>;

int DivideUp(int value, int divisor) { return (value + divisor - 1) / divisor; }

// This compares boxes for qsort, which adds less code to a game than std::sort.
int TallestThenWidest(const void* first, const void* second) {
  const Box &a = *static_cast<const Box*>(first), &b = *static_cast<const Box*>(second);
  if (a.rect.height != b.rect.height) return b.rect.height - a.rect.height;
  return a.rect.width != b.rect.width ? b.rect.width - a.rect.width : static_cast<int>(a.ink - b.ink);
}

// Each box in turn goes as near to the top as it can, and then to the left. The last column and row stay blank.
// Returns the texture's height.
int Pack(Boxes& boxes, int width) {
  std::vector<int> filled(width);  // The boxes reach down to this row in each column.
  int height = 0;
  for (Box& box : boxes) {
    Rect& rect = box.rect;
    rect.y = height + 1;
    for (int x = 0; x + rect.width < width;) {
      int fullest = x + rect.width - 1;
      for (int column = fullest; column >= x && filled[fullest] < rect.y; --column) {
        if (filled[column] > filled[fullest]) fullest = column;
      }
      if (filled[fullest] < rect.y) rect.x = x, rect.y = filled[fullest];
      x = fullest + 1;  // No other place that has this column is better.
    }
    std::fill_n(&filled[rect.x], rect.width, rect.bottom());
    height = std::max(height, rect.bottom());
  }
  return height + 1;
}

// Returns whether a glyph, or its border, reaches into the texels whose memory could hold the palette.
bool TakesCorner(const Boxes& boxes, Point corner) {
  return std::any_of(boxes.begin(), boxes.end(), [corner](const Box& box) {
    return box.rect.right() >= corner.x && box.rect.bottom() >= corner.y;
  });
}

void PaintPalette(const TextureFormat& format, std::uint8_t* palette) {
  const int last = (1 << format.bits) - 1;
  for (int index = 0; index <= last; ++index, palette += 4) {
    // The GS keeps 256 entries with bits 3 and 4 of their indices exchanged.
    const int level = format.bits == 8 ? (index & ~0x18) | (index & 8) << 1 | (index & 16) >> 1 : index * 17;
    palette[0] = palette[1] = palette[2] = ToGsRange(255);
    palette[3] = ToGsRange(static_cast<std::uint8_t>(level));
  }
}

// Hollow outlines would take half as much video memory again, so the whole outlines stand in for them.
std::size_t TexturedInks(const Font& font) { return font.glyphs().size() * (font.has_outline() ? 2 : 1); }

// The GS does not filter, so under a fill that has no soft edges a baked hollow is right for opaque text too.
const Ink& TexturedInk(const Font& font, InkIndex index) {
  const auto count = static_cast<InkIndex>(font.glyphs().size());
  if (index < count || font.info().outline_kind != OutlineKind::Baked) return font.ink(index);
  const Ink& fill = font.ink(index - count);
  for (int y = fill.rect.y; y < fill.rect.bottom(); ++y) {
    for (int x = fill.rect.x; x < fill.rect.right(); ++x) {
      if (font.pages()[fill.page].color(x, y).a % 255 != 0) return font.ink(index);
    }
  }
  return font.ink(index + count);
}

}  // namespace

TextureLayout::TextureLayout(const Font& font, Ps2Depth depth)
    : format(depth == Ps2Depth::Bits4 ? &kT4 : &kT8), sprites(font.ink_count()) {
  const std::size_t textured = TexturedInks(font);
  Boxes boxes(textured);
  std::size_t count = 0;
  Size largest;
  unsigned area = 0;
  for (InkIndex index = 0; index < textured; ++index) {
    const Ink& ink = TexturedInk(font, index);
    if (ink.rect.empty()) continue;
    if (ink.kind != InkKind::White) format = &kCt32;
    const Rect rect{0, 0, ink.rect.width + 1, ink.rect.height + 1};
    boxes[count++] = {rect, index};
    largest = {std::max(largest.width, ink.rect.width + 2), std::max(largest.height, ink.rect.height + 2)};
    area = std::min(area + rect.width * rect.height, 1U << 30);
  }
  boxes.erase(boxes.begin() + count, boxes.end());
  const Size page = format->page;
  const int fewest_pages = DivideUp(static_cast<int>(area), page.width * page.height);
  // Until a packing is found, this is the smallest size that the texture could have.
  size = {std::max(kMaxTextureSide, largest.width),
          std::max(largest.height, DivideUp(static_cast<int>(area), kMaxTextureSide))};
  pages = fewest_pages;
  if (!fits()) return;

  if (count > 0) std::qsort(boxes.data(), count, sizeof(Box), TallestThenWidest);
  bool found = false;
  const int narrowest = std::max({1, largest.width, static_cast<int>(area) / kMaxTextureSide});
  for (int columns = DivideUp(narrowest, page.width); columns * page.width <= kMaxTextureSide; ++columns) {
    const Size tried{columns * page.width, Pack(boxes, columns * page.width)};
    const int rows = DivideUp(tried.height, page.height);
    const bool page_for_palette =
        format->palette_blocks > 0 && TakesCorner(boxes, {tried.width - format->palette_corner.width,
                                                          rows * page.height - format->palette_corner.height});
    const int tried_pages = columns * rows + (page_for_palette ? 1 : 0);
    if (found && (tried_pages >= pages || tried.height > kMaxTextureSide)) continue;
    size = tried;
    pages = tried_pages;
    found = fits();
    for (const Box& box : boxes) {
      const Ink& ink = TexturedInk(font, box.ink);
      const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
      sprites[box.ink] = {narrow(box.rect.x + 1),
                          narrow(box.rect.y + 1),
                          narrow(ink.rect.width),
                          narrow(ink.rect.height),
                          static_cast<std::int16_t>(ink.offset.x),
                          static_cast<std::int16_t>(ink.offset.y),
                          ink.kind == InkKind::Colored};
      has_colored_ink |= ink.kind == InkKind::Colored;
    }
    if (found && pages <= fewest_pages) break;
  }
  for (std::size_t i = textured; i < sprites.size(); ++i) sprites[i] = sprites[i - font.glyphs().size()];
  palette_block = pages * kBlocksInPage - format->palette_blocks;
}

std::vector<std::uint8_t> TextureLayout::Paint(const Font& font) const {
  const int texture_bytes = pitch() * size.height;
  std::vector<std::uint8_t> bytes(texture_bytes + format->palette.width * format->palette.height * 4);
  for (InkIndex index = 0; index < TexturedInks(font); ++index) {
    const Ink& ink = TexturedInk(font, index);
    const Sprite& sprite = sprites[index];
    for (int y = 0; y < sprite.height; ++y) {
      std::uint8_t* row = &bytes[(sprite.v + y) * pitch()];
      for (int x = 0, u = sprite.u; x < sprite.width; ++x, ++u) {
        const Color color = font.pages()[ink.page].color(ink.rect.x + x, ink.rect.y + y);
        if (format->psm == Psm::T8) {
          row[u] = color.a;
        } else if (format->psm == Psm::T4) {
          row[u / 2] |= Multiply(color.a, 15) << (u % 2 * 4);
        } else {
          // Either the texel or the vertex colour must be scaled to 128. The one whose precision matters less is
          // scaled.
          const Color texel =
              Multiply(color, sprite.keeps_color ? Color(255, 255, 255, 128) : Color(128, 128, 128, 128));
          std::uint8_t* out = row + 4 * u;
          for (const std::uint8_t channel : {texel.r, texel.g, texel.b, texel.a}) *out++ = channel;
        }
      }
    }
  }
  if (format->palette_blocks > 0) PaintPalette(*format, &bytes[texture_bytes]);
  return bytes;
}

}  // namespace fontbake::ps2

namespace fontbake {

Ps2Footprint MeasurePs2Font(const Font& font, Ps2Depth depth) {
  const ps2::TextureLayout layout(font, depth);
  return {layout.size, layout.pages};
}

}  // namespace fontbake
