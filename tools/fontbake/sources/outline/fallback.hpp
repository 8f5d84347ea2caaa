// A --fallback argument: a font's file, and after a # its own face, instance and axes.
#pragma once

#include <string>
#include <vector>

namespace fontbake::tool {

struct Fallback {
  std::string file, face, instance;
  std::vector<std::string> axes;  // Each like "wght=700".
};

// "CJK.ttc" for "CJK.ttc#face=2". A file that exists under the whole name wins.
std::string FallbackFile(const std::string& argument);

// Throws UsageError if a setting is not like face=2, instance=Bold or wght=700.
Fallback ParseFallback(const std::string& argument);

}  // namespace fontbake::tool
