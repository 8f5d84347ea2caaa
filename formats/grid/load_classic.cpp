#include "../load_one.hpp"
#include "grid.hpp"

namespace fontbake {
namespace {

Result<Font> ReadBmpGrid(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options) {
  return ReadGrid(source, path, file, DecodeBmp, options);
}

}  // namespace

Result<Font> LoadClassicPair(const std::string& bmp_path, const LoadOptions& options) {
  return LoadWith(ReadBmpGrid, ".bmp", DiskFiles(), bmp_path, options);
}

Result<Font> LoadClassicPairFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  return LoadWith(ReadBmpGrid, ".bmp", MemoryFiles(files, count), options);
}

}  // namespace fontbake
