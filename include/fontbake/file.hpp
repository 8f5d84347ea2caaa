// Reading a whole file.
#pragma once

#include <string>

#include <fontbake/result.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

// `path` is UTF-8. An error names the file and gives the system's reason, or says that it is past kMaxFileBytes.
Result<Bytes> ReadFile(const std::string& path);

}  // namespace fontbake
