// This gives a BMFont's pages as its files have them.
#pragma once

#include <span>

#include <fontbake/load.hpp>

namespace fontbake::tool {

// The reader splits each page of a BMFont that has an outline into layers, which look broken on their own. This gives
// such a font one page for each picture, only to be shown. Any other font is returned as it is. `files` is what the
// font was read from, with the main file first.
Font WithPagesOfFiles(const Font& font, std::span<const MemoryFile> files);

// Reads the font's files from the disk again, and gives the font one page for each picture if the reader split them.
Font WithPagesOfFiles(const Font& font);

bool IsBmFont(FileFormat format);

}  // namespace fontbake::tool
