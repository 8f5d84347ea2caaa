// This file defines the C interface's handles, and the conversions that its files share. Each topic has its own file,
// and each target's calls are in that target's library. So a game links only what it calls.
#pragma once

#include <fontbake/fontbake.h>
#include <fontbake/text.hpp>

namespace fontbake::c {

// A NoTarget is used when the C caller gave no target, or gave options that are not valid.
class NoTarget final : public Target {
  DrawResult OnBegin(Bracket /*bracket*/) override { return Refusal(DrawCause::TargetOption); }
  DrawResult OnDraw(const GlyphBatch& /*batch*/) override { return Refusal(DrawCause::TargetOption); }
  DrawResult OnPrepare(const Font& /*font*/) override { return Refusal(DrawCause::TargetOption); }
  void OnRelease(const Font& /*font*/) override {}
};

}  // namespace fontbake::c

// A pointer to a FontbakeFont is also a pointer to its Font, which lets C and C++ share arrays of font spans.
struct FontbakeFont {
  fontbake::Font font;
};

struct FontbakeTarget {
  enum class Kind : std::uint8_t { Unusable, Surface, Quads, Gdi, DirectDraw, Ps2 };

  explicit FontbakeTarget(Kind its_kind) : kind(its_kind) {}
  virtual ~FontbakeTarget() = default;

  // Returns the result's status, and keeps the details for fontbake_explain and fontbake_system_code.
  FontbakeStatus Report(fontbake::DrawResult result) {
    if (result.code == fontbake::DrawError::System) system_code = result.system_code;
    if (!result) last_failure = result;
    return static_cast<FontbakeStatus>(result.code);
  }

  Kind kind;
  fontbake::Target* target = nullptr;  // The handle that derives from this struct sets the pointer.
  std::int32_t system_code = 0;
  fontbake::DrawResult last_failure;
};

namespace fontbake::c {

inline FontbakeStatus Refuse(FontbakeTarget* handle, DrawCause cause) {
  return handle != nullptr ? handle->Report(Refusal(cause)) : FONTBAKE_BAD_TARGET;
}

template <FontbakeTarget::Kind kKind, class Concrete>
struct Handle : FontbakeTarget {
  template <class... Arguments>
  explicit Handle(const Arguments&... arguments) : FontbakeTarget(kKind), concrete(arguments...) {
    target = &concrete;
  }

  // Returns null unless the handle is of this kind.
  static Concrete* Of(FontbakeTarget* handle) {
    return handle != nullptr && handle->kind == kKind ? &static_cast<Handle*>(handle)->concrete : nullptr;
  }

  // Calls `use(Concrete&)` if the handle is of this kind and the other arguments are good.
  template <class Use>
  static FontbakeStatus With(FontbakeTarget* handle, Use use, bool are_arguments_good = true) {
    Concrete* const found = Of(handle);
    if (found == nullptr) return Refuse(handle, DrawCause::OtherKindOfTarget);
    if (!are_arguments_good) return FONTBAKE_BAD_ARGUMENT;
    use(*found);
    return FONTBAKE_OK;
  }

  Concrete concrete;
};

using UnusableHandle = Handle<FontbakeTarget::Kind::Unusable, NoTarget>;

constexpr bool IsUpTo(int value, int last) { return value >= 0 && value <= last; }
constexpr bool IsArray(const void* first, std::size_t count) { return first != nullptr || count == 0; }

// The string must pass IsArray.
inline std::string_view ToString(const char* string, std::size_t length) {
  return length == FONTBAKE_TERMINATED ? string : std::string_view(string != nullptr ? string : "", length);
}

inline Color ToColor(FontbakeColor color) { return {color.r, color.g, color.b, color.a}; }
inline Rect ToRect(FontbakeRect rect) { return {rect.x, rect.y, rect.width, rect.height}; }
inline FontbakeColor ToC(Color color) { return {color.r, color.g, color.b, color.a}; }
inline FontbakePoint ToC(Point point) { return {point.x, point.y}; }
inline FontbakeSize ToC(Size size) { return {size.width, size.height}; }
inline FontbakeRect ToC(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

// Fails as a drawing call does, so that fontbake_end reports the error too. The text may be null.
FontbakeStatus RefuseToDraw(FontbakeText* text, FontbakeStatus status);

}  // namespace fontbake::c

// Arrays of some C structs are used as arrays of their C++ twins, so each field must lie at the same place in both.
#define FONTBAKE_ASSERT_TWINS(C, Cpp, field) \
  static_assert(sizeof(C) == sizeof(Cpp) && offsetof(C, field) == offsetof(Cpp, field))

struct FontbakeText {
  FontbakeText(const fontbake::Font& font, FontbakeTarget* its_target)
      : target(its_target != nullptr ? *its_target : no_target), text(font, *target.target) {}

  fontbake::c::UnusableHandle no_target;
  FontbakeTarget& target;
  fontbake::Text text;
};
