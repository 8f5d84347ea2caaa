// What the C interface's handles are. Each target's C functions are in that target's library.
#pragma once

#include <fontbake/fontbake.h>
#include <fontbake/text.hpp>

struct FontbakeFont {
  fontbake::Font font;
};

struct FontbakeText : fontbake::Text {
  using Text::Text;
};

struct FontbakeTarget {
  enum class Kind : std::uint8_t { Surface, Quads, Gdi, DirectDraw, Ps2 };

  explicit FontbakeTarget(Kind its_kind) : kind(its_kind) {}
  virtual ~FontbakeTarget() = default;

  Kind kind;
  fontbake::Target* target = nullptr;  // Set by the handle that derives from this.
};

namespace fontbake::c {

inline FontbakeStatus StatusOf(DrawResult result) { return static_cast<FontbakeStatus>(result.code); }
inline Color ToColor(FontbakeColor color) { return {color.r, color.g, color.b, color.a}; }

// The handle of one kind of target.
template <FontbakeTarget::Kind kKind, class Concrete>
struct Handle final : FontbakeTarget {
  template <class... Arguments>
  explicit Handle(const Arguments&... arguments) : FontbakeTarget(kKind), concrete(arguments...) {
    target = &concrete;
  }

  // Calls `use(Concrete&)` if the handle is of this kind.
  template <class Use>
  static FontbakeStatus With(FontbakeTarget* handle, Use use) {
    if (handle->kind != kKind) return StatusOf({DrawError::BadTarget});
    use(static_cast<Handle*>(handle)->concrete);
    return 0;
  }

  Concrete concrete;
};

}  // namespace fontbake::c
