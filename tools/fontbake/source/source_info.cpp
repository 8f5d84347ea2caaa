#include "source/source_info.hpp"

#include <algorithm>

#include "source/charmap.hpp"
#include "source/font_file.hpp"

#include FT_FONT_FORMATS_H

namespace fontbake::tool {
namespace {

FaceInfo DescribeFace(FT_Face face) {
  const Charmap charmap(face, CodePage());
  FaceInfo info{.index = static_cast<int>(face->face_index),
                .family = FamilyName(face),
                .style = StyleName(face),
                .scalable = FT_IS_SCALABLE(face),
                .fixed_pitch = FT_IS_FIXED_WIDTH(face),
                .color = FT_HAS_COLOR(face),
                .glyph_count = static_cast<int>(face->num_glyphs),
                .charmap = charmap.name(),
                .strikes = StrikeSizes(face),
                .characters = charmap.Characters()};
  std::ranges::sort(info.strikes);
  return info;
}

}  // namespace

std::optional<SourceInfo> DescribeSource(const std::string& path) {
  const FontFile file(path);
  FaceHandle first;
  try {
    first = file.OpenFace(0);
  } catch (const NotAFont&) {
    return std::nullopt;
  }
  SourceInfo info{FT_Get_Font_Format(first.get()), {DescribeFace(first.get())}};
  for (int index = 1; index < first->num_faces; ++index) info.faces.push_back(DescribeFace(file.OpenFace(index).get()));
  return info;
}

}  // namespace fontbake::tool
