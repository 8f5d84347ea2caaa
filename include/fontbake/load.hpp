// Loading a baked font, from files or from memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include <fontbake/font.hpp>

namespace fontbake {

// Where an image keeps a glyph's coverage.
enum class InkChannel : std::uint8_t { Red, Green, Blue, Alpha, BlackOnWhite };

// Where a grid's advances come from.
enum class WidthSource : std::uint8_t {
  File,   // NAME.dat or NAME.ini beside the image, or `widths_path`. It is an error if there is none.
  Ink,    // No file: measured from each glyph's ink.
  Fixed,  // No file: the cell's width for all.
};

// How a BMFont's pages hold a distance field: in one channel, as the median of three, or with the true one in alpha.
enum class FieldKind : std::uint8_t { Sdf, Msdf, Mtsdf };

// What a file does not record. Whatever is not given is found from the files.
struct LoadOptions {
  std::optional<CodePage> code_page;
  std::optional<CellAlign> align;
  std::optional<InkChannel> channel;
  WidthSource widths = WidthSource::File;
  std::string widths_path;
  std::optional<FieldKind> field;  // Only a BMFont can be a distance field.
};

// A file that is already in memory. The font keeps no pointer to it, unless you call LoadFbfInPlace.
struct MemoryFile {
  const char* name;  // As it would be on disk: files find each other by name, and errors give it.
  const void* data;
  std::size_t size;
};

// Loads a font in any format, with the files beside it that belong to it. Paths are UTF-8.
Result<Font> LoadFont(const std::string& path, const LoadOptions& options = {});

// The same from memory. The main file comes first: {{"hud.bmp", bmp, bmp_size}, {"hud.dat", dat, 256}}.
Result<Font> LoadFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
inline Result<Font> LoadFontFromMemory(std::initializer_list<MemoryFile> files, const LoadOptions& options = {}) {
  return LoadFontFromMemory(files.begin(), files.size(), options);
}

// As above for one format alone: a game that calls only these links no other reader.
Result<Font> LoadClassicPair(const std::string& bmp_path, const LoadOptions& options = {});
Result<Font> LoadClassicPairFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadBmFont(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadBmFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadBff(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadBffFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadFbf(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadFbfFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});

// Loads a .fbf without copying its pixels. The bytes must stay as they are until the font and all its copies are gone.
Result<Font> LoadFbfInPlace(const MemoryFile& file, const LoadOptions& options = {});

}  // namespace fontbake
