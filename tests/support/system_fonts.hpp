// Tests take real fonts from the project's own folder and from Debian's packages.
#pragma once

#include <fstream>
#include <string>

#include <doctest/doctest.h>

namespace fontbake::test {

inline constexpr const char* kSerif = FONTBAKE_SOURCE_DIR "/fonts/LiberationSerif-Regular.ttf";
inline constexpr const char* kMono = FONTBAKE_SOURCE_DIR "/fonts/LiberationMono-Regular.ttf";

// Returns the path of a file under /usr/share. If the file is missing, the test fails and names the package.
inline std::string SystemFont(const std::string& package, const std::string& name) {
  std::string path = "/usr/share/" + name;
  REQUIRE_MESSAGE(std::ifstream(path).is_open(), (path + " is missing; install the package " + package));
  return path;
}

inline std::string WineFont(const std::string& name) { return SystemFont("fonts-wine", "wine/fonts/" + name); }
inline std::string X11Font(const std::string& name) { return SystemFont("xfonts-base", "fonts/X11/misc/" + name); }
inline std::string TerminusPcf(const std::string& name) {
  return SystemFont("xfonts-terminus", "fonts/X11/misc/" + name);
}
inline std::string TerminusOtb() {
  return SystemFont("fonts-terminus-otb", "fonts/opentype/terminus/terminus-normal.otb");
}
inline std::string ProggyTiny() { return SystemFont("fonts-proggy", "fonts/truetype/proggy/ProggyTiny.ttf"); }
inline std::string FontAwesome() {
  return SystemFont("fonts-font-awesome", "fonts/opentype/font-awesome/FontAwesome.otf");
}
inline std::string NotoSansCjk() { return SystemFont("fonts-noto-cjk", "fonts/opentype/noto/NotoSansCJK-Regular.ttc"); }
inline std::string NotoColorEmoji() {
  return SystemFont("fonts-noto-color-emoji", "fonts/truetype/noto/NotoColorEmoji.ttf");
}
inline std::string DejaVuSans() { return SystemFont("fonts-dejavu-core", "fonts/truetype/dejavu/DejaVuSans.ttf"); }
inline std::string InterItalic() { return SystemFont("fonts-inter", "fonts/opentype/inter/Inter-Italic.otf"); }

}  // namespace fontbake::test
