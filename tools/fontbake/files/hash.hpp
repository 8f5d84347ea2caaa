// Telling contents apart, with xxHash.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fontbake::tool {

using Hash = std::uint64_t;

Hash HashOf(std::string_view bytes);

// 0 if it is no plain file, or cannot be read.
Hash HashOfFile(const std::string& path);

std::string ToHex(Hash hash);  // Sixteen digits.

}  // namespace fontbake::tool
