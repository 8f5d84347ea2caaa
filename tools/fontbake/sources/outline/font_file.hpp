#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H

#include <fontbake/file.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {

struct FreeTypeDeleter {
  void operator()(FT_Library library) const { FT_Done_Library(library); }
  void operator()(FT_Face face) const { FT_Done_Face(face); }
};
using FaceHandle = std::unique_ptr<FT_FaceRec, FreeTypeDeleter>;

// The file is of no format that FreeType knows.
class NotAFont : public Failure {
 public:
  using Failure::Failure;
};

// Each FontFile has a FreeType library of its own, so threads can use one each. It must outlive its faces. FontFiles
// with the same path share one copy of the bytes in memory, so saving the font cannot disturb a bake.
class FontFile {
 public:
  explicit FontFile(std::string path);

  const std::string& path() const { return path_; }

  FaceHandle OpenFace(int index) const;
  // Takes what --face takes: an index, or a full, family or PostScript name. An empty string means the first face.
  FaceHandle FindFace(const std::string& index_or_name) const;

  // Throws "PATH: cannot ACTION: FreeType's reason".
  [[noreturn]] void Fail(FT_Error error, std::string_view action) const;

 private:
  std::string path_;
  std::shared_ptr<const Bytes> bytes_;
  std::unique_ptr<FT_LibraryRec_, FreeTypeDeleter> library_;
};

std::string FamilyName(FT_Face face);
std::string StyleName(FT_Face face);
std::string FaceName(FT_Face face);  // Returns a name such as "Liberation Serif Regular".

// Returns the size in pixels of each of the face's embedded bitmaps, in FreeType's order.
std::vector<int> StrikeSizes(FT_Face face);

}  // namespace fontbake::tool
