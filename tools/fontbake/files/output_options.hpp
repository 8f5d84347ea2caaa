// What `bake` and `convert` are told about their output.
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

// Nothing for any other extension.
std::optional<ImageFormat> ImageFormatOf(std::string_view path);

struct OutputOptions {
  std::string path;
  std::string header;  // If not empty, where the font is embedded as well.
  std::string sample;  // If this is not empty, a build's preview of the font shows it.
  DepfileOptions depfile;
  bool strict = false;
  int scale = 1;  // The font gets this many times the pixels, its padding and its cell included.
  Permission permission;
  Workers workers;
  std::shared_ptr<FolderListings> listings = std::make_shared<FolderListings>();  // A build has one for all.
  PackOptions pack;  // Its padding and its powers of two are a grid's as well.

  std::optional<Size> cell;
  CellAlign align = CellAlign::Center;
  std::optional<CodePage> code_page;
  BmpDepth depth = BmpDepth::Bits8;
  WidthFormat widths = WidthFormat::Byte;
  bool white_ink = false;

  std::optional<FntEncoding> given_encoding;
  ImageFormat page_format = ImageFormat::Png;

  // By the path's extension. Throws UsageError if that is unknown.
  const Format& format() const;

  // As --fnt or the extension says. Throws UsageError if they disagree.
  FntEncoding encoding() const;

  // The files that the user named: the output, and its header.
  std::vector<std::string> targets() const { return header.empty() ? std::vector{path} : std::vector{path, header}; }
};

}  // namespace fontbake::tool
