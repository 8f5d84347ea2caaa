// The one table of font formats. Help, option checks, loss warnings and file names all come from it.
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

// What a format can hold, and how its files are laid out. Join several with |.
enum class Trait : unsigned {
  Layers = 1U << 0,          // An outline, a shadow or a glow comes back as a layer of its own.
  Color = 1U << 1,           // Glyphs keep their own colours.
  MixedPages = 1U << 2,      // Pages may differ in kind and size, and each layer has its own rectangle.
  Kerning = 1U << 3,         // It holds kerning pairs.
  AnyCharacter = 1U << 4,    // It holds characters outside the font's code page.
  UnmappedGlyphs = 1U << 5,  // It holds glyphs that have no character, such as ligatures.
  Fractions = 1U << 6,       // Advances and kerning keep their fractions of a pixel. With PageFiles, only a field's do.
  Fields = 1U << 7,          // Pages may be distance fields.
  FallbackGlyph = 1U << 8,   // It holds the font's own glyph for missing characters.
  CodePageName = 1U << 9,    // It records which code page the font is in.

  Grid = 1U << 10,         // Glyphs sit in 16 x 16 equal cells.
  Packed = 1U << 11,       // Glyphs are packed on pages.
  LeftAligned = 1U << 12,  // The pen is always at a cell's left edge.
  WidthsFile = 1U << 13,   // It is an image, with its widths in a file beside it.
  BitDepths = 1U << 14,    // The image has a choice of bits a pixel.
  PageFiles = 1U << 15,    // It is a description in one of several encodings, with an image file for each page.

  Shaping = 1U << 16,  // It holds the tables with which a shaper joins and reorders letters.

  Any = ~0U,
};

constexpr Trait operator|(Trait a, Trait b) { return Trait{std::to_underlying(a) | std::to_underlying(b)}; }

struct Format {
  std::vector<std::string_view> extensions;  // In lower case, with the dot.
  Trait traits;

  // The writer. It returns the changes after which `output.path` loads as `font`, with that file last.
  ChangeSet (*plan)(const Font& font, const OutputOptions& output, std::span<const std::string> inputs, Report& report);
  // The other files that a write may touch, as far as they are known before the bake. Null if the font is one file.
  std::vector<std::string> (*companions)(const OutputOptions& output);

  // The calls that load it from memory and link the fewest readers, in C++ and in C.
  const char* load_call;
  const char* c_load_call = "fontbake_load_font_from_memory";

  // Whether it has at least one of these traits.
  bool has(Trait any_of) const { return (std::to_underlying(traits) & std::to_underlying(any_of)) != 0; }
};

// The first is the default output.
std::span<const Format> AllFormats();

// msdf-atlas-gen's JSON has no extension of its own, so AllFormats leaves it out. --fnt chooses it.
const Format& AtlasFormat();

// Goes by the path's extension, and returns null if no format has it.
const Format* FindFormat(std::string_view path);

// The extensions of the formats that have at least one of these traits: ".bmp, .png or .tga".
std::string ListExtensions(Trait any_of);

}  // namespace fontbake::tool
