#include <fontbake/target.hpp>

namespace fontbake {

namespace {

const char* MessageOfCause(DrawCause cause, const char* otherwise) {
  switch (cause) {
    case DrawCause::None: break;
    case DrawCause::NoTarget: return "the target is NULL";
    case DrawCause::OtherKindOfTarget: return "this call is for another kind of target";
    case DrawCause::TargetOption: return "one of the target's options is out of range";
    case DrawCause::NoSurface: return "the surface, or the pointer to its pixels, is null";
    case DrawCause::SurfaceSize: return "the surface's width or height is negative";
    case DrawCause::ShortPitch: return "the pitch is less than one row; give it in bytes, not in pixels";
    case DrawCause::LongPitch: return "the pitch must be under 256 KiB";
    case DrawCause::SurfaceFormat: return "the surface's pixel format is not one that fontbake draws";
    case DrawCause::NoPalette: return "a surface of 8 bits needs a palette or an index; set one on the target";
    case DrawCause::NoUsableEntry: return "the palette is empty, or all of its entries are reserved";
    case DrawCause::NoDirectDrawPalette: return "no palette was found; give a palette or an index in the options";
    case DrawCause::NoDc: return "the DC is null";
    case DrawCause::MirroredDc: return "the DC mirrors or turns; set MM_TEXT and layout 0";
    case DrawCause::NoQuadMemory: return "the quad target lacks an array, a capacity or its draw function";
    case DrawCause::NoOutlineArray: return "an outline width needs the quad target's array `outlines`";
    case DrawCause::PacketMemory: return "the packet memory is null, or not aligned to 16 bytes";
    case DrawCause::NegativePage: return "the first page is negative; the GS's memory may have had no room";
    case DrawCause::PagePastMemory: return "the first page is past 511; give a page of 8192 bytes, not a byte address";
    case DrawCause::NotInitialised: return "Initialise has not succeeded";
    case DrawCause::Scale: return "a scale must be from 1 to 64";
    case DrawCause::Spacing: return "the letter spacing, line spacing or tab width is out of range";
    case DrawCause::ShadowOffset: return "the shadow's offset is out of range";
    case DrawCause::NegativeOutline: return "the outline width is negative";
    case DrawCause::Spans: return "spans are out of order, overlap, or have a null pointer";
    case DrawCause::UnknownChoice: return "an alignment, overflow or direction is not one of its constants";
  }
  return otherwise;
}

}  // namespace

const char* DrawResult::message() const {
  const auto cause = static_cast<DrawCause>(system_code);
  switch (code) {
    case DrawError::Ok: return "no error";
    case DrawError::BadTarget: return MessageOfCause(cause, "the target cannot be drawn on");
    case DrawError::BadStyle: return MessageOfCause(cause, "the style or the box is out of range");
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
