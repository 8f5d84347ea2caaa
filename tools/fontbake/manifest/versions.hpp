// The versions that an entry's bytes depend on.
#pragma once

#include <string>

namespace fontbake::tool {

// Of the tool, and of the libraries that it uses.
const std::string& Versions();

}  // namespace fontbake::tool
