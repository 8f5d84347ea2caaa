#include "load.hpp"

using namespace fontbake;

FontbakeStatus fontbake_open_bff(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error) {
  return c::OpenWith(LoadBff, LoadBffFromMemory, source, font, error);
}
