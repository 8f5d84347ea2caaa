// What the writers need for the checksums in their files. Each is a CRC-32.
#pragma once

#include <fontbake/checksum.hpp>

#include "bmfont/descriptor.hpp"

namespace fontbake {

std::uint32_t ChecksumOfBytes(ByteView bytes);
std::uint32_t ChecksumOfPixels(const Picture& picture);

// As text files have it: "fontbake-1A2B3C4D".
std::string SpellChecksum(std::uint32_t checksum);

namespace fnt {
std::uint32_t ChecksumOfValues(const Descriptor& descriptor);
}  // namespace fnt

namespace bff {
// Stores the checksum of the rest of a whole .bff in the widths of blank control cells, which no text uses.
void AddChecksum(Bytes& file);
}  // namespace bff

}  // namespace fontbake
