// What `inspect` says about a font, to people and to programs.
#pragma once

#include <string>

#include <fontbake/font.hpp>

#include "source/source_info.hpp"

namespace fontbake::tool {

std::string DescribeAsText(const std::string& path, const SourceInfo& source);
std::string DescribeAsText(const Font& font);

// Bytes of a name that are not UTF-8 become U+FFFD.
std::string DescribeAsJson(const std::string& path, const SourceInfo& source);
std::string DescribeAsJson(const Font& font);

// As the options spell it.
inline const char* NameOf(CellAlign align) { return align == CellAlign::Center ? "center" : "left"; }
inline const char* NameOf(PixelKind kind) { return kind == PixelKind::Rgba ? "rgba" : "coverage"; }

}  // namespace fontbake::tool
