// Each format has its load calls beside its reader, so that a game links only the readers that it asks for.
#pragma once

#include "file_source.hpp"
#include "wrong_file.hpp"

namespace fontbake {

// `file` is the content of `path`.
using FontReader = Result<Font> (*)(const FileSource& source, const std::string& path, ByteView file,
                                    const LoadOptions& options);

// `suffix` is the format's usual extension, such as ".fnt". A failure with another extension gets advice.
inline Result<Font> LoadWith(FontReader read, const char* suffix, const FileSource& source, const std::string& path,
                             const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  Result<Font> font = read(source, path, *file, options);
  if (!font) return ExplainWrongFile(font.error(), path, suffix);
  return font;
}

inline Result<Font> LoadWith(FontReader read, const char* suffix, const MemoryFiles& source,
                             const LoadOptions& options) {
  return LoadWith(read, suffix, source, source.main_name(), options);
}

}  // namespace fontbake
