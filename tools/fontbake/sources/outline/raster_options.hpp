// Which face of a font file to rasterize, and how.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

namespace fontbake::tool {

// Twelve degrees, in 65536ths of a pixel for each pixel of height. Outlines and shaped positions must lean alike.
inline constexpr std::int32_t kItalicSlant = 0x366A;

inline constexpr int kMaxSize = 1024;  // Pixels an em.
inline constexpr int kMinDistanceRange = 2, kUsualDistanceRange = 8, kMaxDistanceRange = 64;

enum class Hinting : std::uint8_t { None, Light, Full, Auto };

struct RasterOptions {
  std::string face;                   // An index or a name; empty for the first.
  std::string instance;               // A variable font's named instance.
  std::vector<std::string> axes;      // Each --axis as typed: "wght=700".
  std::vector<std::string> features;  // Each --features as typed: "tnum,zero".
  std::string language;               // A BCP 47 tag, or empty.
  std::optional<Hinting> hinting;     // Light if not given.
  bool smoothing = true;
  bool strikes = false;
};

// What is done about the error of rounding an advance to whole pixels. Fonts and modes that place their own edges on
// whole pixels ignore it.
enum class Rounding : std::uint8_t {
  Plain,     // All of the error is on the glyph's right.
  Centered,  // The outline moves by half of the error, so that both sides share it.
  // The error is on the glyph's right. With a scale, the outline is stretched to its advance, so that it meets its
  // neighbours.
  Joined,
  WordSpace,  // A narrow space is rounded up, because words run together if it loses much.
  Exact,      // The advance is not rounded, and is the designer's to a 64th of a pixel.
};

// What is asked of each glyph beyond its plain coverage. A source without outlines gives only the colours.
struct GlyphStyle {
  double stroke = 0;  // Pixels.
  bool bold = false, italic = false;
  bool colors = false;  // COLR layers, even where the glyph also has a plain outline.
  int distance_range = 0;
  PageKind field = PageKind::Sdf;  // It applies if there is a range.
  Rounding rounding = Rounding::Plain;
  int scale = 1;  // The size is this many times the font's own. Advances and bold come in steps of as many pixels.
};

}  // namespace fontbake::tool
