#include "sources/outline/variations.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/scripts.hpp"

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H

namespace fontbake::tool {
namespace {

constexpr double kFixedOne = 65536;
constexpr double kThinWeight = 100, kBoldWeight = 700;

double FromFixed(FT_Fixed value) { return static_cast<double>(value) / kFixedOne; }

std::vector<FT_Fixed> FixedCoordinatesOf(FT_Face face) {
  std::vector<FT_Fixed> coordinates(AxesOf(face).size());
  if (!coordinates.empty()) FT_Get_Var_Design_Coordinates(face, coordinates.size(), coordinates.data());
  return coordinates;
}

// `instance` counts from 0.
FaceHandle OpenInstance(const FontFile& file, FT_Face face, int instance) {
  return file.OpenFace((instance + 1) << 16 | static_cast<int>(face->face_index));
}

FaceHandle FindInstance(const FontFile& file, FT_Face face, const std::string& name) {
  const std::vector<std::string> names = InstancesOf(file, face);
  const std::string wanted = FoldName(name);
  const auto found = std::ranges::find_if(names, [&](const std::string& style) {
    return wanted == FoldName(style) || wanted == FoldName(FamilyName(face) + style);
  });
  if (found != names.end()) return OpenInstance(file, face, static_cast<int>(found - names.begin()));
  throw Failure(
      Concat(file.path(), ": there is no instance \"", name, "\"; ",
             names.empty() ? "the font has none, so leave the instance out" : "choose one of: " + Join(names)));
}

void SetAxes(const FontFile& file, FT_Face face, std::span<const std::string> arguments) {
  const std::vector<AxisInfo> axes = AxesOf(face);
  std::vector<FT_Fixed> coordinates = FixedCoordinatesOf(face);
  for (const std::string_view setting : SplitAtCommas(arguments)) {
    const std::size_t equals = setting.find('=');
    const std::string number(equals != std::string_view::npos ? setting.substr(equals + 1) : "");
    char* end = nullptr;
    const double value = std::strtod(number.c_str(), &end);
    if (number.empty() || *end != '\0' || !std::isfinite(value)) {
      throw UsageError(Concat(file.path(), ": the axis \"", setting, "\" is not like wght=700"));
    }
    const auto axis = std::ranges::find(axes, Trim(setting.substr(0, equals)), &AxisInfo::tag);
    const double fixed = std::round(value * kFixedOne);
    if (axis == axes.end() || fixed < axis->least * kFixedOne || fixed > axis->greatest * kFixedOne) {
      throw Failure(Concat(file.path(), ": ", setting,
                           axis == axes.end() ? " is no axis of this font; " : " is out of range; ",
                           axes.empty() ? "it is not a variable font" : "the font has " + ListAxes(axes)));
    }
    coordinates[axis - axes.begin()] = static_cast<FT_Fixed>(fixed);
  }
  if (const FT_Error error = FT_Set_Var_Design_Coordinates(face, coordinates.size(), coordinates.data())) {
    file.Fail(error, "set the axes");
  }
}

// Fonts from before OpenType's variations count weight in small numbers of their own, and those axes are left alone.
std::optional<std::size_t> FindWeightAxis(const std::vector<AxisInfo>& axes) {
  const auto axis = std::ranges::find(axes, "wght", &AxisInfo::tag);
  if (axis == axes.end() || axis->greatest < kThinWeight || axis->least > axis->greatest) return std::nullopt;
  return axis - axes.begin();
}

// Returns the name of the instance at these coordinates. An instance that repeats an earlier one's name does not count.
std::optional<std::string> InstanceAt(const FontFile& file, FT_Face face, const std::vector<FT_Fixed>& coordinates) {
  std::vector<std::string> names;
  for (int index = 0; index < face->style_flags >> 16; ++index) {
    const FaceHandle instance = OpenInstance(file, face, index);
    std::string name = StyleName(instance.get());
    if (FixedCoordinatesOf(instance.get()) == coordinates && std::ranges::count(names, name) == 0) return name;
    names.push_back(name);
  }
  return std::nullopt;
}

}  // namespace

std::vector<AxisInfo> AxesOf(FT_Face face) {
  FT_MM_Var* variations = nullptr;
  if (!FT_HAS_MULTIPLE_MASTERS(face) || FT_Get_MM_Var(face, &variations) != 0) return {};
  std::vector<AxisInfo> axes;
  for (const FT_Var_Axis& axis : std::span(variations->axis, variations->num_axis)) {
    axes.push_back({TagName(axis.tag), FromFixed(axis.minimum), FromFixed(axis.def), FromFixed(axis.maximum)});
  }
  FT_Done_MM_Var(face->glyph->library, variations);
  return axes;
}

std::vector<float> CoordinatesOf(FT_Face face) {
  std::vector<float> coordinates;
  for (const FT_Fixed fixed : FixedCoordinatesOf(face)) coordinates.push_back(static_cast<float>(FromFixed(fixed)));
  return coordinates;
}

std::vector<std::string> InstancesOf(const FontFile& file, FT_Face face) {
  std::vector<std::string> names(face->style_flags >> 16);
  int instance = 0;
  for (std::string& name : names) name = StyleName(OpenInstance(file, face, instance++).get());
  return names;
}

bool IsVaried(FT_Face face) {
  return !std::ranges::equal(FixedCoordinatesOf(face), AxesOf(face), {}, FromFixed, &AxisInfo::standard);
}

double WeightOf(FT_Face face) {
  if (const std::optional<std::size_t> axis = FindWeightAxis(AxesOf(face))) return CoordinatesOf(face)[*axis];
  const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
  if (os2 != nullptr && os2->usWeightClass >= kThinWeight) return os2->usWeightClass;
  return (face->style_flags & FT_STYLE_FLAG_BOLD) != 0 ? kBoldWeight : kRegularWeight;
}

bool AskForWeight(const FontFile& file, FT_Face face, double weight, RasterOptions& options) {
  const std::vector<AxisInfo> axes = AxesOf(face);
  const std::optional<std::size_t> axis = FindWeightAxis(axes);
  const auto is_weight = [](std::string_view setting) { return setting.starts_with("wght"); };
  if (!axis || !options.instance.empty() || std::ranges::any_of(SplitAtCommas(options.axes), is_weight)) return false;
  const double least = std::ceil(axes[*axis].least), greatest = std::floor(axes[*axis].greatest);
  const long nearest = std::lround(std::min(std::max(weight, least), greatest));
  std::vector<FT_Fixed> coordinates = FixedCoordinatesOf(face);
  const auto fixed = static_cast<FT_Fixed>(static_cast<double>(nearest) * kFixedOne);
  if (least > greatest || coordinates[*axis] == fixed) return false;
  coordinates[*axis] = fixed;
  // An instance also gives the face its name, which would otherwise stay "Thin".
  if (std::optional<std::string> instance = InstanceAt(file, face, coordinates)) {
    options.instance = *std::move(instance);
  } else {
    options.axes.push_back(Concat("wght=", nearest));
  }
  return true;
}

FaceHandle OpenVariedFace(const FontFile& file, const RasterOptions& options) {
  FaceHandle face = file.FindFace(options.face);
  if (!options.instance.empty()) face = FindInstance(file, face.get(), options.instance);
  if (!options.axes.empty()) SetAxes(file, face.get(), options.axes);
  return face;
}

}  // namespace fontbake::tool
