// Apart from load.cpp, so that even a linker that keeps whole object files takes no other reader.
#include <fontbake/load.hpp>

#include "grid.hpp"

namespace fontbake {
namespace {

Result<Font> LoadBmpGrid(const FileSource& source, const std::string& path, const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  return ReadGrid(source, path, *file, DecodeBmp, options);
}

}  // namespace

Result<Font> LoadClassicPair(const std::string& bmp_path, const LoadOptions& options) {
  return LoadBmpGrid(DiskFiles(), bmp_path, options);
}

Result<Font> LoadClassicPairFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  const MemoryFiles source(files, count);
  return LoadBmpGrid(source, source.main_name(), options);
}

}  // namespace fontbake
