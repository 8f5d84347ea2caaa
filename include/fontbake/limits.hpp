// fontbake refuses input that is past one of these limits, before it allocates any memory for that input.
#pragma once

#include <cstddef>

namespace fontbake {

inline constexpr int kMaxImageSide = 16384;
inline constexpr std::size_t kMaxImagePixels = std::size_t{8192} * 8192;
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 29;
inline constexpr std::size_t kMaxXmlBytes = std::size_t{1} << 26;
inline constexpr std::size_t kMaxXmlItems = std::size_t{1} << 23;  // This counts tags and attributes.
// This limits the total area of a font's pages, and also the total area of its glyphs' rectangles.
inline constexpr std::size_t kMaxFontPixels = std::size_t{1} << 29;
// A bake makes at most this many pages, and a BMFont file may name at most this many.
inline constexpr std::size_t kMaxPages = 256;
// A loaded font may have more pages: each of a BMFont page's four channels can become three layers.
inline constexpr std::size_t kMaxFontPages = 12 * kMaxPages;
inline constexpr std::size_t kMaxGlyphs = std::size_t{1} << 18;
inline constexpr std::size_t kMaxKerningPairs = std::size_t{1} << 23;
inline constexpr int kMaxGlyphSide = 2048;  // This limits a glyph's bitmap, and a grid's cell.
// This limits advances, offsets, kerning, spacing and the line height, whether they are positive or negative.
inline constexpr int kMaxMetric = 4096;
inline constexpr int kMaxScale = 64;

}  // namespace fontbake
