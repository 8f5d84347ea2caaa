// CBFG's .bff has a header, 256 widths, and then the pixels of a left-aligned grid, with the top row first.
#pragma once

#include <fontbake/load.hpp>

#include "../file_source.hpp"

namespace fontbake::bff {

inline constexpr std::uint32_t kSignature = 0xF2BF;
// The image's width and height, and then the cell's, take four bytes each.
inline constexpr std::size_t kSizesAt = 2;
inline constexpr std::size_t kBitsAt = 18, kFirstByteAt = 19, kWidthsAt = 20, kPixelsAt = 276;

bool Is(ByteView file);

// Returns where our .bff files keep their checksum: in the widths of the first four blank control cells. The result is
// empty if there are fewer than four.
std::vector<std::size_t> FindChecksumBytes(ByteView file);

// `file` is the content of `path`.
Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options);

}  // namespace fontbake::bff
