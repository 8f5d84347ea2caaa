#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_load_classic_pair(const char* bmp_path, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadClassicPair, bmp_path), error);
}

FontbakeFont* fontbake_load_classic_pair_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadClassicPairFromMemory, files, count), error);
}

FontbakeStatus fontbake_open_classic_pair(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error) {
  return c::OpenWith(LoadClassicPair, LoadClassicPairFromMemory, source, font, error);
}
