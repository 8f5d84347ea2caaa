// The C interface's load calls share this code. They are in separate files, so that a game links only the readers that
// it uses.
#pragma once

#include "handles.hpp"

namespace fontbake::c {

using FileLoader = Result<Font> (*)(const std::string& path, const LoadOptions& options);
using MemoryLoader = Result<Font> (*)(const MemoryFile* files, std::size_t count, const LoadOptions& options);

Error NullArgument(const char* what);
void CopyMessage(const Error& from, FontbakeError* to);
FontbakeFont* ToHandle(const Result<Font>& font, FontbakeError* error);

Result<Font> LoadWith(FileLoader load, const char* path, const LoadOptions& options = {});
Result<Font> LoadWith(MemoryLoader load, const FontbakeFile* files, std::size_t count, const LoadOptions& options = {});

FontbakeStatus OpenWith(FileLoader from_file, MemoryLoader from_memory, const FontbakeSource* source,
                        FontbakeFont** font, FontbakeError* error);

}  // namespace fontbake::c
