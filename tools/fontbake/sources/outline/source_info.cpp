#include "sources/outline/source_info.hpp"

#include <algorithm>
#include <cstdio>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "sources/outline/charmap.hpp"
#include "sources/outline/font_file.hpp"
#include "sources/outline/opentype.hpp"
#include "sources/outline/type1_kerning.hpp"
#include "sources/outline/variations.hpp"

#include FT_FONT_FORMATS_H

namespace fontbake::tool {
namespace {

FaceInfo DescribeFace(const FontFile& file, FT_Face face) {
  const OpenTypeFace open_type(face);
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
                .characters = charmap.Characters(),
                .instances = InstancesOf(file, face),
                .axes = AxesOf(face),
                .features = open_type.Features(HB_OT_TAG_GSUB),
                .kerning = open_type.has_kern_table || FindMetricsFile(file.path()) ||
                           std::ranges::binary_search(open_type.Features(HB_OT_TAG_GPOS), "kern")};
  std::ranges::sort(info.strikes);
  return info;
}

}  // namespace

std::string ListAxes(const std::vector<AxisInfo>& axes) {
  return Join(axes, ", ", [](const AxisInfo& axis) {
    char range[80];
    std::snprintf(range, sizeof range, " %g to %g (default %g)", axis.least, axis.greatest, axis.standard);
    return axis.tag + range;
  });
}

std::optional<SourceInfo> DescribeSource(const std::string& path) {
  if (IsFolder(path)) return std::nullopt;
  const FontFile file(path);
  FaceHandle first;
  try {
    first = file.OpenFace(0);
  } catch (const NotAFont&) {
    return std::nullopt;
  }
  SourceInfo info{FT_Get_Font_Format(first.get()), {DescribeFace(file, first.get())}};
  for (int index = 1; index < first->num_faces; ++index) {
    info.faces.push_back(DescribeFace(file, file.OpenFace(index).get()));
  }
  return info;
}

}  // namespace fontbake::tool
