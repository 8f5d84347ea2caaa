// What all places to draw text have in common. A target receives placed glyphs in batches, and knows no text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <fontbake/font.hpp>

namespace fontbake {

enum class DrawError : std::uint8_t {
  Ok,
  BadTarget,       // What the target was given cannot be drawn on. The message names the cause.
  BadStyle,        // A value of the style or of the box is out of range. The message names it.
  BadFormat,       // vsnprintf refused the format or its arguments.
  BadBracket,      // End() without Begin().
  OutOfMemory,     // The heap had no room for a long printf result.
  BufferFull,      // The memory that the caller gave is too small, and there is no way to flush it.
  FontTooLarge,    // For a texture, or for the video memory that the target may use.
  DistanceField,   // The font is a distance field, which this target cannot draw; see ResolveDistanceField.
  System,          // The graphics system refused a call, or the caller's flush function failed.
  NeedsShaper,     // The font has shaping tables for this text, and Style::shaper is null or the text is not UTF-8.
  NeedsQuads,      // A glyph has a Transform, which only QuadTarget can draw.
  OutlineTooWide,  // Style::outline_width is more than the distance field's WidestOutline.
};

// What exactly is wrong. DrawResult::message() has a sentence for each. Later versions add causes, and renumber them.
enum class DrawCause : std::uint8_t {
  None,
  // These are causes of BadTarget.
  NoTarget,
  OtherKindOfTarget,
  TargetOption,
  NoSurface,
  SurfaceSize,
  ShortPitch,
  LongPitch,
  SurfaceFormat,
  NoPalette,
  NoUsableEntry,
  NoDirectDrawPalette,
  NoDc,
  MirroredDc,
  NoQuadMemory,
  NoOutlineArray,
  PacketMemory,
  NegativePage,
  PagePastMemory,
  NotInitialised,
  // These are causes of BadStyle.
  Scale,
  Spacing,
  ShadowOffset,
  NegativeOutline,
  Spans,
  UnknownChoice,
};

// True if all went well.
struct DrawResult {
  DrawError code = DrawError::Ok;
  std::int32_t system_code = 0;  // With System, on Windows: the HRESULT. With BadTarget and BadStyle: the DrawCause.

  explicit operator bool() const { return code == DrawError::Ok; }
  const char* message() const;
};

// The BadTarget or BadStyle that has this cause. DrawCause::None gives success.
constexpr DrawResult Refusal(DrawCause cause) {
  const DrawError code = cause < DrawCause::Scale ? DrawError::BadTarget : DrawError::BadStyle;
  return {cause == DrawCause::None ? DrawError::Ok : code, static_cast<std::int32_t>(cause)};
}

struct PlacedGlyph {
  std::int32_t x, y;  // The pen, and the line's top. Add the ink's offset, times the scale.
  InkIndex ink;       // Never an empty one.
  Color color;
};

// Layout keeps its coordinates within this, so that adding any ink's scaled extent cannot overflow.
inline constexpr int kMaxCoordinate = 1 << 30;
// No target draws outside this.
inline constexpr Rect kEverywhere{-(1 << 23), -(1 << 23), 1 << 24, 1 << 24};

// The colour of one of a glyph's pixels in text of colour `text`.
constexpr Color Tint(Color pixel, InkKind kind, Color text) {
  return Multiply(pixel, kind == InkKind::Colored ? Color(255, 255, 255, text.a) : text);
}

// Where a target cannot blend, it draws the pixels that have at least this coverage.
inline constexpr std::uint8_t kHardEdge = 128;

struct Transform;

struct GlyphBatch {
  const Font& font;
  const PlacedGlyph* glyphs;  // In drawing order.
  std::size_t count;
  int scale_x, scale_y;
  Rect clip;  // In OnDraw, within the target's visible() and not empty.
  bool is_shadow = false;
  // Only a target that draws with a shader gets other values than these three.
  bool in_64ths = false;    // The glyphs' x and y count 64ths of a pixel. Layout does that for a distance field.
  float outline_width = 0;  // Draw a field's glyphs this many of the font's pixels fatter, as their outline or shadow.
  const Transform* transform = nullptr;  // Acts on the placed glyphs, before they are clipped.

  const PlacedGlyph* begin() const { return glyphs; }
  const PlacedGlyph* end() const { return glyphs + count; }

  // How the glyphs' colours act on an ink of this kind: a shadow darkens coloured glyphs too.
  InkKind Treatment(InkKind kind) const { return is_shadow && kind == InkKind::Colored ? InkKind::Grey : kind; }

  // Where all of a glyph's ink goes, before clipping, if its place is in whole pixels.
  Rect Destination(const PlacedGlyph& glyph) const {
    const Ink& ink = font.ink(glyph.ink);
    return {glyph.x + ink.offset.x * scale_x, glyph.y + ink.offset.y * scale_y, ink.rect.width * scale_x,
            ink.rect.height * scale_y};
  }
};

struct TextRun;

// Use a target from one thread at a time.
class Target {
 public:
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  virtual ~Target() = default;

  // Bracket a frame's text, so that the target locks, uploads or flushes once. Brackets nest, and drawing outside one
  // works too. Every Begin() needs its End(), which returns the first error since the outermost Begin().
  DrawResult Begin() { return Open(Bracket::Frame); }
  DrawResult End();

  // Makes the target's own form of a font now, after which drawing it does not allocate. Without this, that happens
  // on first use.
  DrawResult Prepare(const Font& font) { return Takes(font) ? OnPrepare(font) : DrawResult{DrawError::DistanceField}; }
  // Frees that form. The form of a font that no longer exists is freed when another font is first used.
  void Release(const Font& font) { OnRelease(font); }

  // Draws glyphs that are already placed, within both clip rectangles. This is how one target draws through another.
  DrawResult Draw(const GlyphBatch& batch);

  // Nothing outside the clip rectangle is read or written.
  void SetClip(const Rect& clip);
  void ResetClip() { SetClip(kEverywhere); }

  // The part of the target that is inside the clip rectangle. Some targets know their size only within a bracket.
  // Under a transform, it is a rectangle round all that the transform brings there.
  const Rect& visible() const { return visible_; }

 protected:
  enum class Bracket : std::uint8_t {
    Frame,    // The caller's Begin().
    OneCall,  // Around a call made outside any bracket.
  };

  Target() = default;

  void SetBounds(const Rect& bounds);
  // For a target whose pixels a shader draws. It then gets distance fields, fractions and transforms.
  void UseShader() { has_shader_ = true; }

  // For a target that overrides OnRun.
  void WalkRuns() { walks_runs_ = true; }

  // Runs `work`, which returns a DrawResult, as one call: in the open bracket, or else in one of its own.
  template <class Work>
  DrawResult AsOneCall(Work work) {
    DrawResult result = Open(Bracket::OneCall);
    if (result) result = work();
    if (first_error_) first_error_ = result;
    const DrawResult ended = End();
    return depth_ == 0 ? ended : result;
  }

  // OnDraw and OnEnd are called only after OnBegin has succeeded.
  virtual DrawResult OnBegin(Bracket /*bracket*/) { return {}; }
  virtual DrawResult OnDraw(const GlyphBatch& batch) = 0;
  virtual DrawResult OnEnd() { return {}; }
  virtual DrawResult OnPrepare(const Font& font) = 0;
  virtual void OnRelease(const Font& font) = 0;
  // Is told the part of the target that is inside the clip rectangle, and returns what visible() is to be.
  virtual Rect OnClip(const Rect& shown) { return shown; }

 private:
  friend class DrawCall;

  // The library's own targets can draw the start of a run as they walk it, which is faster than a batch.
  virtual void OnRun(TextRun& /*run*/) {}

  DrawResult Open(Bracket bracket);
  bool Takes(const Font& font) const { return font.info().distance_range == 0 || has_shader_; }

  Rect bounds_ = kEverywhere, clip_ = kEverywhere, visible_ = kEverywhere;
  int depth_ = 0;
  bool has_shader_ = false, walks_runs_ = false;
  DrawResult opened_;       // What OnBegin said for this bracket.
  DrawResult first_error_;  // Of this bracket.
};

// Begin() now, and End() at the end of the scope.
class DrawScope {
 public:
  explicit DrawScope(Target& target) : target_(&target) { target.Begin(); }
  DrawScope(const DrawScope&) = delete;
  DrawScope& operator=(const DrawScope&) = delete;
  ~DrawScope() { End(); }

  // Ends the bracket early, to see its result.
  DrawResult End() {
    if (target_ != nullptr) result_ = std::exchange(target_, nullptr)->End();
    return result_;
  }

 private:
  Target* target_;
  DrawResult result_;
};

}  // namespace fontbake
