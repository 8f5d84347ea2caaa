// `inspect` describes a font as text for people, and as JSON for programs.
#pragma once

#include <string>

#include <fontbake/font.hpp>

#include "characters/used_characters.hpp"
#include "sources/outline/shaping_rule.hpp"
#include "sources/outline/source_info.hpp"

namespace fontbake::tool {

std::string DescribeAsText(const std::string& path, const SourceInfo& source);
std::string DescribeAsText(const Font& font);
// Returns the kind of distance field, its range and its widest outline. The text is empty for any other font.
std::string DescribeField(const Font& font);

std::string DescribeAsJson(const std::string& path, const SourceInfo& source);
std::string DescribeAsJson(const Font& font);

// These list the missing characters, each with the place where `text` first uses it.
std::string ListMissingAsText(const std::vector<char32_t>& missing, const UsedCharacters& text);
std::string ListMissingAsJson(const std::vector<char32_t>& missing, std::span<const RunToShape> to_shape,
                              const UsedCharacters& text);

std::vector<char32_t> CharactersOf(const Font& font);  // The result is sorted.

// Returns the indices of the pages that stand for the font's image files. The BMFont reader adds further pages for the
// outlines and the pictures of each file.
std::vector<std::size_t> PagesInFiles(const Font& font);

// These names match the spelling of the options.
inline const char* NameOf(CellAlign align) { return align == CellAlign::Center ? "center" : "left"; }
inline const char* NameOf(FileFormat format) {
  constexpr const char* kNames[] = {"sheet",      "grid",     "bff", "fnt text",  "fnt xml",
                                    "fnt binary", "fnt json", "fbf", "atlas json"};
  return kNames[static_cast<int>(format)];
}
inline const char* NameOf(PageKind kind) {
  constexpr const char* kNames[] = {"coverage", "rgba", "sdf", "msdf", "mtsdf"};
  return kNames[static_cast<int>(kind)];
}

}  // namespace fontbake::tool
