// Drawing into plain memory (fontbake::runtime).
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include <fontbake/target.hpp>

namespace fontbake {

// The 16- and 32-bit formats name the bits of a native integer, from the top.
enum class PixelFormat : std::uint8_t {
  Xrgb8888,  // X is left as it is.
  Argb8888,  // Premultiplied.
  Abgr8888,  // Premultiplied. R, G, B, A in memory.
  Rgb888,    // B, G, R in memory.
  Rgb565,
  Rgb555,  // The top bit is left as it is.
  Indexed8,
};

constexpr int BytesPerPixel(PixelFormat format) {
  switch (format) {
    case PixelFormat::Indexed8: return 1;
    case PixelFormat::Rgb565:
    case PixelFormat::Rgb555: return 2;
    case PixelFormat::Rgb888: return 3;
    default: return 4;
  }
}

inline constexpr std::ptrdiff_t kMaxSurfacePitch = (1 << 18) - 1;

// The caller's pixels. They need no alignment.
struct Surface {
  constexpr Surface() = default;
  // Takes any integer types, so that a pitch such as `width * sizeof(Pixel)` needs no cast between braces.
  template <class Width, class Height, class Pitch>
  constexpr Surface(void* top_row, Width columns, Height rows, Pitch bytes_per_row,
                    PixelFormat pixel_format = PixelFormat::Xrgb8888)
      : pixels(top_row),
        width(static_cast<int>(columns)),
        height(static_cast<int>(rows)),
        pitch(static_cast<std::ptrdiff_t>(bytes_per_row)),
        format(pixel_format) {}

  void* pixels = nullptr;  // The top left pixel.
  int width = 0, height = 0;
  std::ptrdiff_t pitch = 0;  // Bytes from one row to the next below it; negative if bottom-up. Under 256 KiB.
  PixelFormat format = PixelFormat::Xrgb8888;
};

class SurfaceTarget final : public Target {
 public:
  explicit SurfaceTarget(const Surface& surface = {});
  ~SurfaceTarget() override;

  // Points the target at another buffer, such as the next frame's. The clip rectangle and prepared fonts stay.
  void SetSurface(const Surface& surface);
  const Surface& surface() const;

  // Indexed8 needs one of the next two; the later call decides.

  // Writes `index` where a glyph's coverage is at least half, whatever the colour. That survives palette fades.
  // The font's outline and the style's shadow are drawn only if they have an index of their own.
  void SetIndex(std::uint8_t index, std::optional<std::uint8_t> outline_index = {},
                std::optional<std::uint8_t> shadow_index = {});
  // Blends, and writes the nearest of the first `count` entries (at most 256; they are copied). No entry is written
  // whose flag in `reserved` is set; that is null or has `count` flags. Call it again when the palette changes.
  void SetPalette(const Color* entries, int count, const bool* reserved = nullptr);

  // The raw pixel that opaque text of this colour writes, with 0 in the bits that the format does not use. There is
  // none if the surface cannot be drawn on.
  std::optional<std::uint32_t> PixelOf(Color color) const;

 private:
  DrawResult OnDraw(const GlyphBatch& batch) override;
  void OnRun(TextRun& run) override;
  DrawResult OnPrepare(const Font& font) override;
  void OnRelease(const Font& font) override;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
