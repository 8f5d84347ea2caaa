// CBFG's .bff: a header, 256 widths, then the pixels of a left-aligned grid, from the top.
#pragma once

#include <fontbake/load.hpp>

#include "../file_source.hpp"

namespace fontbake::bff {

inline constexpr std::uint32_t kSignature = 0xF2BF;
inline constexpr std::size_t kSizesAt = 2;  // The image's width and height, then the cell's, in four bytes each.
inline constexpr std::size_t kBitsAt = 18, kFirstByteAt = 19, kWidthsAt = 20, kPixelsAt = 276;

bool Is(ByteView file);

// Where a file of ours has its checksum: the widths of its first four blank control cells. Empty if it has no four.
std::vector<std::size_t> FindChecksumBytes(ByteView file);

// `file` is the content of `path`.
Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options);

}  // namespace fontbake::bff
