#include "characters/allowed_gaps.hpp"

#include "base/strings.hpp"

namespace fontbake::tool {

constexpr std::string_view kGapsNoteStart = "without ";

void NoteAllowedGaps(std::span<const char32_t> characters, Report& report) {
  if (characters.empty()) return;
  report.notes.push_back(
      Concat(kGapsNoteStart, Counted(characters.size(), "character"), " of the text: ", ListCharacters(characters, 8)));
}

std::string AllowedGapsOf(const Report& report) {
  for (const std::string& note : report.notes) {
    if (note.starts_with(kGapsNoteStart)) return note;
  }
  return {};
}

}  // namespace fontbake::tool
