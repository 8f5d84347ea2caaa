// A variable font's axes and named instances.
#pragma once

#include <string>
#include <vector>

#include "source/font_file.hpp"
#include "source/raster_options.hpp"
#include "source/source_info.hpp"

namespace fontbake::tool {

// Each is empty for a face that is not variable.
std::vector<AxisInfo> AxesOf(FT_Face face);
std::vector<float> CoordinatesOf(FT_Face face);  // Where it now is on each axis.
std::vector<std::string> InstancesOf(const FontFile& file, FT_Face face);

// The options' face, at their instance and then their axes. Throws, listing what the font has.
FaceHandle OpenVariedFace(const FontFile& file, const RasterOptions& options);

}  // namespace fontbake::tool
