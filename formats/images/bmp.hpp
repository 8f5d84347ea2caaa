// The reader and the writer of BMP share these facts about the format.
#pragma once

#include <cstddef>
#include <cstdint>

namespace fontbake::bmp {

inline constexpr std::uint32_t kFileHeaderBytes = 14;

// The second header's size tells its version.
inline constexpr std::uint32_t kCoreHeaderBytes = 12;  // OS/2 1.x wrote this header.
inline constexpr std::uint32_t kInfoHeaderBytes = 40;
inline constexpr std::uint32_t kAlphaHeaderBytes = 56;  // Shorter headers have no mask for alpha.
inline constexpr std::uint32_t kV4HeaderBytes = 108;
inline constexpr std::uint32_t kV5HeaderBytes = 124;

enum class Compression : std::uint32_t { Plain = 0, Rle8 = 1, Rle4 = 2, BitFields = 3, AlphaBitFields = 6 };

constexpr std::size_t RowBytes(int width, int bits) { return (static_cast<std::size_t>(width) * bits + 31) / 32 * 4; }

}  // namespace fontbake::bmp
