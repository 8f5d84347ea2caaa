// This drawer locks the surface, and lets the surface target blend into it.
#include <vector>

#include "drawer.hpp"

namespace fontbake::ddraw {
namespace {

class SmoothDrawer final : public Drawer {
 public:
  explicit SmoothDrawer(const Destination& destination) : to_(destination) {
    if (to_.options.index) pixels_.SetIndex(*to_.options.index, to_.options.outline_index, to_.options.shadow_index);
  }

  DrawResult Begin() override {
    if (to_.clipper.Get() != nullptr) {
      if (const DrawResult read = ResultOf(ReadClipList()); !read) return read;
    }
    DDSURFACEDESC2 locked = BlankDescription();
    const HRESULT code = to_.surface->Lock(nullptr, &locked, DDLOCK_WAIT | DDLOCK_NOSYSLOCK, nullptr);
    if (FAILED(code)) return ResultOf(code);
    pixels_.SetSurface({locked.lpSurface, locked.dwWidth, locked.dwHeight, locked.lPitch, to_.format});
    if (to_.uses_palette()) pixels_.SetPalette(to_.palette.data(), 256, to_.options.reserved.data());
    return {};
  }

  // Lock ignores the clipper, so the text is drawn once for each rectangle of the clip list.
  DrawResult Draw(const GlyphBatch& batch) override {
    if (to_.clipper.Get() == nullptr) return pixels_.Draw(batch);
    GlyphBatch part = batch;
    for (DWORD i = 0; i < region()->rdh.nCount; ++i) {
      const RECT& rect = clip_list_[kHeaderRects + i];
      part.clip = Intersect(batch.clip, {rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top});
      if (const DrawResult drawn = pixels_.Draw(part); !drawn) return drawn;
    }
    return {};
  }

  DrawResult End() override { return ResultOf(to_.surface->Unlock(nullptr)); }

  DrawResult Prepare(const Font& font) override { return pixels_.Prepare(font); }
  void Release(const Font& font) override { pixels_.Release(font); }

 private:
  static constexpr std::size_t kHeaderRects = sizeof(RGNDATAHEADER) / sizeof(RECT);

  RGNDATA* region() { return reinterpret_cast<RGNDATA*>(clip_list_.data()); }

  HRESULT ReadClipList() {
    HRESULT code = DDERR_REGIONTOOSMALL;
    // A window's list can grow between the two calls.
    for (int attempt = 0; attempt < 3 && code == DDERR_REGIONTOOSMALL; ++attempt) {
      DWORD bytes = 0;
      if (code = to_.clipper->GetClipList(nullptr, nullptr, &bytes); FAILED(code)) break;
      clip_list_.resize(kHeaderRects + bytes / sizeof(RECT));
      code = to_.clipper->GetClipList(nullptr, region(), &bytes);
    }
    return code;
  }

  const Destination& to_;
  SurfaceTarget pixels_;
  std::vector<RECT> clip_list_;  // It holds an RGNDATA: a header, and then rectangles that do not overlap.
};

}  // namespace

std::unique_ptr<Drawer> MakeSmoothDrawer(const Destination& destination) {
  return std::make_unique<SmoothDrawer>(destination);
}

}  // namespace fontbake::ddraw
