// `bake` and `convert` share these options for their output.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <fontbake/save.hpp>

#include "arrange/packed.hpp"
#include "files/depfile.hpp"
#include "files/folder_listings.hpp"
#include "files/formats.hpp"
#include "files/ownership.hpp"

namespace fontbake::tool {

// Returns nothing unless the extension is .bmp, .png or .tga.
std::optional<ImageFormat> ImageFormatOf(std::string_view path);

struct OutputOptions {
  std::string path;
  std::string header;  // If this path is not empty, the font is also embedded in a header there.
  std::string sample;  // If this is not empty, a build's preview of the font shows it.
  DepfileOptions depfile;
  bool strict = false;
  int scale = 1;  // The font gets this many times the pixels, its padding and its cell included.
  Permission permission;
  Workers workers;
  std::shared_ptr<FolderListings> listings = std::make_shared<FolderListings>();  // All fonts of a build share one.
  PackOptions pack;  // A grid also takes its padding and its powers of two from here.

  std::optional<Size> cell;
  CellAlign align = CellAlign::Center;
  std::optional<CodePage> code_page;
  BmpDepth depth = BmpDepth::Bits8;
  WidthFormat widths = WidthFormat::Byte;
  bool white_ink = false;

  std::optional<FntEncoding> given_encoding;
  ImageFormat page_format = ImageFormat::Png;

  // Returns the format that the path's extension and --fnt choose. Throws UsageError for an unknown extension.
  const Format& format() const;

  // Returns the encoding that --fnt or the extension chooses. Throws UsageError if they disagree.
  FntEncoding encoding() const;

  // Returns the files that the user named, which are the output and its header.
  std::vector<std::string> targets() const { return header.empty() ? std::vector{path} : std::vector{path, header}; }
};

}  // namespace fontbake::tool
