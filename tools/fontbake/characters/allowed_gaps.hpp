// A build repeats the note on what --allow-missing let pass, on the font's own line.
#pragma once

#include <span>
#include <string>

#include "base/failure.hpp"

namespace fontbake::tool {

// Adds "without 2 characters of the text: ß é" to the notes, unless `characters` is empty.
void NoteAllowedGaps(std::span<const char32_t> characters, Report& report);

// Returns the note that NoteAllowedGaps added, or an empty string.
std::string AllowedGapsOf(const Report& report);

}  // namespace fontbake::tool
