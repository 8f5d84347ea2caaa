// The lines of a game's text file as a player would see them: without comments, and with escapes decoded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace fontbake::tool {

// The line still has the file's keys, tags and quotation marks. Its views last only as long as the visit.
struct ShownLine {
  std::uint32_t number;
  std::string_view text;                  // Valid UTF-8.
  std::span<const std::size_t> doubtful;  // The offsets of characters from escapes that may be no text at all.
};

struct TextFileFacts {
  std::string language;  // The tag of the translation's language, if the file declares one.
  std::string warning;   // The file is empty, a table's row is too long, or a doubtful escape gives no character.
  std::string note;      // This says which column of a table was read.
  // A game may show this text for the empty cells of the column that was read. Its escapes are decoded.
  std::string stand_ins;
};

// Visits each line in order. The file is UTF-8, or UTF-16 with a byte order mark. Throws a Failure that gives the file
// and the line. With a `language`, a table of translations gives only that language's column.
TextFileFacts ReadShownLines(const std::string& path, const std::function<void(const ShownLine&)>& visit,
                             std::string_view language = {});

}  // namespace fontbake::tool
