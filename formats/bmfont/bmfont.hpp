// Reading a BMFont in any of its encodings, with its pages.
#pragma once

#include <optional>

#include <fontbake/load.hpp>

#include "../file_source.hpp"
#include "descriptor.hpp"

namespace fontbake::fnt {

// By content; nothing if it is none of the four.
std::optional<FileFormat> FindEncoding(ByteView file);

// Takes what is in no encoding for text, which then says what is wrong with it.
Result<Descriptor> Parse(ByteView file);

// `file` is the content of `path`.
Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options);

}  // namespace fontbake::fnt
