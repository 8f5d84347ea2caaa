// These options say which face of a font file to rasterize, and how.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

namespace fontbake::tool {

// Italic leans by 12 degrees, which is this many 65536ths of a pixel for each pixel of height. Outlines and shaped
// positions must lean alike.
inline constexpr std::int32_t kItalicSlant = 0x366A;

inline constexpr int kMaxSize = 1024;  // A size is in pixels to the em.
inline constexpr int kMinDistanceRange = 2, kUsualDistanceRange = 8, kMaxDistanceRange = 64;

enum class Hinting : std::uint8_t { None, Light, Full, Auto };

struct RasterOptions {
  std::string face;                   // This is an index or a name, and is empty for the first face.
  std::string instance;               // This names an instance of a variable font.
  std::vector<std::string> axes;      // Each --axis is kept as it was typed, such as "wght=700".
  std::vector<std::string> features;  // Each --features is kept as it was typed, such as "tnum,zero".
  std::string language;               // This is a BCP 47 tag, or empty.
  std::optional<Hinting> hinting;     // The default is Light.
  bool smoothing = true;
  bool strikes = false;
};

// Rounding an advance to whole pixels leaves an error, and this says where that goes. Fonts and modes that put their
// own edges on whole pixels ignore it.
enum class Rounding : std::uint8_t {
  Plain,     // All of the error is on the glyph's right.
  Centered,  // The outline moves by half of the error, so that both sides share it.
  // The error is on the glyph's right. With a scale, the outline is stretched to its advance, so that it meets its
  // neighbours.
  Joined,
  WordSpace,  // A narrow space is rounded up, because words run together if it loses much.
  Exact,      // The advance is not rounded, and is the designer's to a 64th of a pixel.
};

// A style asks for more than a glyph's plain coverage. A source without outlines can give only the colours.
struct GlyphStyle {
  double stroke = 0;  // The stroke's width is in pixels.
  bool bold = false, italic = false;
  bool colors = false;  // COLR layers are used even if the glyph also has a plain outline.
  int distance_range = 0;
  PageKind field = PageKind::Sdf;  // The kind applies only if there is a range.
  Rounding rounding = Rounding::Plain;
  int scale = 1;  // The size is this many times the font's own. Advances and bold come in steps of as many pixels.
};

}  // namespace fontbake::tool
