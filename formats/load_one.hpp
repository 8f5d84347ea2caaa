// Each format has its load calls beside its reader, so that a game links only the readers that it asks for.
#pragma once

#include "file_source.hpp"

namespace fontbake {

// `file` is the content of `path`.
using FontReader = Result<Font> (*)(const FileSource& source, const std::string& path, ByteView file,
                                    const LoadOptions& options);

inline Result<Font> LoadWith(FontReader read, const FileSource& source, const std::string& path,
                             const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  return read(source, path, *file, options);
}

inline Result<Font> LoadWith(FontReader read, const MemoryFiles& source, const LoadOptions& options) {
  return LoadWith(read, source, source.main_name(), options);
}

}  // namespace fontbake
