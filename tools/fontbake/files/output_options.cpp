#include "files/output_options.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

struct Extension {
  std::string_view name;
  OutputKind kind;
  std::optional<FntEncoding> encoding = {};
};

constexpr Extension kExtensions[] = {{".bmp", OutputKind::Bmp},
                                     {".png", OutputKind::Png},
                                     {".tga", OutputKind::Tga},
                                     {".bff", OutputKind::Bff},
                                     {".fnt", OutputKind::Fnt},
                                     {".xml", OutputKind::Fnt, FntEncoding::Xml},
                                     {".json", OutputKind::Fnt, FntEncoding::Json}};

const Extension& ExtensionOf(const std::string& path) {
  const Extension* found = std::ranges::find(kExtensions, LowerExtension(path), &Extension::name);
  if (found != std::end(kExtensions)) return *found;
  throw UsageError(Concat(path, ": the output's name must end in ", ListExtensions(kAnyOutput)));
}

}  // namespace

std::string ListExtensions(OutputKinds kinds) {
  std::string list;
  for (const Extension& extension : kExtensions) {
    if ((kinds & Only(extension.kind)) != 0) list += Concat(list.empty() ? "" : ", ", extension.name);
  }
  if (const std::size_t comma = list.rfind(','); comma != std::string::npos) list.replace(comma, 1, " or");
  return list;
}

std::optional<ImageFormat> ImageFormatOf(std::string_view path) {
  const std::string extension = LowerExtension(path);
  if (extension == ".bmp") return ImageFormat::Bmp;
  if (extension == ".png") return ImageFormat::Png;
  if (extension == ".tga") return ImageFormat::Tga;
  return std::nullopt;
}

OutputKind OutputOptions::kind() const { return ExtensionOf(path).kind; }

FntEncoding OutputOptions::encoding() const {
  const std::optional<FntEncoding> named = ExtensionOf(path).encoding;
  if (named && given_encoding && named != given_encoding) {
    throw UsageError(path + ": the name's ending and --fnt choose different encodings; leave --fnt out");
  }
  return named.value_or(given_encoding.value_or(FntEncoding::Text));
}

}  // namespace fontbake::tool
