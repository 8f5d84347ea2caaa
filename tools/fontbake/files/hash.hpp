#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fontbake::tool {

using Hash = std::uint64_t;

Hash HashOf(std::string_view bytes);

// Returns 0 for anything but a plain file that can be read.
Hash HashOfFile(const std::string& path);

std::string ToHex(Hash hash);  // The result always has sixteen digits.

}  // namespace fontbake::tool
