// File names and keys as Windows compares them, since that is where most fonts were made.
#pragma once

#include <string>
#include <string_view>

namespace fontbake {

// Without regard to the case of ASCII letters, or to the kind of slash.
bool SameName(std::string_view a, std::string_view b);
// A version at the end of `name`, such as a CD's ";1", does not count.
bool HasSuffix(std::string_view name, std::string_view suffix);

// `path` up to and with its last slash, or on a PlayStation 2 its device, such as "host:". Empty if it has neither.
std::string_view FolderOf(std::string_view path);
std::string_view WithoutExtension(std::string_view path);
// `path` without its folder and its extension.
std::string_view StemOf(std::string_view path);

// The path of `name` beside the font, spelled as the font's name is: with its version, and in capitals if that has no
// small letters.
std::string SpelledLike(std::string_view font_path, std::string_view name);

std::string Concatenate(std::string_view first, std::string_view second);

}  // namespace fontbake
