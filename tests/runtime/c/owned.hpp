// These helpers free C's handles at the end of a scope, and compare C's results with those of C++.
#pragma once

#include <memory>

#include "runtime/c/handles.hpp"
#include "tests/runtime/c/game.h"
#include "tests/support/pixels.hpp"

namespace fontbake::test {

struct FreeHandle {
  void operator()(FontbakeFont* it) const { fontbake_free_font(it); }
  void operator()(FontbakeTarget* it) const { fontbake_free_target(it); }
  void operator()(FontbakeText* it) const { fontbake_free_text(it); }
  void operator()(FontbakeMarkup* it) const { fontbake_free_markup(it); }
  void operator()(FontbakeLayout* it) const { fontbake_free_layout(it); }
};

template <class Handle>
std::unique_ptr<Handle, FreeHandle> Own(Handle* handle) {
  REQUIRE(handle != nullptr);
  return std::unique_ptr<Handle, FreeHandle>(handle);
}

struct TwinScreens {
  void CheckAlike() const {
    CHECK(from_c.bytes == from_cpp.bytes);
    CHECK(LargestDifference(from_c, Pixels(from_c.size, from_c.format)) > 0);
  }

  Pixels from_c{{140, 100}, PixelFormat::Xrgb8888}, from_cpp = from_c;
  std::unique_ptr<FontbakeTarget, FreeHandle> c_target =
      Own(fontbake_surface_target(from_c.bytes.data(), 140, 100, from_c.pitch(), FONTBAKE_XRGB8888));
  SurfaceTarget cpp_target{from_cpp.surface()};
};

inline bool operator==(const FontbakeRect& a, const Rect& b) { return Rect{a.x, a.y, a.width, a.height} == b; }

}  // namespace fontbake::test
