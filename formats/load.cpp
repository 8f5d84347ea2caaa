#include "bff/bff.hpp"
#include "bmfont/bmfont.hpp"
#include "fbf/fbf.hpp"
#include "grid/grid.hpp"
#include "names.hpp"
#include "wrong_file.hpp"

namespace fontbake {
namespace {

// Formats are told apart by content. If a file is in no known format, its name picks the reader that reports the error.
Result<Font> LoadAnyFormat(const FileSource& source, const std::string& path, const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> read = source.Read(path, storage);
  if (!read) return read.error();
  const ByteView file = *read;
  if (fbf::Is(file)) return fbf::Read(path, file, std::move(storage), options);
  if (bff::Is(file)) return bff::Read(source, path, file, options);
  if (fnt::FindEncoding(file) || HasSuffix(path, ".fnt") || HasSuffix(path, ".json"))
    return fnt::Read(source, path, file, options);
  if (HasSuffix(path, ".bff")) return bff::Read(source, path, file, options);
  if (HasSuffix(path, ".fbf")) return fbf::Read(path, file, std::move(storage), options);
  Result<Font> grid = ReadGrid(source, path, file, DecodeImage, options);
  if (!grid) return ExplainWrongFile(grid.error(), path, nullptr);
  return grid;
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
