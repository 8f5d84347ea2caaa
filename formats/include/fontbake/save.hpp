// The writers (fontbake::writers), which a game never links. They make bytes; the caller puts them on disk.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <fontbake/font.hpp>
#include <fontbake/picture.hpp>

namespace fontbake {

enum class ImageFormat : std::uint8_t { Bmp, Png, Tga };
enum class BmpDepth : std::uint8_t { Bits8 = 8, Bits24 = 24, Bits32 = 32 };
enum class WidthFormat : std::uint8_t { Byte, Word, Ini };

// Bottom-up. Indexed and Grey are written with 8 bits a pixel, Rgb with 24, and the kinds with alpha with 32.
Bytes EncodeBmp(const Picture& picture);
Result<Bytes> EncodePng(const Picture& picture);
Result<Bytes> EncodeTga(const Picture& picture);

struct OutputFile {
  std::string name;  // Without a folder.
  Bytes bytes;
};

struct GridFileOptions {
  ImageFormat image = ImageFormat::Bmp;  // BMP has red as alpha; PNG and TGA are white with real alpha.
  BmpDepth depth = BmpDepth::Bits8;
  WidthFormat widths = WidthFormat::Byte;
};

// The files of a font that has info().grid and one page of 16 x 16 cells: first the image, named `image_name`, then
// the .dat and the .ini with its stem, as far as the options and the code page call for them.
Result<std::vector<OutputFile>> EncodeGrid(const Font& font, const std::string& image_name,
                                           const GridFileOptions& options = {});

}  // namespace fontbake
