// Drawing on a Windows device context (fontbake::gdi).
#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>

#include <fontbake/target.hpp>

struct HDC__;  // NOLINT(bugprone-reserved-identifier): windows.h's name.

namespace fontbake {

enum class GdiMode : std::uint8_t {
  Blend,          // Smooth, on any DC: one AlphaBlend a glyph.
  MaskAndSprite,  // Hard edges, and the colour's alpha is ignored: two BitBlts a glyph, SRCAND and SRCPAINT.
  Direct,         // Smooth and fastest: into the bits of the DC's DIB section. Where that cannot be done, Blend.
};

// Which row of a DIB section comes first in memory.
enum class DibRows : std::uint8_t {
  Detect,    // At each Begin(), by inverting one visible pixel twice.
  TopDown,   // It was created with a negative height.
  BottomUp,  // With a positive one.
};

struct GdiOptions {
  GdiMode mode = GdiMode::Blend;
  DibRows rows = DibRows::Detect;  // For Direct.
};

// An HDC converts to this, also under NO_STRICT, where it is a void*. An HWND does not.
struct GdiDc {
  GdiDc(HDC__* dc) : handle(dc) {}
  template <class Void, std::enable_if_t<std::is_void_v<Void>, int> = 0>
  GdiDc(Void* dc) : handle(dc) {}

  void* handle;
};

// Coordinates are the DC's logical units. A mapping that mirrors or turns them is refused with BadTarget.
// The DC's bitmap, mapping and clip region are read at Begin(): after changing them within a bracket, or drawing with
// GDI within a Direct one, call SetDc.
class GdiTarget final : public Target {
 public:
  // The DC is only borrowed, and need be valid only while drawing. It may be null until SetDc.
  explicit GdiTarget(GdiDc dc, const GdiOptions& options = {});
  ~GdiTarget() override;

  // Points the target at another DC, such as the next BeginPaint's. The clip rectangle and prepared fonts stay.
  void SetDc(GdiDc dc);

  // How the current or last bracket drew: the options' mode, or Blend where Direct was not possible.
  GdiMode active_mode() const;

 private:
  DrawResult OnBegin(Bracket bracket) override;
  DrawResult OnDraw(const GlyphBatch& batch) override;
  DrawResult OnEnd() override;
  DrawResult OnPrepare(const Font& font) override;
  void OnRelease(const Font& font) override;

  void ReadDc();

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
