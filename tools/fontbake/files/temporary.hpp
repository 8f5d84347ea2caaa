// An output is first written to a hidden file in the same folder, so that a rename can put it in place at once.
#pragma once

#include <filesystem>

#include <fontbake/stored_image.hpp>

namespace fontbake::tool {

// Returns an unused name in the folder of `target`.
std::filesystem::path TemporaryName(const std::filesystem::path& target);

// Writes a new temporary file beside `target`, with the permissions of `target` if that exists. If anything fails, it
// throws std::system_error and leaves no file.
std::filesystem::path WriteTemporary(const std::filesystem::path& target, const Bytes& bytes);

// Removes the temporary files that a killed process left in `folder`. The calling process must have none there.
void RemoveAbandonedTemporaries(const std::filesystem::path& folder);

}  // namespace fontbake::tool
