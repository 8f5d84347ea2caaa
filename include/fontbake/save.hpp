// The writers (fontbake::writers), which a game never links. They make bytes; the caller puts them on disk.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <fontbake/font.hpp>
#include <fontbake/layers.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

enum class ImageFormat : std::uint8_t { Bmp, Png, Tga };
enum class BmpDepth : std::uint8_t { Bits8 = 8, Bits24 = 24, Bits32 = 32 };
enum class WidthFormat : std::uint8_t { Byte, Word, Ini };

// Bottom-up. Indexed and Grey are written with 8 bits a pixel, Rgb with 24, and the kinds with alpha with 32.
Bytes EncodeBmp(const StoredImage& picture);
Result<Bytes> EncodePng(const StoredImage& picture);
Result<Bytes> EncodeTga(const StoredImage& picture);

// A .fbf, which holds all of a font. The same font gives the same bytes.
Result<Bytes> EncodeFbf(const Font& font);

struct OutputFile {
  std::string name;  // Without a folder.
  Bytes bytes;
};

struct GridFileOptions {
  ImageFormat image = ImageFormat::Bmp;  // BMP has red as alpha; PNG and TGA are white with real alpha.
  BmpDepth depth = BmpDepth::Bits8;
  WidthFormat widths = WidthFormat::Byte;
  bool white_ink = false;  // For a BMP of 8 bits, in place of red.
};

// The files of a font that has info().grid and one page of 16 x 16 cells: first the image, named `image_name`, then
// the .dat and the .ini with its stem, as far as the options and the code page call for them.
Result<std::vector<OutputFile>> EncodeGrid(const Font& font, const std::string& image_name,
                                           const GridFileOptions& options = {});

// CBFG's .bff, of a font that has a left-aligned info().grid.
Result<Bytes> EncodeBff(const Font& font);

enum class FntEncoding : std::uint8_t { Text, Xml, Binary, Json, Atlas };  // The last is msdf-atlas-gen's JSON.

struct BmFontFileOptions {
  FntEncoding encoding = FntEncoding::Text;
  ImageFormat image = ImageFormat::Png;
  // Calls `work` for each index below `count`, perhaps on several threads. Without it, pages are encoded in turn.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> for_each;
};

// First the .fnt, named `fnt_name`, then its pages, named STEM_0.png and so on. If the font has layers, or pages of
// several sizes or kinds, its glyphs are flattened and set out in rows on new pages.
Result<std::vector<OutputFile>> EncodeBmFont(const Font& font, const std::string& fnt_name,
                                             const BmFontFileOptions& options = {});

// The names that EncodeBmFont gives to `count` pages.
std::vector<std::string> NameBmFontPages(const std::string& fnt_name, std::size_t count,
                                         const BmFontFileOptions& options);

// The binary encoding has numbers only for Windows' own character sets.
bool BinaryFntRecords(CodePage code_page);

// The page files that a .fnt in any encoding names, as it spells them.
Result<std::vector<std::string>> ListBmFontPages(ByteView file);

}  // namespace fontbake
