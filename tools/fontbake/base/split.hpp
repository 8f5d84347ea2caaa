// Options take lists with commas between the items.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

inline std::string_view Trim(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// Returns the trimmed items of all the arguments. Empty items are kept, so that the caller can refuse them.
inline std::vector<std::string_view> SplitAtCommas(std::span<const std::string> arguments) {
  std::vector<std::string_view> items;
  for (const std::string_view argument : arguments) {
    for (std::size_t start = 0, comma = 0; comma != std::string_view::npos; start = comma + 1) {
      comma = argument.find(',', start);
      items.push_back(Trim(argument.substr(start, comma - start)));
    }
  }
  return items;
}

}  // namespace fontbake::tool
