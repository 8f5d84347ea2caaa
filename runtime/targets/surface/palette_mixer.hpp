// Blending through a palette: the entry nearest to each blend, remembered.
#pragma once

#include <cstdint>

#include <fontbake/geometry.hpp>

namespace fontbake::surface {

class PaletteMixer {
 public:
  // As SurfaceTarget::SetPalette. What is remembered stays if nothing has changed.
  void SetPalette(const Color* entries, int count, const bool* reserved);

  bool has_usable_entry() const { return has_usable_entry_; }

  // The usable entry nearest to `color` over entry `dest` at `alpha`; `dest` itself at alpha 0.
  std::uint8_t Mix(std::uint8_t dest, Color color, std::uint8_t alpha) {
    // A slot and a colour together identify `dest` and `alpha`, so one colour's blends never evict each other.
    const std::uint32_t rgb = color.argb() << 8;
    std::uint32_t& slot = memory_[(dest << 8 | alpha) ^ (rgb * 0x9E3779B1U >> 16)];
    if ((slot ^ rgb) > 255 || slot == kEmptySlot) slot = rgb | Search(dest, color, alpha);
    return static_cast<std::uint8_t>(slot);
  }

 private:
  static constexpr std::uint32_t kEmptySlot = 0x01010101;  // The one blend that looks like this is searched each time.

  struct Entries {
    std::int16_t red[256], green[256], blue[256];
    std::int32_t bias[256];  // The index, plus a penalty if the entry is not to be written.
  };

  std::uint8_t Search(std::uint8_t dest, Color color, std::uint8_t alpha) const;

  Entries entries_{};
  bool has_usable_entry_ = false;
  std::uint32_t memory_[65536];  // A colour, and the entry in the low byte.
};

}  // namespace fontbake::surface
