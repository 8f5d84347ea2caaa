#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_load_fbf(const char* path, FontbakeError* error) { return c::ToHandle(LoadFbf(path), error); }

FontbakeFont* fontbake_load_fbf_in_place(const FontbakeFile* file, FontbakeError* error) {
  return c::ToHandle(LoadFbfInPlace({file->name, file->data, file->size}), error);
}
