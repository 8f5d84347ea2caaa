#include "load.hpp"

using namespace fontbake;

FontbakeStatus fontbake_open_bmfont(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error) {
  return c::OpenWith(LoadBmFont, LoadBmFontFromMemory, source, font, error);
}
