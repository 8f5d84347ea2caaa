#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_load_font(const char* path, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadFont, path), error);
}

FontbakeFont* fontbake_load_font_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadFontFromMemory, files, count), error);
}

FontbakeStatus fontbake_open_font(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error) {
  return c::OpenWith(LoadFont, LoadFontFromMemory, source, font, error);
}
