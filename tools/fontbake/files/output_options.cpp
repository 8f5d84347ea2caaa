#include "files/output_options.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {

std::optional<ImageFormat> ImageFormatOf(std::string_view path) {
  const std::string extension = LowerExtension(path);
  if (extension == ".bmp") return ImageFormat::Bmp;
  if (extension == ".png") return ImageFormat::Png;
  if (extension == ".tga") return ImageFormat::Tga;
  return std::nullopt;
}

const Format& OutputOptions::format() const {
  const Format* named = FindFormat(path);
  if (named == nullptr) {
    const std::string extension = LowerExtension(path);
    const bool is_header = extension == ".h" || extension == ".hpp";
    throw UsageError(Concat(path, ": the output's name must end in ", ListExtensions(Trait::Any),
                            is_header ? Concat("; to write a header too, add --embed ", path) : ""));
  }
  if (!named->has(Trait::PageFiles)) return *named;
  if (given_encoding == FntEncoding::Atlas) return AtlasFormat();
  return given_encoding == FntEncoding::Json ? *FindFormat("any.json") : *named;
}

FntEncoding OutputOptions::encoding() const {
  std::optional<FntEncoding> named;
  if (LowerExtension(path) == ".xml") named = FntEncoding::Xml;
  if (LowerExtension(path) == ".json")
    named = given_encoding == FntEncoding::Atlas ? FntEncoding::Atlas : FntEncoding::Json;
  if (given_encoding == FntEncoding::Atlas && !named) {
    throw UsageError(path + ": --fnt atlas writes JSON, so the name must end in .json");
  }
  if (named && given_encoding && named != given_encoding) {
    throw UsageError(path + ": the name's ending and --fnt choose different encodings; leave --fnt out");
  }
  return named.value_or(given_encoding.value_or(FntEncoding::Text));
}

}  // namespace fontbake::tool
