// DirectDrawTarget draws text on a DirectDraw surface (fontbake::ddraw).
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include <fontbake/target.hpp>

struct IUnknown;
struct IDirectDrawPalette;

namespace fontbake {

enum class DirectDrawMode : std::uint8_t {
  // This blends smooth text into the surface. The surface is locked from Begin() to End().
  Smooth,
  // This makes one colour-keyed blit for each glyph. Edges are hard and alpha is ignored, but the surface is never read
  // or locked.
  KeyedBlit,
};

struct DirectDrawOptions {
  DirectDrawMode mode = DirectDrawMode::Smooth;

  // The other options apply only to 8-bit surfaces.

  // If this is null, the surface's palette is used, or else the primary surface's.
  IDirectDrawPalette* palette = nullptr;
  std::array<bool, 256> reserved{};  // Text is never drawn with an entry whose flag is set.
  // If this is set, all text has hard edges and uses this palette index, whatever its colour.
  std::optional<std::uint8_t> index{};
  // With `index`, the font's outline and the style's shadow are drawn only if they have an entry here.
  std::optional<std::uint8_t> outline_index{}, shadow_index{};
};

// The target holds references to the surface and the palette. Destroy it before you release the DirectDraw object.
class DirectDrawTarget final : public Target {
 public:
  // Takes any version of IDirectDrawSurface. If the surface is null or unusable, drawing returns an error.
  explicit DirectDrawTarget(IUnknown* surface, const DirectDrawOptions& options = {});
  ~DirectDrawTarget() override;

  // Points the target at another surface. With null, it releases all its surfaces. You need not call this after Flip().
  void SetSurface(IUnknown* surface);

 private:
  DrawResult OnBegin(Bracket bracket) override;
  DrawResult OnDraw(const GlyphBatch& batch) override;
  DrawResult OnEnd() override;
  DrawResult OnPrepare(const Font& font) override;
  void OnRelease(const Font& font) override;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
