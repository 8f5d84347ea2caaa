// Hidden files beside an output, from where a rename can put them in its place.
#pragma once

#include <filesystem>

#include <fontbake/picture.hpp>

namespace fontbake::tool {

// A new name in the folder of `target`.
std::filesystem::path TemporaryName(const std::filesystem::path& target);

// Writes a new file of such a name, with the permissions of `target` if that exists. Throws std::system_error and
// leaves no file if anything fails.
std::filesystem::path WriteTemporary(const std::filesystem::path& target, const Bytes& bytes);

}  // namespace fontbake::tool
