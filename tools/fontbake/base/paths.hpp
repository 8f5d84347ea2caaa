// The tool keeps paths as UTF-8 strings, which std::filesystem would misread on Windows.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fontbake::tool {

inline std::filesystem::path ToPath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

inline std::string ToUtf8(const std::filesystem::path& path) {
  const std::u8string utf8 = path.u8string();
  return {utf8.begin(), utf8.end()};
}

// Changes only ASCII letters, so that the locale cannot affect the result.
inline std::string LowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

// Returns ".bmp" for "art/HUD.BMP".
inline std::string LowerExtension(std::string_view path) { return LowerCase(ToUtf8(ToPath(path).extension())); }

// Returns "art/hud.dat" for "art/hud.bmp" and ".dat".
inline std::string WithEnding(const std::string& path, std::string_view ending) {
  return path.substr(0, path.size() - LowerExtension(path).size()).append(ending);
}

// Returns "hud" for "art/hud.bmp", and "9x18" for "9x18.pcf.gz".
inline std::string Stem(std::string_view path) {
  const std::filesystem::path stem = ToPath(path).stem();
  return ToUtf8(LowerExtension(path) == ".gz" ? stem.stem() : stem);
}

inline bool IsFolder(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_directory(ToPath(path), absent);
}

}  // namespace fontbake::tool
