// The JSON Schema of a manifest, made from the option tables.
#pragma once

#include <string>

namespace fontbake::tool {

std::string ManifestSchema();

}  // namespace fontbake::tool
