// A newcomer may pass a load call a file that is not meant for it, such as a .ttf, and then needs advice.
#pragma once

#include <string>

#include <fontbake/result.hpp>

namespace fontbake {

// Returns the error of a failed load, with advice if the file's name shows the mistake. `own_suffix` is the extension
// that the call reads, or null if it reads all formats.
Error ExplainWrongFile(const Error& error, const std::string& path, const char* own_suffix);

}  // namespace fontbake
