// A variable font has axes, and may have named instances along them.
#pragma once

#include <string>
#include <vector>

#include "sources/outline/font_file.hpp"
#include "sources/outline/raster_options.hpp"
#include "sources/outline/source_info.hpp"

namespace fontbake::tool {

// These three return an empty list for a face that is not variable.
std::vector<AxisInfo> AxesOf(FT_Face face);
std::vector<float> CoordinatesOf(FT_Face face);  // The coordinates are where the face now is on each axis.
std::vector<std::string> InstancesOf(const FontFile& file, FT_Face face);

// Returns whether a variable face is away from its default on some axis.
bool IsVaried(FT_Face face);

inline constexpr double kRegularWeight = 400;

// Returns the face's weight as CSS counts it. That is its place on the weight axis, or else the weight that it
// declares.
double WeightOf(FT_Face face);

// Adds to the options the instance or the axis setting that brings `face` nearest to `weight`. Returns false and adds
// nothing if the options ask for a weight already, or if the face has that weight or cannot vary.
bool AskForWeight(const FontFile& file, FT_Face face, double weight, RasterOptions& options);

// Opens the options' face, and applies their instance and then their axes. An error lists what the font has.
FaceHandle OpenVariedFace(const FontFile& file, const RasterOptions& options);

}  // namespace fontbake::tool
