#include "load.hpp"

using namespace fontbake;

FontbakeFont* fontbake_load_classic_pair(const char* bmp_path, FontbakeError* error) {
  return c::ToHandle(LoadClassicPair(bmp_path), error);
}

FontbakeFont* fontbake_load_classic_pair_from_memory(const FontbakeFile* files, size_t count, FontbakeError* error) {
  return c::ToHandle(LoadClassicPairFromMemory(c::ToMemoryFiles(files, count).data(), count), error);
}
