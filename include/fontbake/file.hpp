// ReadFile reads a whole file into memory.
#pragma once

#include <string>

#include <fontbake/result.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

// Returns the bytes of the file at `path`, which is UTF-8. An error names the file. It gives the system's reason, or
// says that the file is larger than kMaxFileBytes.
Result<Bytes> ReadFile(const std::string& path);

}  // namespace fontbake
