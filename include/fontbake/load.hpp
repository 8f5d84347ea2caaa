// These functions load a baked font, from files or from memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include <fontbake/font.hpp>

namespace fontbake {

// This says which channel of an image holds the glyphs.
enum class InkChannel : std::uint8_t { Red, Green, Blue, Alpha, BlackOnWhite };

// This says where a grid's advances come from.
enum class WidthSource : std::uint8_t {
  File,  // They are read from `widths_path`, or from NAME.dat or NAME.ini beside the image. A missing file is an error.
  Ink,   // They are measured from each glyph's pixels. No file is needed.
  Fixed,  // Every advance is the cell's width. No file is needed.
};

// This says how a BMFont's pages hold a distance field. Sdf has the distance in one channel. Msdf has it as the median
// of three channels. Mtsdf is an Msdf that also has the true distance in alpha.
enum class FieldKind : std::uint8_t { Sdf, Msdf, Mtsdf };

// LoadOptions gives facts that a file does not record. The loader works out any that you leave unset.
struct LoadOptions {
  std::optional<CodePage> code_page;
  std::optional<CellAlign> align;
  std::optional<InkChannel> channel;
  WidthSource widths = WidthSource::File;
  std::string widths_path;
  std::optional<FieldKind> field;  // Only a BMFont can be a distance field.
};

// A MemoryFile is a file that is already in memory. The font keeps no pointer to it, unless you call LoadFbfInPlace.
struct MemoryFile {
  // This is the name that the file has on disk. A font's files find each other by name, and errors show it.
  const char* name;
  const void* data;
  std::size_t size;
};

// Loads a font in any format. It also reads the font's other files, such as its pages. Paths are UTF-8.
Result<Font> LoadFont(const std::string& path, const LoadOptions& options = {});

// These load a font in any format from memory. Put the main file first, such as a grid's image before its widths.
Result<Font> LoadFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
inline Result<Font> LoadFontFromMemory(std::initializer_list<MemoryFile> files, const LoadOptions& options = {}) {
  return LoadFontFromMemory(files.begin(), files.size(), options);
}

// Each of these loads only one format. A game that calls one of them links no other reader, so it is smaller. A classic
// pair is a BMP grid and its file of widths.
Result<Font> LoadClassicPair(const std::string& bmp_path, const LoadOptions& options = {});
Result<Font> LoadClassicPairFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadBmFont(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadBmFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadBff(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadBffFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});
Result<Font> LoadFbf(const std::string& path, const LoadOptions& options = {});
Result<Font> LoadFbfFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options = {});

// Loads a .fbf without copying its pixels. Keep the bytes unchanged until the font and all its copies are destroyed.
Result<Font> LoadFbfInPlace(const MemoryFile& file, const LoadOptions& options = {});

}  // namespace fontbake
