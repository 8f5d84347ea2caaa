#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_load_font(const char* path, FontbakeError* error) { return c::ToHandle(LoadFont(path), error); }

FontbakeFont* fontbake_load_font_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error) {
  return c::ToHandle(LoadFontFromMemory(c::ToMemoryFiles(files, count).data(), count), error);
}
