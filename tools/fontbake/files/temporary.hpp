// Hidden files beside an output, from where a rename can put them in its place.
#pragma once

#include <filesystem>

#include <fontbake/stored_image.hpp>

namespace fontbake::tool {

// A new name in the folder of `target`.
std::filesystem::path TemporaryName(const std::filesystem::path& target);

// Writes a new file of such a name, with the permissions of `target` if that exists. Throws std::system_error and
// leaves no file if anything fails.
std::filesystem::path WriteTemporary(const std::filesystem::path& target, const Bytes& bytes);

// Removes the files of such names that a killed process left in `folder`. This one must have none there.
void RemoveAbandonedTemporaries(const std::filesystem::path& folder);

}  // namespace fontbake::tool
