// These functions encode fonts and images as files (fontbake::writers). A game does not need them. They return bytes,
// and the caller writes those to disk.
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

// These encode an image. A BMP is stored bottom-up. It has 8 bits a pixel for Indexed and Grey, 24 for Rgb, and 32 for
// the kinds with alpha.
Bytes EncodeBmp(const StoredImage& picture);
Result<Bytes> EncodePng(const StoredImage& picture);
Result<Bytes> EncodeTga(const StoredImage& picture);

// Encodes a font as a .fbf, which can hold every part of a font. The same font always gives the same bytes.
Result<Bytes> EncodeFbf(const Font& font);

struct OutputFile {
  std::string name;  // The name has no folder.
  Bytes bytes;
};

struct GridFileOptions {
  // A BMP stores coverage in its red channel. A PNG or a TGA is white, with an alpha channel.
  ImageFormat image = ImageFormat::Bmp;
  BmpDepth depth = BmpDepth::Bits8;
  WidthFormat widths = WidthFormat::Byte;
  bool white_ink = false;  // This makes the glyphs of an 8-bit BMP white instead of red.
};

// Encodes a grid font, which must have info().grid and one page of 16 x 16 cells. The first file is the image, named
// `image_name`. A .dat and an .ini with the same stem follow, if the options or the code page need them.
Result<std::vector<OutputFile>> EncodeGrid(const Font& font, const std::string& image_name,
                                           const GridFileOptions& options = {});

// Encodes a font as a .bff, the format of Codehead's Bitmap Font Generator. The font must be a left-aligned grid.
Result<Bytes> EncodeBff(const Font& font);

enum class FntEncoding : std::uint8_t { Text, Xml, Binary, Json, Atlas };  // Atlas is msdf-atlas-gen's JSON.

struct BmFontFileOptions {
  FntEncoding encoding = FntEncoding::Text;
  ImageFormat image = ImageFormat::Png;
  // This function must call `work` for each index below `count`, and may use several threads. If it is empty, the pages
  // are encoded one after another.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> for_each;
};

// Encodes a font as a BMFont. The first file is the .fnt, named `fnt_name`. Its pages follow, from STEM_0.png on.
// A BMFont has one bitmap for each glyph, and all its pages have the same size and kind. If the font differs from that,
// its layers are merged, and its glyphs are put in rows on new pages.
Result<std::vector<OutputFile>> EncodeBmFont(const Font& font, const std::string& fnt_name,
                                             const BmFontFileOptions& options = {});

// Returns the names that EncodeBmFont gives to `count` pages.
std::vector<std::string> NameBmFontPages(const std::string& fnt_name, std::size_t count,
                                         const BmFontFileOptions& options);

// Returns whether a binary .fnt can record this code page. That encoding has numbers only for Windows' own character
// sets.
bool BinaryFntRecords(CodePage code_page);

// Returns the names of a .fnt's page files, exactly as the .fnt spells them. The .fnt may be in any encoding.
Result<std::vector<std::string>> ListBmFontPages(ByteView file);

}  // namespace fontbake
