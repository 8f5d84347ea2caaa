#include "blit_cache.hpp"

namespace fontbake::blit {

BlitCache::BlitCache(const Font& font) {
  constexpr int kGlyphsAcross = 24, kLeastSide = 256, kGreatestSide = 1024;
  const int side = std::clamp(kGlyphsAcross * font.line_height(), kLeastSide, kGreatestSide);
  size_ = {side, side};
  entries_.resize(4096);
}

void BlitCache::Clear() {
  if (count_ > 0) std::fill(entries_.begin(), entries_.end(), Entry{});
  count_ = 0;
  shelf_ = {};
}

Point BlitCache::Reserve(Size size) {
  if (shelf_.width + size.width > size_.width) shelf_ = {0, shelf_.bottom(), 0, 0};
  if (shelf_.y + size.height > size_.height || 2 * count_ >= entries_.size()) Clear();
  const Point at{shelf_.width, shelf_.y};
  shelf_.width += size.width;
  shelf_.height = std::max(shelf_.height, size.height);
  ++count_;
  return at;
}

}  // namespace fontbake::blit
