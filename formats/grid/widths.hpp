// The files beside a grid's image: NAME.dat and NAME.ini.
#pragma once

#include <optional>
#include <string>

#include <fontbake/stored_image.hpp>

#include "../file_source.hpp"
#include "cells.hpp"

namespace fontbake {

inline constexpr int kNoWidth = -1;  // For a byte that an INI does not list.

// What an image does not record.
struct GridNotes {
  std::optional<Widths> widths;
  std::optional<CodePage> code_page;
  std::optional<CellAlign> align;
};

// Neither names the file in its errors. An INI about something else gives empty notes.
Result<GridNotes> DecodeDat(ByteView file);
Result<GridNotes> DecodeIni(ByteView file);

// Each width must fit `bytes_each`, which is 1 or 2.
Bytes EncodeDat(const Widths& widths, int bytes_each);
Bytes EncodeIni(const GridNotes& notes);

// `files` holds the image's path, and gets those of the files that are used. The notes have widths if, and only if,
// the options ask for a file's.
Result<GridNotes> FindGridNotes(const FileSource& source, const LoadOptions& options, std::vector<std::string>& files);

}  // namespace fontbake
