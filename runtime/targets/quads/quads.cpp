#include <fontbake/quads.hpp>

#include <algorithm>
#include <bitset>

#include <fontbake/limits.hpp>

#include "../../text/text_run.hpp"
#include "../font_cache.hpp"
#include "quad_cutter.hpp"
#include "quad_pen.hpp"

namespace fontbake {

using quads::QuadCutter;
using quads::QuadFont;
using quads::QuadInk;

namespace quads {

// Writes each glyph's vertices as layout places it. An empty glyph's are overwritten, which saves a branch on spaces.
template <int kFractionBits>
struct RunWriter : LineVisitor {
  bool Stretch(int /*pen_x*/) const { return end - next >= std::ptrdiff_t{4} * Typesetter::kStretch; }

  FONTBAKE_INLINE bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
    const QuadInk& ink = inks[step.glyph];
    const int column = x >> kFractionBits;
    if (!FONTBAKE_LIKELY(safe.Has(column)) && !run.Holds(column + ink.left, column + ink.right)) return false;
    QuadVertex* const quad = next;
    next += ink.vertex_count;
    constexpr float kUnit = 1.0F / (1 << kFractionBits);
    pen.Put(quad, ink, ToFloats(FourInts{x, 0, 0, 0} + origin) * FourFloats{kUnit, kUnit, kUnit, kUnit});
    return true;
  }

  QuadVertex* next;
  const QuadVertex* end;
  const QuadInk* inks;
  QuadPen<false> pen;
  FourInts origin;
  SafePens safe;
  const TextRun& run;
};

}  // namespace quads

class QuadTarget::State {
 public:
  State(const QuadBuffer& buffer, const QuadOptions& options) : buffer_(buffer), options_(options) {}

  DrawResult Begin(bool starts_list) {
    if (starts_list || handed_over_) Clear();
    const bool is_usable = buffer_.vertices != nullptr && buffer_.indices != nullptr && buffer_.draws != nullptr &&
                           buffer_.quad_capacity > 0 && buffer_.draw_capacity > 0;
    return Refusal(is_usable ? DrawCause::None : DrawCause::NoQuadMemory);
  }

  DrawResult End() { return options_.flush != nullptr ? Flush() : DrawResult{}; }

  QuadList HandOver() {
    handed_over_ = true;
    return {buffer_.draws, draw_count_};
  }

  FONTBAKE_INLINE QuadFont& Find(const Font& font) {
    QuadFont* const known = fonts_.Find(font);
    return known != nullptr ? *known : Add(font);
  }

  void Release(const Font& font) { fonts_.Remove(font); }

  void SetTexture(const Font& source, std::size_t page, void* texture) {
    QuadFont& font = Find(source);
    const bool changes = std::exchange(font.textures[page], texture) != texture;
    if (changes && last_font_ == &font && last_page_ == page) last_font_ = nullptr;
  }

  void SetTransform(const Transform& transform) {
    view_.transform = transform;
    is_transformed_ = !transform.is_identity();
  }

  Rect SetClip(const Rect& clip) {
    view_.clip = clip;
    return view_.Visible();
  }

  // Each layer is drawn one page at a time. Otherwise text from two pages would take a draw call for every other glyph.
  DrawResult Draw(const GlyphBatch& batch) {
    if (batch.outline_width > 0 && buffer_.outlines == nullptr) return Refusal(DrawCause::NoOutlineArray);
    QuadFont& font = Find(batch.font);
    if (font.textures.size() == 1) return DrawPage(batch, font, 0, batch.begin(), batch.end());
    const auto is_fill = [count = batch.font.glyphs().size()](const PlacedGlyph& glyph) { return glyph.ink < count; };
    for (const PlacedGlyph* glyph = batch.begin(); glyph != batch.end();) {
      const PlacedGlyph* const end =
          std::find_if(glyph, batch.end(), [&](const PlacedGlyph& other) { return is_fill(other) != is_fill(*glyph); });
      for (std::bitset<kMaxFontPages> done; glyph != end; ++glyph) {
        const std::uint32_t page = font.inks[glyph->ink].page;
        if (done[page]) continue;
        done[page] = true;
        if (const DrawResult drawn = DrawPage(batch, font, page, glyph, end); !drawn) return drawn;
      }
    }
    return {};
  }

  // This only adds to the last draw, so a batch opens each one.
  FONTBAKE_INLINE void DrawRun(TextRun& run) {
    if (is_transformed_) return;
    const Font& source = run.typesetter.font();
    const QuadFont& font = Find(source);
    const QuadInk* const ink = font.alike[run.first_ink == 0 ? 0 : run.first_ink == source.glyphs().size() ? 1 : 2];
    const std::size_t room = ink != nullptr ? RoomInLastDraw(font, ink->page) : 0;
    if (room == 0) return;
    const std::uint32_t color = quads::BitsOf(run.color) | (run.is_shadow ? 0 : ink->untinted);
    if (run.typesetter.unit().bits == 0) return AddToLastDraw(Write<0>(run, font, color, room));
    if (!IsField(source.pages()[ink->page].holds) || (run.outline_width > 0 && buffer_.outlines == nullptr)) return;
    AddWithOutlines(Write<6>(run, font, color, room), run.outline_width, run.is_shadow);
  }

 private:
  static constexpr std::size_t kMostQuadsInDraw = 65536 / 4;

  // Returns how many quads it wrote.
  template <int kFractionBits>
  FONTBAKE_INLINE std::size_t Write(TextRun& run, const QuadFont& font, std::uint32_t color, std::size_t room) const {
    constexpr int kPixel = 1 << kFractionBits;
    QuadVertex* const first = buffer_.vertices + 4 * quad_count_;
    quads::RunWriter<kFractionBits> writer{{},
                                           first,
                                           first + 4 * room,
                                           font.inks.data() + run.first_ink,
                                           quads::QuadPen<false>(color),
                                           quads::FourInts{run.origin.x * kPixel, run.origin.y * kPixel, 0, 0},
                                           run.PensFor(font.reach.x, font.reach.right()),
                                           run};
    run.Walk(writer);
    return static_cast<std::size_t>(writer.next - first) / 4;
  }

  QuadFont& Add(const Font& font) {
    last_font_ = nullptr;  // A new font may get the address of one that was freed.
    return fonts_.Add(font, font);
  }

  void Clear() {
    quad_count_ = draw_count_ = 0;
    last_font_ = nullptr;
    handed_over_ = false;
  }

  DrawResult Flush() {
    const bool sent = draw_count_ == 0 || options_.flush(options_.flush_user, {buffer_.draws, draw_count_});
    Clear();
    return {sent ? DrawError::Ok : DrawError::System};
  }

  // Returns how many more quads from this page the last draw can take.
  std::size_t RoomInLastDraw(const QuadFont& font, std::uint32_t page) const {
    return last_font_ == &font && last_page_ == page ? last_draw_end_ - quad_count_ : 0;
  }

  DrawResult OpenDraw(const Font& source, const QuadFont& font, std::uint32_t page) {
    if (quad_count_ == buffer_.quad_capacity || draw_count_ == buffer_.draw_capacity) {
      const DrawResult flushed = options_.flush != nullptr ? Flush() : DrawResult{DrawError::BufferFull};
      if (!flushed) return flushed;
    }
    QuadDraw& draw = buffer_.draws[draw_count_++];
    draw = {font.textures[page], static_cast<int>(page), buffer_.vertices + 4 * quad_count_, buffer_.indices, 0, 0};
    draw.kind = source.pages()[page].holds;
    if (IsField(draw.kind)) {
      draw.distance_range = static_cast<float>(source.info().distance_range);
      if (buffer_.outlines != nullptr) draw.outlines = buffer_.outlines + 4 * quad_count_;
    }
    last_font_ = &font;
    last_page_ = page;
    last_draw_end_ = std::min(buffer_.quad_capacity, quad_count_ + kMostQuadsInDraw);
    return {};
  }

  void AddToLastDraw(std::size_t count) {
    QuadDraw& draw = buffer_.draws[draw_count_ - 1];
    quad_count_ += count;
    draw.vertex_count += 4 * static_cast<int>(count);
    draw.index_count += 6 * static_cast<int>(count);
    for (; 6 * indexed_quads_ < draw.index_count; ++indexed_quads_) {
      std::uint16_t* index = buffer_.indices + 6 * indexed_quads_;
      for (const int corner : {0, 1, 2, 0, 2, 3}) *index++ = static_cast<std::uint16_t>(4 * indexed_quads_ + corner);
    }
  }

  // Draws those glyphs of the batch that are on this page.
  DrawResult DrawPage(const GlyphBatch& batch, QuadFont& font, std::uint32_t page, const PlacedGlyph* glyph,
                      const PlacedGlyph* end) {
    const bool is_field = IsField(batch.font.pages()[page].holds);
    // An icon in a field's font has a shadow, but no outline.
    if (batch.outline_width > 0 && !is_field && !batch.is_shadow) return {};
    const bool is_on_pixels = !is_field && !is_transformed_ && !batch.in_64ths && batch.transform == nullptr;
    return is_on_pixels ? DrawOnPixels(batch, font, page, glyph, end) : DrawAnywhere(batch, font, page, glyph, end);
  }

  DrawResult DrawAnywhere(const GlyphBatch& batch, QuadFont& font, std::uint32_t page, const PlacedGlyph* glyph,
                          const PlacedGlyph* end) {
    if (batch.transform != nullptr && !quads::CanDraw(*batch.transform)) return {};
    QuadCutter cutter(batch, view_, batch.font.pages()[page]);
    while (glyph != end) {
      // Glyphs go straight into the buffer while it has room for the worst case. After that, each is cut into a
      // temporary buffer and copied.
      const std::size_t room = RoomInLastDraw(font, page);
      const bool is_direct = room >= QuadCutter::kMostQuads;
      QuadVertex* const first = is_direct ? buffer_.vertices + 4 * quad_count_ : spare_;
      std::size_t count = 0;
      do {
        QuadInk& ink = font.inks[glyph->ink];
        if (ink.page == page) count += cutter.Cut(*glyph, ink, first + 4 * count);
      } while (++glyph != end && count + QuadCutter::kMostQuads <= room);
      if (is_direct) {
        AddWithOutlines(count, batch.outline_width, batch.is_shadow);
      } else if (const DrawResult added = AddSpareQuads(batch, font, page, count); !added) {
        return added;
      }
    }
    return {};
  }

  DrawResult AddSpareQuads(const GlyphBatch& batch, const QuadFont& font, std::uint32_t page, std::size_t count) {
    for (std::size_t quad = 0; quad < count; ++quad) {
      if (RoomInLastDraw(font, page) == 0) {
        if (const DrawResult opened = OpenDraw(batch.font, font, page); !opened) return opened;
      }
      std::copy_n(spare_ + 4 * quad, 4, buffer_.vertices + 4 * quad_count_);
      AddWithOutlines(1, batch.outline_width, batch.is_shadow);
    }
    return {};
  }

  void AddWithOutlines(std::size_t count, float width, bool is_shadow) {
    if (buffer_.draws[draw_count_ - 1].outlines != nullptr) {
      std::fill_n(buffer_.outlines + 4 * quad_count_, 4 * count, is_shadow && width > 0 ? -width : width);
    }
    AddToLastDraw(count);
  }

  DrawResult DrawOnPixels(const GlyphBatch& batch, const QuadFont& font, std::uint32_t page, const PlacedGlyph* glyph,
                          const PlacedGlyph* end) {
    while (glyph != end) {
      const std::size_t room = RoomInLastDraw(font, page);
      if (room > 0) {
        const PlacedGlyph* const last = glyph + std::min(room, static_cast<std::size_t>(end - glyph));
        const bool is_scaled = batch.scale_x != 1 || batch.scale_y != 1;
        AddToLastDraw(is_scaled ? Put<true>(batch, font, page, glyph, last)
                                : Put<false>(batch, font, page, glyph, last));
        glyph = last;
      } else if (font.inks[glyph->ink].page != page || Intersect(batch.Destination(*glyph), batch.clip).empty()) {
        ++glyph;
      } else if (const DrawResult opened = OpenDraw(batch.font, font, page); !opened) {
        return opened;
      }
    }
    return {};
  }

  // Returns how many quads it wrote.
  template <bool kScaled>
  std::size_t Put(const GlyphBatch& batch, const QuadFont& font, std::uint32_t page, const PlacedGlyph* glyph,
                  const PlacedGlyph* end) const {
    // If the pen is in this rectangle, no glyph needs clipping.
    const Size scale = kScaled ? Size{batch.scale_x, batch.scale_y} : Size{1, 1};
    const int safe_x = batch.clip.x - font.reach.x * scale.width, safe_y = batch.clip.y - font.reach.y * scale.height;
    const unsigned safe_width = std::max(0, batch.clip.width - font.reach.width * scale.width + 1);
    const unsigned safe_height = std::max(0, batch.clip.height - font.reach.height * scale.height + 1);
    const auto is_safe_x = [=](int x) { return static_cast<unsigned>(x - safe_x) < safe_width; };
    const QuadInk* const inks = font.inks.data();
    QuadVertex* const first = buffer_.vertices + 4 * quad_count_;
    QuadVertex* quad = first;
    while (glyph != end) {
      const PlacedGlyph leader = *glyph++;
      const QuadInk* ink = &inks[leader.ink];
      if (ink->page != page) continue;
      const std::uint32_t untinted = ink->untinted,
                          color = quads::BitsOf(leader.color) | (batch.is_shadow ? 0 : untinted);
      const bool is_safe_y = static_cast<unsigned>(leader.y - safe_y) < safe_height;
      if (!is_safe_y || !is_safe_x(leader.x)) {
        const Rect whole = batch.Destination(leader), shown = Intersect(whole, batch.clip);
        if (!(shown == whole)) {
          if (!shown.empty()) quads::PutCutQuad(std::exchange(quad, quad + 4), batch, leader, shown, color);
          continue;
        }
      }
      // The glyphs that follow in the same line and colour need few tests.
      const quads::QuadPen<kScaled> pen(color, scale);
      for (int x = leader.x;; x = glyph++->x) {
        pen.Put(std::exchange(quad, quad + 4), *ink, quads::ToFloats(quads::FourInts{x, leader.y, 0, 0}));
        if (glyph == end || !is_safe_y || glyph->y != leader.y ||
            quads::BitsOf(glyph->color) != quads::BitsOf(leader.color))
          break;
        ink = &inks[glyph->ink];
        if (!is_safe_x(glyph->x) || ink->page != page || ink->untinted != untinted) break;
      }
    }
    return static_cast<std::size_t>(quad - first) / 4;
  }

  QuadBuffer buffer_;
  QuadOptions options_;
  std::size_t quad_count_ = 0, draw_count_ = 0;
  int indexed_quads_ = 0;
  bool handed_over_ = false;
  // The last draw can take more quads of this font and page, until the buffer has `last_draw_end_` quads.
  const QuadFont* last_font_ = nullptr;
  std::uint32_t last_page_ = 0;
  std::size_t last_draw_end_ = 0;
  FontCache<QuadFont> fonts_;
  quads::View view_{{}, kEverywhere};
  bool is_transformed_ = false;
  QuadVertex spare_[4 * QuadCutter::kMostQuads];
};

QuadTarget::QuadTarget(const QuadBuffer& buffer, const QuadOptions& options)
    : state_(std::make_unique<State>(buffer, options)) {
  UseShader();
  WalkRuns();
}

QuadTarget::~QuadTarget() = default;

void QuadTarget::SetTexture(const Font& font, std::size_t page, void* texture) {
  if (page < font.pages().size()) state_->SetTexture(font, page, texture);
}

void QuadTarget::SetTransform(const Transform& transform) {
  state_->SetTransform(transform);
  SetBounds(kEverywhere);  // This asks OnClip what is visible now.
}

Rect QuadTarget::OnClip(const Rect& shown) { return state_->SetClip(shown); }

QuadList QuadTarget::List() { return state_->HandOver(); }

DrawResult QuadTarget::OnBegin(Bracket bracket) { return state_->Begin(bracket == Bracket::Frame); }

DrawResult QuadTarget::OnDraw(const GlyphBatch& batch) { return state_->Draw(batch); }

void QuadTarget::OnRun(TextRun& run) { state_->DrawRun(run); }

DrawResult QuadTarget::OnEnd() { return state_->End(); }

DrawResult QuadTarget::OnPrepare(const Font& font) {
  state_->Find(font);
  return {};
}

void QuadTarget::OnRelease(const Font& font) { state_->Release(font); }

}  // namespace fontbake
