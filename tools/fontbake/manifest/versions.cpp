#include "manifest/versions.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <libdeflate.h>

#include "base/strings.hpp"
#include "source/harfbuzz.hpp"

namespace fontbake::tool {
namespace {

// Of the one that is loaded, which a system update may have changed.
std::string FreeTypeVersion() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Failure("cannot start FreeType");
  int major = 0, minor = 0, patch = 0;
  FT_Library_Version(library, &major, &minor, &patch);
  FT_Done_FreeType(library);
  return Concat(major, ".", minor, ".", patch);
}

// Loading HarfBuzz takes as long as checking a hundred grids, in which it has a part only through SwapGlyphs.
bool UsesHarfBuzz(const Entry& entry) {
  if (entry.converts) return false;
  const auto has = [&entry](const char* key) {
    return entry.settings.find(Concat("\n", key, " ")) != std::string::npos;
  };
  return entry.output().kind() == OutputKind::Fnt || has("features") || has("instance") || has("axis");
}

}  // namespace

std::string VersionsFor(const Entry& entry) {
  static const std::string common =
      Concat("fontbake " FONTBAKE_VERSION " libdeflate " LIBDEFLATE_VERSION_STRING " FreeType ", FreeTypeVersion());
  return UsesHarfBuzz(entry) ? Concat(common, " HarfBuzz ", Hb().version_string()) : common;
}

}  // namespace fontbake::tool
