// GdiTarget draws text on a Windows device context (fontbake::gdi).
#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>

#include <fontbake/target.hpp>

struct HDC__;  // NOLINT(bugprone-reserved-identifier): windows.h's name.

namespace fontbake {

enum class GdiMode : std::uint8_t {
  // This draws smooth text on any DC, with one AlphaBlend for each glyph.
  Blend,
  // This draws hard edges, and ignores the colour's alpha. Each glyph takes two BitBlts: SRCAND and SRCPAINT.
  MaskAndSprite,
  // This is the fastest. It draws smooth text into the bits of the DC's DIB section. On other DCs, it acts as Blend.
  Direct,
};

// This says which row of a DIB section comes first in memory.
enum class DibRows : std::uint8_t {
  Detect,    // Each Begin() finds out, by inverting one visible pixel twice.
  TopDown,   // The DIB section was created with a negative height.
  BottomUp,  // The DIB section was created with a positive height.
};

struct GdiOptions {
  GdiMode mode = GdiMode::Blend;
  DibRows rows = DibRows::Detect;  // Only GdiMode::Direct uses this.
};

// An HDC converts to a GdiDc, even with NO_STRICT, where an HDC is a void*. An HWND does not convert.
struct GdiDc {
  GdiDc(HDC__* dc) : handle(dc) {}
  template <class Void, std::enable_if_t<std::is_void_v<Void>, int> = 0>
  GdiDc(Void* dc) : handle(dc) {}

  void* handle;
};

// Coordinates are in the DC's logical units. If the DC's mapping mirrors or turns them, drawing returns BadTarget.
// Begin() reads the DC's bitmap, mapping and clip region. If you change one of them before End(), call SetDc again. In
// Direct mode, also call SetDc after you draw with GDI between Begin() and End().
class GdiTarget final : public Target {
 public:
  // The target does not own the DC, which must be valid only while you draw. You can pass null, and call SetDc later.
  explicit GdiTarget(GdiDc dc, const GdiOptions& options = {});
  ~GdiTarget() override;

  // Points the target at another DC, such as the next one from BeginPaint. It keeps its clip rectangle and its prepared
  // fonts.
  void SetDc(GdiDc dc);

  // Returns the mode that the target has used since the latest Begin(). That is the mode in the options, or Blend if
  // Direct was not possible.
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
