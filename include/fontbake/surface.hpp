// SurfaceTarget draws text into pixels in memory (fontbake::runtime).
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include <fontbake/target.hpp>

namespace fontbake {

// The name of a 16-bit or 32-bit format lists the channels of one integer, from its highest bits down.
enum class PixelFormat : std::uint8_t {
  Xrgb8888,  // X is not changed.
  Argb8888,  // The colours are premultiplied.
  Abgr8888,  // The colours are premultiplied. The bytes in memory are R, G, B, A.
  Rgb888,    // The bytes in memory are B, G, R.
  Rgb565,
  Rgb555,  // The top bit is not changed.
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

// A Surface describes pixels that you own. They need no alignment.
struct Surface {
  constexpr Surface() = default;
  // The sizes can have any integer type, so that a pitch such as `width * sizeof(Pixel)` needs no cast.
  template <class Width, class Height, class Pitch>
  constexpr Surface(void* top_row, Width columns, Height rows, Pitch bytes_per_row,
                    PixelFormat pixel_format = PixelFormat::Xrgb8888)
      : pixels(top_row),
        width(static_cast<int>(columns)),
        height(static_cast<int>(rows)),
        pitch(static_cast<std::ptrdiff_t>(bytes_per_row)),
        format(pixel_format) {}

  void* pixels = nullptr;  // This points to the top left pixel.
  int width = 0, height = 0;
  // The pitch is the distance in bytes from one row to the row below it. It is negative for a bottom-up image, and must
  // be under 256 KiB.
  std::ptrdiff_t pitch = 0;
  PixelFormat format = PixelFormat::Xrgb8888;
};

class SurfaceTarget final : public Target {
 public:
  explicit SurfaceTarget(const Surface& surface = {});
  ~SurfaceTarget() override;

  // Points the target at another buffer, such as the next frame's. It keeps its clip rectangle and its prepared fonts.
  void SetSurface(const Surface& surface);
  const Surface& surface() const;

  // For Indexed8, call SetIndex or SetPalette before you draw. If you call both, the later call decides.

  // Draws all text with hard edges in one palette index, whatever its colour. Such text stays correct when the palette
  // fades. A pixel is drawn if the glyph covers at least half of it. The font's outline and the style's shadow are
  // drawn only if you give them an index.
  void SetIndex(std::uint8_t index, std::optional<std::uint8_t> outline_index = {},
                std::optional<std::uint8_t> shadow_index = {});
  // Draws smooth text: each blended pixel becomes the nearest colour in this palette. The target copies the first
  // `count` entries, up to 256. `reserved` is null or has `count` flags. Text never uses an entry whose flag is set.
  // Call this again when the palette changes.
  void SetPalette(const Color* entries, int count, const bool* reserved = nullptr);

  // Returns the raw pixel value that opaque text of this colour writes. Bits that the format does not use are 0. It
  // returns no value if the surface cannot be drawn on.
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
