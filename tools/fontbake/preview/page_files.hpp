// A preview shows a BMFont's pages as its files have them.
#pragma once

#include <span>

#include <fontbake/load.hpp>

namespace fontbake::tool {

// The reader splits each page of a BMFont with an outline into layers, which look broken on their own. This function
// gives such a font one page for each image file, which is only good for showing. Any other font is returned as it is.
// The font was read from `files`, whose first is the main file.
Font WithPagesOfFiles(const Font& font, std::span<const MemoryFile> files);

// Reads the font's files from the disk again, and gives the font one page for each picture if the reader split them.
Font WithPagesOfFiles(const Font& font);

bool IsBmFont(FileFormat format);

}  // namespace fontbake::tool
