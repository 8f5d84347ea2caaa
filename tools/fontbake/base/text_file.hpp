#pragma once

#include <string>

namespace fontbake::tool {

// Returns the text as UTF-8 without a byte order mark. The file must be UTF-8, or UTF-16 with a byte order mark. The
// error for any other file gives the line.
std::string ReadTextFile(const std::string& path);

}  // namespace fontbake::tool
