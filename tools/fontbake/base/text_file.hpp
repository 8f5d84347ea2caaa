// Reading a text file that a person saved.
#pragma once

#include <string>

namespace fontbake::tool {

// The text as UTF-8 without a byte order mark, from UTF-8, or UTF-16 with a byte order mark. Throws for anything else,
// giving the line.
std::string ReadTextFile(const std::string& path);

}  // namespace fontbake::tool
