#include "bff/bff.hpp"
#include "bmfont/bmfont.hpp"
#include "grid/grid.hpp"
#include "load_one.hpp"
#include "names.hpp"

namespace fontbake {
namespace {

// Formats are told apart by content. The name only chooses who says what is wrong with a file that is in none.
Result<Font> ReadAnyFormat(const FileSource& source, const std::string& path, ByteView file,
                           const LoadOptions& options) {
  if (bff::Is(file)) return bff::Read(source, path, file, options);
  if (fnt::FindEncoding(file) || HasSuffix(path, ".fnt")) return fnt::Read(source, path, file, options);
  if (HasSuffix(path, ".bff")) return bff::Read(source, path, file, options);
  return ReadGrid(source, path, file, DecodeImage, options);
}

}  // namespace

Result<Font> LoadFont(const std::string& path, const LoadOptions& options) {
  return LoadWith(ReadAnyFormat, DiskFiles(), path, options);
}

Result<Font> LoadFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  return LoadWith(ReadAnyFormat, MemoryFiles(files, count), options);
}

}  // namespace fontbake
