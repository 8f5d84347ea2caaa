// These functions convert transforms between C and C++, for layouts and for the quad target.
#pragma once

#include <fontbake/fontbake.h>
#include <fontbake/transform.hpp>

namespace fontbake::c {

inline Transform ToTransform(const FontbakeTransform& t) { return {t.xx, t.xy, t.dx, t.yx, t.yy, t.dy}; }
inline FontbakeTransform ToC(const Transform& t) { return {t.xx, t.xy, t.dx, t.yx, t.yy, t.dy}; }

}  // namespace fontbake::c
