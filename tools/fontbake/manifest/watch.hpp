// Doing something again whenever a file is saved.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fontbake::tool {

// Calls `work` now, and after each change to a file that `list_files` gives, until a signal ends the process. `work`
// must not throw.
[[noreturn]] void Watch(const std::function<std::vector<std::string>()>& list_files, const std::function<void()>& work);

}  // namespace fontbake::tool
