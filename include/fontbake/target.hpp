// Target is the base class of every place where text can be drawn. A target receives batches of glyphs with their
// positions. It never sees strings.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <fontbake/font.hpp>

namespace fontbake {

enum class DrawError : std::uint8_t {
  Ok,
  BadTarget,       // The target's surface, memory or options are unusable. The message names the cause.
  BadStyle,        // A value of the style or of the box is out of range. The message names it.
  BadFormat,       // vsnprintf refused the format or its arguments.
  BadBracket,      // End() was called without Begin().
  OutOfMemory,     // There was not enough memory for a long printf result.
  BufferFull,      // The memory that you gave is full, and you set no flush function.
  FontTooLarge,    // The font does not fit a texture, or the video memory that the target may use.
  DistanceField,   // The font is a distance field, which this target cannot draw; see ResolveDistanceField.
  System,          // The graphics system refused a call, or the caller's flush function failed.
  NeedsShaper,     // The text needs shaping, but Style::shaper is null or the text is not UTF-8.
  NeedsQuads,      // A glyph has a Transform, which only QuadTarget can draw.
  OutlineTooWide,  // Style::outline_width is more than the distance field's WidestOutline.
};

// A DrawCause says exactly what is wrong. DrawResult::message() has a sentence for each. Later versions add causes, and
// may renumber them.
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

// Every drawing call returns a DrawResult. It converts to true if the call succeeded.
struct DrawResult {
  DrawError code = DrawError::Ok;
  // For System on Windows, this is the HRESULT. For BadTarget and BadStyle, it is the DrawCause.
  std::int32_t system_code = 0;

  explicit operator bool() const { return code == DrawError::Ok; }
  const char* message() const;
};

// Returns the BadTarget or BadStyle result that has this cause. DrawCause::None gives success.
constexpr DrawResult Refusal(DrawCause cause) {
  const DrawError code = cause < DrawCause::Scale ? DrawError::BadTarget : DrawError::BadStyle;
  return {cause == DrawCause::None ? DrawError::Ok : code, static_cast<std::int32_t>(cause)};
}

struct PlacedGlyph {
  // x is the pen, and y is the top of the line. To get the pixels' position, add the Ink's offset times the scale.
  std::int32_t x, y;
  InkIndex ink;  // This layer is never empty.
  Color color;
};

// Layout keeps its coordinates within this limit, so that adding a scaled glyph's size cannot overflow.
inline constexpr int kMaxCoordinate = 1 << 30;
// No target draws outside this rectangle.
inline constexpr Rect kEverywhere{-(1 << 23), -(1 << 23), 1 << 24, 1 << 24};

// Returns the colour of a glyph's pixel when the text's colour is `text`.
constexpr Color Tint(Color pixel, InkKind kind, Color text) {
  return Multiply(pixel, kind == InkKind::Colored ? Color(255, 255, 255, text.a) : text);
}

// A target that draws hard edges draws the pixels that have at least this coverage.
inline constexpr std::uint8_t kHardEdge = 128;

struct Transform;

struct GlyphBatch {
  const Font& font;
  const PlacedGlyph* glyphs;  // The glyphs are in drawing order.
  std::size_t count;
  int scale_x, scale_y;
  Rect clip;  // In OnDraw, this is inside the target's visible() and is not empty.
  bool is_shadow = false;
  // The next three members keep their defaults, unless the target draws with a shader.

  // If this is set, the glyphs' x and y are in 64ths of a pixel. Layout sets it for a distance field.
  bool in_64ths = false;
  // A distance field's glyphs grow by this many of the font's pixels, to make their outline or shadow.
  float outline_width = 0;
  const Transform* transform = nullptr;  // This applies to the placed glyphs, before they are clipped.

  const PlacedGlyph* begin() const { return glyphs; }
  const PlacedGlyph* end() const { return glyphs + count; }

  // Returns how this batch's colours apply to a layer of this kind. A shadow also darkens coloured glyphs.
  InkKind Treatment(InkKind kind) const { return is_shadow && kind == InkKind::Colored ? InkKind::Grey : kind; }

  // Returns the rectangle that a glyph covers before clipping. The glyph's position must be in whole pixels.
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

  // Put a frame's text between Begin() and End(), so that the target locks, uploads or flushes only once. Such a pair
  // of calls is called a bracket. Brackets can nest, and you can also draw without one. Every Begin() needs an End(),
  // which returns the first error since the outermost Begin().
  DrawResult Begin() { return Open(Bracket::Frame); }
  DrawResult End();

  // Converts a font's glyphs for this target now, instead of when they are first drawn. After this, drawing the font
  // does not allocate.
  DrawResult Prepare(const Font& font) { return Takes(font) ? OnPrepare(font) : DrawResult{DrawError::DistanceField}; }
  // Frees what the target keeps for a font. If you destroy a font without calling this, the target frees that memory
  // when it next meets a new font.
  void Release(const Font& font) { OnRelease(font); }

  // Draws glyphs that already have positions. Both the batch's and the target's clip rectangles apply. One target uses
  // this to draw through another.
  DrawResult Draw(const GlyphBatch& batch);

  // Keeps all drawing inside a rectangle. No pixel outside it is read or written.
  void SetClip(const Rect& clip);
  void ResetClip() { SetClip(kEverywhere); }

  // Returns the part of the target that is inside the clip rectangle. Some targets know their size only between Begin()
  // and End(). With a transform, the result is in the text's coordinates, and contains everything that the transform
  // makes visible.
  const Rect& visible() const { return visible_; }

 protected:
  enum class Bracket : std::uint8_t {
    Frame,    // The caller has called Begin().
    OneCall,  // The target opens this bracket itself, for one call without Begin().
  };

  Target() = default;

  void SetBounds(const Rect& bounds);
  // Call this if a shader draws the target's pixels. The target then also gets distance fields, fractional positions
  // and transforms.
  void UseShader() { has_shader_ = true; }

  // A target that overrides OnRun must call this, or OnRun is not used.
  void WalkRuns() { walks_runs_ = true; }

  // Runs `work`, which returns a DrawResult, as one drawing call. If no bracket is open, it opens one for the call.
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
  // Receives the part of the target that is inside the clip rectangle, and returns the new value of visible().
  virtual Rect OnClip(const Rect& shown) { return shown; }

 private:
  friend class DrawCall;

  // The library's own targets override this to lay out and draw plain text in one loop, which is faster than a batch.
  // They may draw only the start of the run.
  virtual void OnRun(TextRun& /*run*/) {}

  DrawResult Open(Bracket bracket);
  bool Takes(const Font& font) const { return font.info().distance_range == 0 || has_shader_; }

  Rect bounds_ = kEverywhere, clip_ = kEverywhere, visible_ = kEverywhere;
  int depth_ = 0;
  bool has_shader_ = false, walks_runs_ = false;
  DrawResult opened_;       // OnBegin returned this for the current bracket.
  DrawResult first_error_;  // This is the first error of the current bracket.
};

// A DrawScope calls Begin() when it is made, and End() when it is destroyed.
class DrawScope {
 public:
  explicit DrawScope(Target& target) : target_(&target) { target.Begin(); }
  DrawScope(const DrawScope&) = delete;
  DrawScope& operator=(const DrawScope&) = delete;
  ~DrawScope() { End(); }

  // Calls End() early, so that you can see its result.
  DrawResult End() {
    if (target_ != nullptr) result_ = std::exchange(target_, nullptr)->End();
    return result_;
  }

 private:
  Target* target_;
  DrawResult result_;
};

}  // namespace fontbake
