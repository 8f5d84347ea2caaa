// Advice for a game that gave a load call a file that is not meant for it.
#pragma once

#include <string>

#include <fontbake/result.hpp>

namespace fontbake {

// Returns the error of a failed load, with advice if the file's name shows the mistake. `own_suffix` is that of the
// call's one format, or null if the call reads all formats.
Error ExplainWrongFile(const Error& error, const std::string& path, const char* own_suffix);

}  // namespace fontbake
