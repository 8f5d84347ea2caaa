// File names and keys as Windows compares them, since that is where most fonts were made.
#pragma once

#include <string>
#include <string_view>

namespace fontbake {

// Without regard to the case of ASCII letters, or to the kind of slash.
bool SameName(std::string_view a, std::string_view b);
bool HasSuffix(std::string_view name, std::string_view suffix);

// `path` up to and with its last slash; empty if there is none.
std::string_view FolderOf(std::string_view path);
std::string_view WithoutExtension(std::string_view path);

std::string Concatenate(std::string_view first, std::string_view second);

}  // namespace fontbake
