// A path with *, ? or ** in it stands for the files that match it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

struct Matches {
  std::vector<std::string> names;  // They are sorted, and spelled as the pattern is.
  // The folders' paths start from the current folder. A new match changes the time of one of them.
  std::vector<std::string> folders;
};

inline bool HasWildcard(std::string_view name) { return name.find_first_of("*?") != std::string_view::npos; }

// `pattern` is a path as the manifest at `manifest` spells it. Wildcards do not match a dot that starts a name, and **
// does not follow links. Throws UsageError if a folder cannot be listed, or if there is too much to search.
Matches FindMatches(const std::string& manifest, std::string pattern);

}  // namespace fontbake::tool
