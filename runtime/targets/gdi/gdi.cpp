#include <fontbake/gdi.hpp>

#include "../font_cache.hpp"
#include "blitter.hpp"
#include "direct_painter.hpp"

namespace fontbake {

using gdi::Mapping;

struct GdiTarget::State {
  DrawResult ReadDc() {
    if (dc == nullptr) return Refusal(DrawCause::NoDc);
    SetLastError(0);
    const std::optional<Mapping> mapping = gdi::MappingOf(dc);
    if (!mapping) return gdi::LastError();
    if (mapping->kind == Mapping::Kind::MirroredOrTurned) return Refusal(DrawCause::MirroredDc);
    is_stretched = mapping->kind == Mapping::Kind::Stretched;
    if (options.mode == GdiMode::MaskAndSprite) format = gdi::DibOf(dc).format;
    if (options.mode == GdiMode::Direct) {
      mode = !is_stretched && direct.Attach(dc, mapping->origin, options.rows) ? GdiMode::Direct : GdiMode::Blend;
    }
    return {};
  }

  gdi::Blitter& BlitterOf(const Font& font) { return blitters.FindOrAdd(font); }

  DrawResult MaskAndSprite(const GlyphBatch& batch) {
    // Other stretch modes merge pixels, after which the sprite no longer fits the mask.
    const int stretch_mode = is_stretched ? SetStretchBltMode(dc, COLORONCOLOR) : 0;
    const DrawResult result = BlitterOf(batch.font).MaskAndSprite(dc, format, batch);
    if (stretch_mode != 0) SetStretchBltMode(dc, stretch_mode);
    return result;
  }

  HDC dc = nullptr;
  GdiOptions options;
  bool in_bracket = false;
  bool has_queued_blits = false;

  // ReadDc sets the following members.
  DrawResult usable;
  GdiMode mode = GdiMode::Blend;
  bool is_stretched = false;
  gdi::DibFormat format;

  FontCache<gdi::Blitter> blitters;
  gdi::DirectPainter direct;
};

GdiTarget::GdiTarget(GdiDc dc, const GdiOptions& options) : state_(std::make_unique<State>()) {
  state_->options = options;
  state_->mode = options.mode;
  SetDc(dc);
}

GdiTarget::~GdiTarget() = default;

void GdiTarget::SetDc(GdiDc dc) {
  state_->dc = static_cast<HDC>(dc.handle);
  if (state_->in_bracket) ReadDc();
}

GdiMode GdiTarget::active_mode() const { return state_->mode; }

void GdiTarget::ReadDc() {
  State& state = *state_;
  state.usable = state.ReadDc();
  SetBounds(state.usable && state.mode == GdiMode::Direct ? state.direct.bounds() : kEverywhere);
}

DrawResult GdiTarget::OnBegin(Bracket /*bracket*/) {
  ReadDc();
  state_->in_bracket = static_cast<bool>(state_->usable);
  return state_->usable;
}

DrawResult GdiTarget::OnDraw(const GlyphBatch& batch) {
  State& state = *state_;
  if (!state.usable) return state.usable;
  if (state.mode == GdiMode::Direct) return state.direct.Draw(batch);
  state.has_queued_blits = true;
  if (state.mode == GdiMode::MaskAndSprite) return state.MaskAndSprite(batch);
  return state.BlitterOf(batch.font).Blend(state.dc, batch);
}

DrawResult GdiTarget::OnEnd() {
  state_->in_bracket = false;
  // Each thread queues its own blits, and the next thread to use the target may paint over their source.
  if (state_->has_queued_blits) GdiFlush();
  state_->has_queued_blits = false;
  return {};
}

// The DC may be gone by now, so the font is prepared for the mode and the format that the last Begin() found.
DrawResult GdiTarget::OnPrepare(const Font& font) {
  State& state = *state_;
  if (state.mode == GdiMode::Direct) return state.direct.target().Prepare(font);
  gdi::Blitter& blitter = state.BlitterOf(font);
  return state.mode == GdiMode::Blend ? blitter.PrepareBlend() : blitter.PrepareMaskAndSprite(state.format);
}

void GdiTarget::OnRelease(const Font& font) {
  state_->blitters.Remove(font);
  state_->direct.target().Release(font);
}

}  // namespace fontbake
