#include <fontbake/target.hpp>

namespace fontbake {

const char* DrawResult::message() const {
  switch (code) {
    case DrawError::Ok: return "no error";
    case DrawError::BadTarget:
      return "the target's surface, pitch, format, palette or DC is missing or unusable (a DC must not mirror or "
             "turn), "
             "or an outline needs QuadBuffer::outlines";
    case DrawError::BadStyle:
      return "a scale, a spacing or a shadow is out of range, an outline is negative, or spans are out of order";
    case DrawError::OutlineTooWide:
      return "outline_width is over the font's limit of range / 2 - 1 (3 by default); bake with a larger --sdf-range";
    case DrawError::DistanceField:
      return "the font is a distance field: draw it as quads, or pass it through ResolveDistanceField";
    case DrawError::NeedsShaper:
      return "this text needs shaping: build with FONTBAKE_SHAPING, set Style::shaper, and pass the text as UTF-8";
    case DrawError::NeedsQuads: return "only QuadTarget can draw a glyph that has a transform";
    case DrawError::BadFormat: return "vsnprintf refused the format or its arguments";
    case DrawError::BadBracket: return "End() was called without Begin()";
    case DrawError::BufferFull: return "the target's buffer is full";
    case DrawError::FontTooLarge: return "the font does not fit the target's texture or memory";
    case DrawError::System: return "the graphics system or the game's flush function reported a failure";
    case DrawError::OutOfMemory: return "there is no memory for the formatted text";
  }
  return "unknown error";
}

DrawResult Target::Open(Bracket bracket) {
  if (depth_++ == 0) first_error_ = opened_ = OnBegin(bracket);
  return opened_;
}

DrawResult Target::End() {
  if (depth_ == 0) return {DrawError::BadBracket};
  if (--depth_ == 0 && opened_) {
    const DrawResult ended = OnEnd();
    if (first_error_) first_error_ = ended;
  }
  return first_error_;
}

DrawResult Target::Draw(const GlyphBatch& batch) {
  return AsOneCall([&] {
    if (!Takes(batch.font)) return DrawResult{DrawError::DistanceField};
    if (!has_shader_ && (batch.in_64ths || batch.transform != nullptr)) return DrawResult{DrawError::NeedsQuads};
    GlyphBatch clipped = batch;
    clipped.clip = Intersect(batch.clip, visible_);
    return batch.count == 0 || clipped.clip.empty() ? DrawResult{} : OnDraw(clipped);
  });
}

void Target::SetClip(const Rect& clip) {
  clip_ = Intersect(clip, kEverywhere);
  visible_ = OnClip(Intersect(bounds_, clip_));
}

void Target::SetBounds(const Rect& bounds) {
  bounds_ = bounds;
  visible_ = OnClip(Intersect(bounds_, clip_));
}

}  // namespace fontbake
