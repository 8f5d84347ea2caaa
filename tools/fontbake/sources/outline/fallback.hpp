// A --fallback argument names a font's file. After a #, it may give that font's own face, instance and axes.
#pragma once

#include <string>
#include <vector>

namespace fontbake::tool {

struct Fallback {
  std::string file, face, instance;
  std::vector<std::string> axes;  // Each axis is like "wght=700".
};

// Returns "CJK.ttc" for "CJK.ttc#face=2", unless a file exists under the whole name.
std::string FallbackFile(const std::string& argument);

// Throws UsageError if a setting is not like face=2, instance=Bold or wght=700.
Fallback ParseFallback(const std::string& argument);

}  // namespace fontbake::tool
