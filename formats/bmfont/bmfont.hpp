// These functions read a BMFont in any of its encodings, with its pages.
#pragma once

#include <optional>

#include <fontbake/load.hpp>

#include "../file_source.hpp"
#include "descriptor.hpp"

namespace fontbake::fnt {

// Finds the encoding from the file's content. Returns nothing if the file is in none of the four.
std::optional<FileFormat> FindEncoding(ByteView file);

// A file in no known encoding goes to the text parser, which then says what is wrong with it.
Result<Descriptor> Parse(ByteView file);

// `file` is the content of `path`.
Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options);

}  // namespace fontbake::fnt
