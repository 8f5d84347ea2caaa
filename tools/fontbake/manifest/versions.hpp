#pragma once

#include <string>

namespace fontbake::tool {

// Returns the versions of the tool and its libraries, because a font's bytes depend on them.
const std::string& Versions();

}  // namespace fontbake::tool
