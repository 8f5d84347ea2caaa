// The files that are made from the option tables.
#pragma once

#include <string>

namespace fontbake::tool {

std::string ManPage();
std::string BashCompletion();

}  // namespace fontbake::tool
