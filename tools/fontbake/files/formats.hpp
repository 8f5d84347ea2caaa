// Help, option checks, loss warnings and file names all come from one table of font formats.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fontbake/font.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {

struct ChangeSet;
struct OutputOptions;

// A trait says what a format can hold, or how its files are laid out. Join several with |.
enum class Trait : unsigned {
  Layers = 1U << 0,          // An outline, a shadow or a glow comes back as a layer of its own.
  Color = 1U << 1,           // Glyphs keep their own colours.
  MixedPages = 1U << 2,      // Pages may differ in kind and size, and each layer has its own rectangle.
  Kerning = 1U << 3,         // The format holds kerning pairs.
  AnyCharacter = 1U << 4,    // The format holds characters outside the font's code page.
  UnmappedGlyphs = 1U << 5,  // The format holds glyphs that have no character, such as ligatures.
  Fractions = 1U << 6,       // Advances and kerning keep their fractions of a pixel. With PageFiles, only a field's do.
  Fields = 1U << 7,          // Pages may be distance fields.
  FallbackGlyph = 1U << 8,   // The format holds the font's own glyph for missing characters.
  CodePageName = 1U << 9,    // The format records which code page the font is in.

  Grid = 1U << 10,         // Glyphs sit in 16 x 16 equal cells.
  Packed = 1U << 11,       // Glyphs are packed on pages.
  LeftAligned = 1U << 12,  // The pen is always at a cell's left edge.
  WidthsFile = 1U << 13,   // The font is an image, with its widths in a file beside it.
  BitDepths = 1U << 14,    // The image can have 8, 24 or 32 bits a pixel.
  PageFiles = 1U << 15,    // The font is a description in one of several encodings, and an image for each page.

  Shaping = 1U << 16,  // The format holds the tables with which a shaper joins and reorders letters.

  Any = ~0U,
};

constexpr Trait operator|(Trait a, Trait b) { return Trait{std::to_underlying(a) | std::to_underlying(b)}; }

struct Format {
  std::vector<std::string_view> extensions;  // These are in lower case, and have the dot.
  Trait traits;

  // Returns the changes after which `output.path` loads as `font`. That file comes last.
  ChangeSet (*plan)(const Font& font, const OutputOptions& output, std::span<const std::string> inputs, Report& report);
  // Returns the other files that a write may touch, as far as they are known before the bake. A format that has only
  // one file leaves this null.
  std::vector<std::string> (*companions)(const OutputOptions& output);

  // An embedded font is loaded by these C++ and C functions, which link the fewest readers.
  const char* load_call;
  const char* c_load_call = "fontbake_load_font_from_memory";

  bool has(Trait any_of) const { return (std::to_underlying(traits) & std::to_underlying(any_of)) != 0; }
};

// The first format is the default output.
std::span<const Format> AllFormats();

// msdf-atlas-gen's JSON has no extension of its own, so AllFormats leaves it out. --fnt chooses it.
const Format& AtlasFormat();

// Goes by the path's extension, and returns null if no format has it.
const Format* FindFormat(std::string_view path);

// Lists the extensions of the formats that have at least one of these traits, as in ".bmp, .png or .tga".
std::string ListExtensions(Trait any_of);

}  // namespace fontbake::tool
