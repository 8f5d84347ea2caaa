// What `fontbake build --json` prints.
#pragma once

#include <string>

#include "manifest/builder.hpp"

namespace fontbake::tool {

// On one line, so that the reports of --watch can be told apart. `failure` is empty if all went well.
std::string BuildAsJson(const BuildResult& built, const std::string& failure);

}  // namespace fontbake::tool
