#include "output/output_options.hpp"

#include <algorithm>
#include <array>

#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr std::array<std::string_view, 5> kExtensions = {".bmp", ".png", ".tga", ".bff", ".fnt"};  // By OutputKind.

}  // namespace

std::string ListExtensions(OutputKinds kinds) {
  std::string list;
  for (const std::string_view extension : kExtensions) {
    if ((kinds & 1) != 0) list += Concat(list.empty() ? "" : kinds == 1 ? " or " : ", ", extension);
    kinds >>= 1;
  }
  return list;
}

std::optional<ImageFormat> ImageFormatOf(std::string_view path) {
  const std::string extension = LowerExtension(path);
  if (extension == ".bmp") return ImageFormat::Bmp;
  if (extension == ".png") return ImageFormat::Png;
  if (extension == ".tga") return ImageFormat::Tga;
  return std::nullopt;
}

OutputKind OutputOptions::kind() const {
  const std::size_t index = std::ranges::find(kExtensions, LowerExtension(path)) - kExtensions.begin();
  if (index == kExtensions.size()) {
    throw UsageError(Concat(path, ": the output's name must end in ", ListExtensions(kAnyOutput)));
  }
  return static_cast<OutputKind>(index);
}

}  // namespace fontbake::tool
