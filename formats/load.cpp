#include <fontbake/load.hpp>

#include "grid.hpp"

namespace fontbake {
namespace {

// Formats are told apart by content. Images come last, since a TGA has no signature.
Result<Font> LoadAnyFormat(const FileSource& source, const std::string& path, const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  return ReadGrid(source, path, *file, DecodePicture, options);
}

}  // namespace

Result<Font> LoadFont(const std::string& path, const LoadOptions& options) {
  return LoadAnyFormat(DiskFiles(), path, options);
}

Result<Font> LoadFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  const MemoryFiles source(files, count);
  return LoadAnyFormat(source, source.main_name(), options);
}

}  // namespace fontbake
