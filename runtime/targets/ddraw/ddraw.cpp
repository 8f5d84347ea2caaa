#include <fontbake/ddraw.hpp>

#include "drawer.hpp"

namespace fontbake {

using ddraw::ResultOf;

struct DirectDrawTarget::State {
  explicit State(const DirectDrawOptions& options) : chosen_palette(options.palette) {
    to.options = options;
    drawer = options.mode == DirectDrawMode::Smooth ? ddraw::MakeSmoothDrawer(to) : ddraw::MakeKeyedDrawer(to);
  }

  // Restores the surface if need be, and reads what a game may change between frames.
  DrawResult Survey() {
    if (to.surface.Get() == nullptr) return refusal;
    IDirectDrawSurface7& surface = *to.surface.Get();
    HRESULT code = surface.IsLost() == DDERR_SURFACELOST ? ddraw::Restore(surface) : DD_OK;
    to.description = ddraw::BlankDescription();
    if (SUCCEEDED(code)) code = surface.GetSurfaceDesc(&to.description);
    if (FAILED(code)) return ResultOf(code);
    const std::optional<PixelFormat> format = ddraw::FormatOf(to.description.ddpfPixelFormat);
    if (!format) return Refusal(DrawCause::SurfaceFormat);
    to.format = *format;
    return to.uses_palette() ? ddraw::ReadPalette(surface, chosen_palette.Get(), to.palette) : DrawResult{};
  }

  DrawResult Open() {
    opened = Survey();
    if (!opened) return opened;
    to.surface->GetClipper(to.clipper.ReleaseAndGetAddressOf());
    opened = drawer->Begin();
    if (!opened) to.clipper.Reset();
    return opened;
  }

  DrawResult Close() {
    to.clipper.Reset();
    return opened ? drawer->End() : opened;
  }

  // If the surface cannot be opened, nothing is clipped away, so that each draw reaches the target and gets the error.
  Rect bounds() const {
    const Rect whole{0, 0, static_cast<int>(to.description.dwWidth), static_cast<int>(to.description.dwHeight)};
    return opened ? whole : kEverywhere;
  }

  ddraw::Destination to;
  ddraw::ComPtr<IDirectDrawPalette> chosen_palette;
  std::unique_ptr<ddraw::Drawer> drawer;
  DrawResult refusal;  // Drawing returns this while there is no surface.
  bool in_bracket = false;
  DrawResult opened;  // SetSurface can change this between Begin() and End().
  DrawResult closed;  // End() reports the first failure to close a surface that SetSurface replaced.
};

DirectDrawTarget::DirectDrawTarget(IUnknown* surface, const DirectDrawOptions& options)
    : state_(std::make_unique<State>(options)) {
  SetSurface(surface);
}

DirectDrawTarget::~DirectDrawTarget() {
  if (state_->in_bracket) state_->Close();
}

void DirectDrawTarget::SetSurface(IUnknown* surface) {
  State& state = *state_;
  if (state.in_bracket) {
    const DrawResult closed = state.Close();
    if (state.closed) state.closed = closed;
  }
  ddraw::ComPtr<IDirectDrawSurface7> next;
  state.refusal = Refusal(DrawCause::NoSurface);
  if (surface != nullptr) {
    state.refusal = ResultOf(surface->QueryInterface(ddraw::kSurface7, reinterpret_cast<void**>(next.GetAddressOf())));
  }
  state.to.surface = next;
  state.drawer->OnNewSurface();
  if (state.in_bracket) {
    state.Open();
    SetBounds(state.bounds());
  }
}

DrawResult DirectDrawTarget::OnBegin(Bracket /*bracket*/) {
  State& state = *state_;
  state.closed = {};
  state.in_bracket = static_cast<bool>(state.Open());
  SetBounds(state.bounds());
  return state.opened;
}

DrawResult DirectDrawTarget::OnDraw(const GlyphBatch& batch) {
  return state_->opened ? state_->drawer->Draw(batch) : state_->opened;
}

DrawResult DirectDrawTarget::OnEnd() {
  state_->in_bracket = false;
  const DrawResult closed = state_->Close();
  return state_->closed ? closed : state_->closed;
}

DrawResult DirectDrawTarget::OnPrepare(const Font& font) {
  const DrawResult surveyed = state_->in_bracket ? state_->opened : state_->Survey();
  return surveyed ? state_->drawer->Prepare(font) : surveyed;
}

void DirectDrawTarget::OnRelease(const Font& font) { state_->drawer->Release(font); }

}  // namespace fontbake
