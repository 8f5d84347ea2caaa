// The writers use these functions for the checksums in their files. Each checksum is a CRC-32.
#pragma once

#include <fontbake/checksum.hpp>

namespace fontbake {

std::uint32_t ChecksumOfBytes(ByteView bytes);
std::uint32_t ChecksumOfPixels(const StoredImage& picture);

// Spells a checksum as text files have it, such as "fontbake-1A2B3C4D".
std::string SpellChecksum(std::uint32_t checksum);

// A BMFont's page passes the inverse of its checksum as `own`, so that it is never taken for a grid or a preview.
void StoreInImage(std::uint32_t own, std::optional<ByteView> dat, Bytes& image);

namespace bff {
// Stores the checksum of the rest of a whole .bff in the widths of blank control cells, which no text uses.
void AddChecksum(Bytes& file);
}  // namespace bff

}  // namespace fontbake
