#include "palette_mixer.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace fontbake::surface {

void PaletteMixer::SetPalette(const Color* entries, int count, const bool* reserved) {
  constexpr std::int32_t kPenalty = 1 << 30;
  Entries next{};
  has_usable_entry_ = false;
  for (int i = 0; i < 256; ++i) {
    const Color color = i < count ? entries[i] : Color(0, 0, 0);
    const bool usable = i < count && (reserved == nullptr || !reserved[i]);
    next.red[i] = color.r;
    next.green[i] = color.g;
    next.blue[i] = color.b;
    next.bias[i] = i + (usable ? 0 : kPenalty);
    has_usable_entry_ = has_usable_entry_ || usable;
  }
  if (std::memcmp(&next, &entries_, sizeof next) == 0) return;
  entries_ = next;
  std::fill(std::begin(memory_), std::end(memory_), kEmptySlot);
}

std::uint8_t PaletteMixer::Search(std::uint8_t dest, Color color, std::uint8_t alpha) const {
  if (alpha == 0) return dest;
  const auto mix = [alpha](unsigned under, unsigned over) {
    return DivideBy255(over * alpha + under * (255U - alpha));
  };
  const std::int16_t red = mix(entries_.red[dest], color.r), green = mix(entries_.green[dest], color.g),
                     blue = mix(entries_.blue[dest], color.b);
  const auto square = [](int difference) { return static_cast<std::uint16_t>(difference * difference); };
  // The index rides in the low byte of the distance, so that this is a plain minimum, which compilers vectorize.
  std::int32_t best = INT32_MAX;
  for (int i = 0; i < 256; ++i) {
    const std::int32_t distance =
        square(entries_.red[i] - red) + square(entries_.green[i] - green) + square(entries_.blue[i] - blue);
    best = std::min(best, distance * 256 + entries_.bias[i]);
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace fontbake::surface
