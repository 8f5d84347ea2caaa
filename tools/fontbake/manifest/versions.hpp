// The versions that an entry's bytes depend on.
#pragma once

#include <string>

#include "manifest/manifest.hpp"

namespace fontbake::tool {

// Of the tool, and of the libraries that the entry uses.
std::string VersionsFor(const Entry& entry);

}  // namespace fontbake::tool
