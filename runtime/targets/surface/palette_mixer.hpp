// A blend through a palette takes a search for the nearest entry, so the results are remembered.
#pragma once

#include <cstdint>
#include <cstring>

#include <fontbake/geometry.hpp>

#include "../../hints.hpp"
#include "weight.hpp"

namespace fontbake::surface {

class PaletteMixer {
 public:
  // The arguments are those of SurfaceTarget::SetPalette. What is remembered stays if nothing has changed.
  void SetPalette(const Color* entries, int count, const bool* reserved);

  bool has_usable_entry() const { return has_usable_entry_; }

  // Returns the usable entry nearest to `color` over entry `dest` at `alpha`. At alpha 0 that is `dest` itself.
  std::uint8_t Mix(std::uint8_t dest, Color color, std::uint8_t alpha) {
    const std::uint32_t rgb = TagOf(color);
    std::uint32_t& slot = memory_[SlotOf(dest, alpha, rgb)];
    if ((slot ^ rgb) > 255 || slot == kEmptySlot) slot = rgb | Search(dest, color, alpha);
    return static_cast<std::uint8_t>(slot);
  }

  // Mixes a span in one colour. If all its blends are remembered, as they soon are, this takes one branch.
  void MixEight(std::uint8_t* pixels, Color color, const std::int16_t (&alphas)[8]) {
    const std::uint32_t rgb = TagOf(color);
    std::uint8_t dest[8];
    std::memcpy(dest, pixels, sizeof dest);
    std::uint16_t slots[8];
    FONTBAKE_VECTOR_LOOP
    for (int i = 0; i < 8; ++i) slots[i] = SlotOf(dest[i], alphas[i], rgb);
    std::uint32_t missed = rgb == (kEmptySlot & ~255U) ? 256 : 0;
    const auto recall = [&](int i) {
      const std::uint32_t entry = memory_[slots[i]] ^ rgb;
      missed |= entry;
      pixels[i] = static_cast<std::uint8_t>(entry);
    };
    recall(0), recall(1), recall(2), recall(3), recall(4), recall(5), recall(6), recall(7);
    for (int i = 0; missed > 255 && i < 8; ++i) pixels[i] = Mix(dest[i], color, static_cast<std::uint8_t>(alphas[i]));
  }

 private:
  static constexpr std::uint32_t TagOf(Color color) { return color.argb() << 8; }
  // A slot and a colour together identify `dest` and `alpha`, so one colour's blends never evict each other.
  static constexpr std::uint16_t SlotOf(std::uint8_t dest, int alpha, std::uint32_t rgb) {
    return static_cast<std::uint16_t>((dest << 8 | alpha) ^ (rgb * 0x9E3779B1U >> 16));
  }

  static constexpr std::uint32_t kEmptySlot = 0x01010101;  // The one blend that looks like this is searched each time.

  struct Entries {
    std::int16_t red[256], green[256], blue[256];
    std::int32_t bias[256];  // Each is the index, plus a penalty if the entry is not to be written.
  };

  std::uint8_t Search(std::uint8_t dest, Color color, std::uint8_t alpha) const;

  Entries entries_{};
  bool has_usable_entry_ = false;
  std::uint32_t memory_[65536];  // Each slot holds a colour, and the entry in its low byte.
};

}  // namespace fontbake::surface
