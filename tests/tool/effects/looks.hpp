// Making a font with effects, and reading its pixels.
#pragma once

#include <algorithm>
#include <map>

#include <fontbake/layers.hpp>
#include <fontbake/load.hpp>
#include <fontbake/save.hpp>

#include "base/failure.hpp"
#include "tests/tool/commands/harness.hpp"

namespace fontbake::test {

using Look = std::map<std::pair<int, int>, Color>;  // Pixels that show, by their place from the pen on the baseline.

inline Font Made(const Scratch& scratch, const std::string& name, Words words, const Words& effects = {}) {
  words.insert(words.end(), effects.begin(), effects.end());
  words.insert(words.end(), {"-o", scratch.Path(name)});
  Succeed(words);
  return tool::ValueOrThrow(LoadFont(scratch.Path(name)));
}

inline Font Baked(const Words& effects, const std::string& name = "a.fnt") {
  return Made(Scratch(), name, {kSerif, "--size", "32", "--chars", "32-126"}, effects);
}

// A sheet of one 8 x 8 cell for `A`: a bar of 2 x 6 pixels.
inline Font FromSheet(Color ink, const Words& effects) {
  StoredImage sheet{8, 8, ColorType::Rgba, Bytes(std::size_t{4} * 64), {}};
  for (int i = 0; i < 12; ++i) {
    std::ranges::copy(Bytes{ink.r, ink.g, ink.b, 255}, sheet.pixels.begin() + 4 * ((1 + i / 2) * 8 + 3 + i % 2));
  }
  const Scratch scratch;
  const std::string path = scratch.Write("sheet.png", tool::ValueOrThrow(EncodePng(sheet)));
  return Made(scratch, "a.fnt", {"convert", path, "--in-cell", "8x8", "--in-first", "65"}, effects);
}

inline Look LookOf(const Font& font, char32_t c) {
  // Without their kinds the layers get no mark of colour, and so these are the pixels that the file has.
  const GlyphImage fill = CopyLayer(font, font.Find(c)->fill), under = CopyLayer(font, font.Find(c)->outline);
  const GlyphImage flat = Flatten(fill, under, font.info().outline_kind);
  Look look;
  for (int y = 0; y < flat.image.height; ++y) {
    for (int x = 0; x < flat.image.width; ++x) {
      if (flat.image.alpha(x, y) != 0) {
        look[{flat.offset.x + x, flat.offset.y + y - font.baseline()}] = flat.image.color(x, y);
      }
    }
  }
  return look;
}

inline double InkOf(const Look& look) {
  double ink = 0;
  for (const auto& [at, color] : look) ink += color.a / 255.0;
  return ink;
}

inline std::ptrdiff_t Count(const Look& look, Color color) {
  return std::ranges::count(look, color, [](const auto& pixel) { return pixel.second; });
}

}  // namespace fontbake::test
