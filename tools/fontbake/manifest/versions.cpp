#include "manifest/versions.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <libdeflate.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "sources/outline/harfbuzz.hpp"

namespace fontbake::tool {
namespace {

// This asks the library that is loaded, because a system update may have changed it since the tool was built.
std::string FreeTypeVersion() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Failure("cannot start FreeType");
  int major = 0, minor = 0, patch = 0;
  FT_Library_Version(library, &major, &minor, &patch);
  FT_Done_FreeType(library);
  return Concat(major, ".", minor, ".", patch);
}

}  // namespace

const std::string& Versions() {
  static const std::string versions =
      Concat("fontbake " FONTBAKE_VERSION " libdeflate " LIBDEFLATE_VERSION_STRING " FreeType ", FreeTypeVersion(),
             " HarfBuzz ", hb_version_string());
  return versions;
}

}  // namespace fontbake::tool
