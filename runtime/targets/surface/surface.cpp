#include <fontbake/surface.hpp>

#include <algorithm>
#include <cstdlib>

#include "../font_cache.hpp"
#include "../layer_indices.hpp"
#include "group_lister.hpp"
#include "palette_mixer.hpp"
#include "recut.hpp"
#include "scaled_spans.hpp"

namespace fontbake {

using surface::SpanCanvas;

namespace surface {

struct PreparedFont {
  explicit PreparedFont(const Font& font) : spans(font) {}

  ScaledSpans& Scaled() {
    // make_unique would write to all of it, and the system backs only the pages that come to be used.
    if (!scaled) scaled.reset(new ScaledSpans);  // NOLINT(modernize-make-unique)
    return *scaled;
  }

  SpanFont spans;
  std::unique_ptr<ScaledSpans> scaled;
};

}  // namespace surface

using surface::PreparedFont;

struct SurfaceTarget::State {
  DrawCause Fault() const {
    if (surface.format > PixelFormat::Indexed8) return DrawCause::SurfaceFormat;
    if (surface.width < 0 || surface.height < 0) return DrawCause::SurfaceSize;
    const std::ptrdiff_t row_bytes = std::abs(surface.pitch);
    if (row_bytes > kMaxSurfacePitch) return DrawCause::LongPitch;
    if (surface.width != 0 && surface.height != 0) {
      if (surface.pixels == nullptr) return DrawCause::NoSurface;
      if (row_bytes / BytesPerPixel(surface.format) < surface.width) return DrawCause::ShortPitch;
    }
    if (surface.format != PixelFormat::Indexed8 || indexed_painter.paint_run != nullptr) return DrawCause::None;
    return mixer ? DrawCause::NoUsableEntry : DrawCause::NoPalette;
  }

  // Leaves the painter empty if the surface cannot be drawn on.
  void ChoosePainter() {
    if (Fault() != DrawCause::None) {
      painter = {};
    } else if (surface.format == PixelFormat::Indexed8) {
      painter = indexed_painter;
    } else {
      painter = surface::ScalarPainter(surface.format);
      surface::Vectorize(painter, surface.format);
      // A list has 32 bits for a pen's place, and a pen can be some thousands of pixels outside the surface.
      if (std::int64_t{std::abs(surface.pitch)} * (std::int64_t{surface.height} + 2 * surface::kMaxRowsFromPen) >=
          INT32_MAX)
        painter.paint_list = nullptr;
    }
    if (painter.paint_run != nullptr) stride = {surface.pitch, BytesPerPixel(surface.format)};
  }

  FONTBAKE_INLINE PreparedFont& Find(const Font& font) {
    PreparedFont& prepared = fonts.FindOrAdd(font);
    prepared.spans.SetStride(stride);
    return prepared;
  }

  DrawResult Paint(const GlyphBatch& batch) {
    PreparedFont& font = Find(batch.font);
    const SpanCanvas canvas{static_cast<std::uint8_t*>(surface.pixels), batch, batch.clip, font.spans};
    const bool unscaled = batch.scale_x == 1 && batch.scale_y == 1;
    for (const PlacedGlyph* glyph = batch.begin(); glyph != batch.end();) {
      if (!unscaled || !canvas.Holds(*glyph)) {
        glyph = PaintOrPrepare(batch, glyph, canvas, font);
        continue;
      }
      const PlacedGlyph* const first = glyph;
      if (painter.paint_list != nullptr && font.spans.inks()[glyph->ink].kind == InkKind::White) {
        glyph = PaintListed(canvas, glyph, painter);
      }
      if (glyph == first) painter.paint_run(canvas.RunOf(*glyph++), mode());
    }
    return {};
  }

  // Handles a glyph that the painter cannot take as it is. Returns the next one to draw, which may be the same.
  const PlacedGlyph* PaintOrPrepare(const GlyphBatch& batch, const PlacedGlyph* glyph, const SpanCanvas& canvas,
                                    PreparedFont& font) {
    const Size scale{batch.scale_x, batch.scale_y};
    const bool is_prepared = font.spans.inks()[glyph->ink].count != 0;
    if (is_prepared && !(scale == Size{1, 1}) && font.Scaled().Paint(canvas, *glyph, scale, painter, mode()))
      return glyph + 1;
    const auto is_hidden = [&](const PlacedGlyph& placed) {
      return Intersect(batch.Destination(placed), batch.clip).empty();
    };
    if (is_hidden(*glyph)) return std::find_if_not(glyph + 1, batch.end(), is_hidden);
    if (!is_prepared) {
      font.spans.Cut(batch.font, glyph->ink);
      return glyph;
    }
    PaintRecut(canvas, *glyph, scale, painter, mode());
    return glyph + 1;
  }

  surface::IndexedMode mode() const { return {index, mixer.get()}; }

  Surface surface;
  surface::Stride stride;
  surface::Painter painter, indexed_painter;
  std::optional<LayerIndices> indices;  // These are set only if SetIndex was called after SetPalette.
  std::uint8_t index = 0;               // The layer that is being drawn gets this index.
  std::unique_ptr<surface::PaletteMixer> mixer;
  FontCache<PreparedFont> fonts;
};

SurfaceTarget::SurfaceTarget(const Surface& surface) : state_(std::make_unique<State>()) {
  WalkRuns();
  SetSurface(surface);
}

SurfaceTarget::~SurfaceTarget() = default;

void SurfaceTarget::SetSurface(const Surface& surface) {
  state_->surface = surface;
  state_->ChoosePainter();
  // A surface without a size must still get its draws, to refuse them.
  SetBounds(surface.width < 0 || surface.height < 0 ? kEverywhere : Rect{0, 0, surface.width, surface.height});
}

const Surface& SurfaceTarget::surface() const { return state_->surface; }

void SurfaceTarget::SetIndex(std::uint8_t index, std::optional<std::uint8_t> outline_index,
                             std::optional<std::uint8_t> shadow_index) {
  state_->indices = LayerIndices{index, outline_index, shadow_index};
  state_->indexed_painter = surface::OneIndexPainter();
  state_->ChoosePainter();
}

void SurfaceTarget::SetPalette(const Color* entries, int count, const bool* reserved) {
  state_->indices.reset();
  if (!state_->mixer) state_->mixer = std::make_unique<surface::PaletteMixer>();
  state_->mixer->SetPalette(entries, entries != nullptr ? count : 0, reserved);
  state_->indexed_painter = state_->mixer->has_usable_entry() ? surface::PalettePainter() : surface::Painter{};
  state_->ChoosePainter();
}

std::optional<std::uint32_t> SurfaceTarget::PixelOf(Color color) const {
  static constexpr surface::Span kSolid{{surface::kWeights[255]}, 0};
  if (state_->painter.paint_run == nullptr) return std::nullopt;
  color.a = 255;
  std::uint32_t pixel = 0;
  const surface::IndexedMode mode{state_->indices ? state_->indices->letters : std::uint8_t{0}, state_->mixer.get()};
  state_->painter.paint_part({reinterpret_cast<std::uint8_t*>(&pixel), &kSolid, nullptr, 1, &color, InkKind::White}, 0,
                             1, mode);
  return pixel;
}

// A bracket may begin before the surface or its palette is set, so each draw is judged by itself.
DrawResult SurfaceTarget::OnDraw(const GlyphBatch& batch) {
  State& state = *state_;
  if (state.painter.paint_run == nullptr) return Refusal(state.Fault());
  if (state.surface.format != PixelFormat::Indexed8 || !state.indices) return state.Paint(batch);
  return state.indices->ForEachRun(batch, [&](const GlyphBatch& part, std::uint8_t index) {
    state.index = index;
    return state.Paint(part);
  });
}

void SurfaceTarget::OnRun(TextRun& run) {
  State& state = *state_;
  if (state.painter.paint_list == nullptr) return;
  PaintListed(run, static_cast<std::uint8_t*>(state.surface.pixels), state.Find(run.typesetter.font()).spans,
              state.painter);
}

DrawResult SurfaceTarget::OnPrepare(const Font& font) {
  PreparedFont& prepared = state_->Find(font);
  prepared.Scaled();
  prepared.spans.Prepare(font);
  return {};
}

void SurfaceTarget::OnRelease(const Font& font) { state_->fonts.Remove(font); }

}  // namespace fontbake
