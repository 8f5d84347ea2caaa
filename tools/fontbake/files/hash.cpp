#include "files/hash.hpp"

#include <fstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/paths.hpp"

namespace fontbake::tool {

Hash HashOf(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Hash HashOfFile(const std::string& path) {
  const std::filesystem::path native = ToPath(path);
  std::error_code error;
  std::uintmax_t left = std::filesystem::file_size(native, error);
  if (error) return 0;
  std::ifstream file(native, std::ios::binary);
  XXH3_state_t state;
  XXH3_64bits_reset(&state);
  char block[1 << 17];
  while (left > 0 && file.read(block, std::min<std::uintmax_t>(left, sizeof block))) {
    XXH3_64bits_update(&state, block, file.gcount());
    left -= file.gcount();
  }
  return file ? XXH3_64bits_digest(&state) : 0;
}

std::string ToHex(Hash hash) {
  std::string digits(16, '0');
  for (std::size_t i = digits.size(); i-- > 0; hash >>= 4) digits[i] = "0123456789ABCDEF"[hash & 15];
  return digits;
}

}  // namespace fontbake::tool
