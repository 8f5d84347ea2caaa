// These functions read and write the files beside a grid's image: NAME.dat and NAME.ini.
#pragma once

#include <optional>
#include <string>

#include <fontbake/stored_image.hpp>

#include "../file_source.hpp"
#include "cells.hpp"

namespace fontbake {

inline constexpr int kNoWidth = -1;  // A byte that an INI does not list has this width.

// GridNotes are the facts about a grid that its image does not record.
struct GridNotes {
  std::optional<Widths> widths;
  std::optional<CodePage> code_page;
  std::optional<CellAlign> align;
};

// These decoders do not name the file in their errors. An INI about something else gives empty notes.
Result<GridNotes> DecodeDat(ByteView file);
Result<GridNotes> DecodeIni(ByteView file);

// Each width must fit `bytes_each`, which is 1 or 2.
Bytes EncodeDat(const Widths& widths, int bytes_each);
Bytes EncodeIni(const GridNotes& notes);

// Finds and reads the files beside a grid's image. `files` must hold the image's path, and the paths of the files that
// are used are added to it. The notes have widths only if the options ask for widths from a file.
Result<GridNotes> FindGridNotes(const FileSource& source, const LoadOptions& options, std::vector<std::string>& files);

}  // namespace fontbake
