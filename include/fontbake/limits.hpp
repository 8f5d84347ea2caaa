// What fontbake accepts. Input past one of these is refused before memory is set aside for it.
#pragma once

#include <cstddef>

namespace fontbake {

inline constexpr int kMaxImageSide = 16384;
inline constexpr std::size_t kMaxImagePixels = std::size_t{8192} * 8192;
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 29;
inline constexpr std::size_t kMaxXmlBytes = std::size_t{1} << 26;
inline constexpr std::size_t kMaxXmlItems = std::size_t{1} << 23;    // Tags and attributes.
inline constexpr std::size_t kMaxFontPixels = std::size_t{1} << 29;  // Of all pages, and of all glyphs' rectangles.
inline constexpr std::size_t kMaxPages = 256;                        // That a bake makes, or a BMFont names.
inline constexpr std::size_t kMaxFontPages = 12 * kMaxPages;         // A BMFont's channel can give three layers.
inline constexpr std::size_t kMaxGlyphs = std::size_t{1} << 18;
inline constexpr std::size_t kMaxKerningPairs = std::size_t{1} << 23;
inline constexpr int kMaxGlyphSide = 2048;  // Of a glyph's ink, and of a grid's cell.
inline constexpr int kMaxMetric = 4096;     // Advances, offsets, kerning, spacing and line height, in either sign.
inline constexpr int kMaxScale = 64;

}  // namespace fontbake
