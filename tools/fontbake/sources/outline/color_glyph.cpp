#include "sources/outline/color_glyph.hpp"

#include <algorithm>

#include "arrange/glyph_image.hpp"
#include "sources/outline/coverage.hpp"

#include FT_COLOR_H
#include FT_TRUETYPE_TABLES_H

namespace fontbake::tool {
namespace {

// Returns whether COLR's version 1 list has the glyph. This reads the table itself, because FreeType before 2.13 is
// built without the call that would tell.
bool HasPaint(FT_Face face, FT_UInt glyph) {
  const auto word = [face](std::int64_t at) -> std::int64_t {
    FT_Byte bytes[2] = {};
    FT_ULong size = sizeof bytes;
    const FT_Error error =
        FT_Load_Sfnt_Table(face, FT_MAKE_TAG('C', 'O', 'L', 'R'), static_cast<FT_Long>(at), bytes, &size);
    return error == 0 ? bytes[0] << 8 | bytes[1] : 0;
  };
  constexpr int kListOffsetAt = 14, kRecordBytes = 6;
  const std::int64_t list = word(kListOffsetAt) << 16 | word(kListOffsetAt + 2);
  if (word(0) == 0 || list == 0) return false;
  for (std::int64_t record = word(list + 2); record-- > 0;) {
    if (word(list + 4 + record * kRecordBytes) == glyph) return true;
  }
  return false;
}

}  // namespace

bool HasLayers(FT_Face face, FT_UInt glyph) {
  FT_LayerIterator layers{};
  FT_UInt layer = 0, color = 0;
  return FT_Get_Color_Glyph_Layer(face, glyph, &layer, &color, &layers) != 0;
}

const char* UndrawableFormat(FT_Face face, FT_UInt glyph) {
  if (HasPaint(face, glyph)) return "COLR version 1";
  const bool loaded = FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) == 0;
  return loaded && face->glyph->format == FT_MAKE_TAG('S', 'V', 'G', ' ') ? "SVG" : nullptr;
}

Image ToStraightRgba(const FT_Bitmap& bitmap) {
  Image image = Image::Blank(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), PixelKind::Rgba);
  for (int y = 0; y < image.height; ++y) {
    const std::uint8_t* bgra = RowOf(bitmap, y);
    std::uint8_t* rgba = image.at(0, y);
    for (int x = 0; x < image.width; ++x, bgra += 4, rgba += 4) {
      const int alpha = rgba[3] = bgra[3];
      for (int i = 0; i < 3 && alpha > 0; ++i) {
        rgba[i] = alpha == 255 ? bgra[2 - i] : std::min(255, (bgra[2 - i] * 255 + alpha / 2) / alpha);
      }
    }
  }
  return image;
}

bool IsOneColor(const Image& image) {
  constexpr double kShading = 24;  // No channel's standard deviation may be above this.
  for (std::size_t channel = 0; channel < 3; ++channel) {
    double weight = 0, sum = 0, squares = 0;
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
      const double alpha = image.pixels[at + 3], value = image.pixels[at + channel];
      weight += alpha;
      sum += alpha * value;
      squares += alpha * value * value;
    }
    if (squares * weight - sum * sum > kShading * kShading * weight * weight) return false;
  }
  return true;
}

}  // namespace fontbake::tool
