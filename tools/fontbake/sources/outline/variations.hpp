// A variable font's axes and named instances.
#pragma once

#include <string>
#include <vector>

#include "sources/outline/font_file.hpp"
#include "sources/outline/raster_options.hpp"
#include "sources/outline/source_info.hpp"

namespace fontbake::tool {

// Each is empty for a face that is not variable.
std::vector<AxisInfo> AxesOf(FT_Face face);
std::vector<float> CoordinatesOf(FT_Face face);  // Where it now is on each axis.
std::vector<std::string> InstancesOf(const FontFile& file, FT_Face face);

// Whether a variable face is away from its default on some axis.
bool IsVaried(FT_Face face);

inline constexpr double kRegularWeight = 400;

// The face's weight as CSS counts it: its place on the weight axis, or else what it says of itself.
double WeightOf(FT_Face face);

// Adds to the options the instance or the axis that gives their face, which is open as `face`, the weight nearest to
// `weight`. Returns false and adds nothing if they ask for a weight already, or the face has that one or cannot vary.
bool AskForWeight(const FontFile& file, FT_Face face, double weight, RasterOptions& options);

// The options' face, at their instance and then their axes. Throws, listing what the font has.
FaceHandle OpenVariedFace(const FontFile& file, const RasterOptions& options);

}  // namespace fontbake::tool
