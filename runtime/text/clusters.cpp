#include "characters.hpp"

namespace fontbake {
namespace {

bool Joins(char32_t left, char32_t right) {
  if (left < 0x20) return left == U'\r' && right == U'\n';
  return (right >= 0x300 && right <= 0x36F) || right == 0x200D || (right >= 0xFE00 && right <= 0xFE0F);
}

}  // namespace

const char* Characters::NextCluster(const char* at) const {
  for (char32_t left = Take(at); at != end_ && Joins(left, At(at));) left = Take(at);
  return at;
}

const char* Characters::StartOfCluster(const char* at) const {
  for (at = StartOf(at); at != begin_ && at != end_ && Joins(At(Before(at)), At(at));) at = Before(at);
  return at;
}

}  // namespace fontbake
