// Drawing on a DirectDraw surface (fontbake::ddraw).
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
  Smooth,     // Blends into the surface, which is locked from Begin() to End().
  KeyedBlit,  // One colour-keyed blit a glyph: hard edges and no alpha, but the surface is never read or locked.
};

struct DirectDrawOptions {
  DirectDrawMode mode = DirectDrawMode::Smooth;

  // The rest is for surfaces of 8 bits.
  IDirectDrawPalette* palette = nullptr;  // By default the surface's, or else the primary's.
  std::array<bool, 256> reserved{};       // Entries that are never written.
  std::optional<std::uint8_t> index{};    // Hard-edged text in this one entry, whatever the colour and the palette.
  // With `index`, the font's outline and the style's shadow are drawn only if they have an entry here.
  std::optional<std::uint8_t> outline_index{}, shadow_index{};
};

// Holds references to the surface and the palette: destroy it before releasing the DirectDraw object.
class DirectDrawTarget final : public Target {
 public:
  // Takes any version of IDirectDrawSurface. If it is null or unusable, drawing says so.
  explicit DirectDrawTarget(IUnknown* surface, const DirectDrawOptions& options = {});
  ~DirectDrawTarget() override;

  // Points the target at another surface, or with null lets go of all surfaces. Flip() needs no such call.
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
