#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fontbake::tool {

using ListsFiles = std::function<std::vector<std::string>()>;

// Calls `work` now, and again until a signal ends the process: after each change to a file or a folder that
// `list_inputs` gives, and when a file that `work` returned is deleted. `work` must not throw.
[[noreturn]] void Watch(const ListsFiles& list_inputs, const ListsFiles& work);

}  // namespace fontbake::tool
