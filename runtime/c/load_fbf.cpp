#include "load.hpp"

using namespace fontbake;

namespace {

Result<Font> LoadFirstInPlace(const MemoryFile* files, std::size_t /*count*/, const LoadOptions& options) {
  return LoadFbfInPlace(*files, options);
}

}  // namespace

FontbakeFont* fontbake_load_fbf(const char* path, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadFbf, path), error);
}

FontbakeFont* fontbake_load_fbf_in_place(const FontbakeFile* file, FontbakeError* error) {
  return c::ToHandle(c::LoadWith(LoadFirstInPlace, file, 1), error);
}

FontbakeStatus fontbake_open_fbf(const FontbakeSource* source, FontbakeFont** font, FontbakeError* error) {
  const bool is_in_place = source != nullptr && source->in_place != 0;
  return c::OpenWith(LoadFbf, is_in_place ? LoadFirstInPlace : LoadFbfFromMemory, source, font, error);
}
