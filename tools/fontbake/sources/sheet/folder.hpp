// A font can be a folder with one picture for each glyph.
#pragma once

#include <string>
#include <vector>

#include "sources/sheet/sheet.hpp"

namespace fontbake::tool {

// Returns the paths of the folder's pictures, sorted. It is empty if the folder cannot be read.
std::vector<std::string> PicturesIn(const std::string& folder);

// Each picture is named after its character, as "A.png" or "U+0041.png", and is read as one cell of a sheet. The set's
// files are the folder and those pictures.
GlyphSet ReadGlyphFolder(const std::string& folder, const SheetOptions& options, Report& report);

// Returns a name for this character's picture that is safe on Windows and macOS: "A.png", but "U+0061.png".
std::string PictureNameOf(char32_t c);

}  // namespace fontbake::tool
