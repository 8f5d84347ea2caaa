#pragma once

#include <memory>

#include <hb-ot.h>

namespace fontbake::tool {

struct HbDeleter {
  void operator()(hb_blob_t* blob) const { hb_blob_destroy(blob); }
  void operator()(hb_buffer_t* buffer) const { hb_buffer_destroy(buffer); }
  void operator()(hb_face_t* face) const { hb_face_destroy(face); }
  void operator()(hb_font_t* font) const { hb_font_destroy(font); }
  void operator()(hb_font_funcs_t* funcs) const { hb_font_funcs_destroy(funcs); }
  void operator()(hb_set_t* set) const { hb_set_destroy(set); }
};
template <class T>
using HbHandle = std::unique_ptr<T, HbDeleter>;

}  // namespace fontbake::tool
