// Opaque colours as a surface's raw pixels.
#pragma once

#include <memory>

#include "../surface/painter.hpp"
#include "../surface/palette_mixer.hpp"
#include "drawer.hpp"

namespace fontbake::ddraw {

// Paints one pixel with the surface target's code, so that both modes agree on every colour.
class PixelEncoder {
 public:
  // False if the palette has no entry that may be written.
  bool Adopt(const Destination& to) {
    if (to.uses_palette()) {
      if (!mixer_) mixer_ = std::make_unique<surface::PaletteMixer>();
      mixer_->SetPalette(to.palette.data(), 256, to.options.reserved.data());
      painter_ = surface::PalettePainter();
    } else {
      painter_ = to.format == PixelFormat::Indexed8 ? surface::OneIndexPainter() : surface::ScalarPainter(to.format);
    }
    mode_ = {to.options.index.value_or(0), mixer_.get()};
    return !to.uses_palette() || mixer_->has_usable_entry();
  }

  // Bits that the format does not use are 0: drivers disagree on whether a colour key includes them.
  std::uint32_t Encode(Color color) const {
    static constexpr surface::Span kSolid{{surface::kWeights[255]}, 0};
    color.a = 255;
    std::uint32_t pixel = 0;
    painter_.paint_part({reinterpret_cast<std::uint8_t*>(&pixel), &kSolid, nullptr, 1, &color, InkKind::White}, 0, 1,
                        mode_);
    return pixel;
  }

 private:
  surface::Painter painter_;
  surface::IndexedMode mode_;
  std::unique_ptr<surface::PaletteMixer> mixer_;
};

}  // namespace fontbake::ddraw
