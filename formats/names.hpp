// These functions compare file names and keys as Windows does, because most fonts were made there.
#pragma once

#include <string>
#include <string_view>

namespace fontbake {

// Compares two names, ignoring the case of ASCII letters and the kind of slash.
bool SameName(std::string_view a, std::string_view b);
// A version at the end of `name`, such as a CD's ";1", does not count.
bool HasSuffix(std::string_view name, std::string_view suffix);

// Returns `path` up to and including its last slash. On a PlayStation 2, that can be a device such as "host:". The
// result is empty if the path has neither.
std::string_view FolderOf(std::string_view path);
std::string_view WithoutExtension(std::string_view path);
// Returns `path` without its folder and its extension.
std::string_view StemOf(std::string_view path);

// Returns the path of `name` beside the font, spelled like the font's name. It gets the same version suffix, such as
// ";1". It is in capitals if the font's name has no small letters.
std::string SpelledLike(std::string_view font_path, std::string_view name);

std::string Concatenate(std::string_view first, std::string_view second);

}  // namespace fontbake
