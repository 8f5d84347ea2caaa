// A game's text file is read as a player would see it, without comments and with its escapes decoded.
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
  std::string_view text;  // The text is valid UTF-8.
  // The characters at these offsets come from escapes that may be no text at all.
  std::span<const std::size_t> doubtful;
};

struct TextFileFacts {
  std::string language;  // A file may declare its language with this tag.
  // A warning says that the file is empty, a table's row is too long, or a doubtful escape gives no character.
  std::string warning;
  std::string note;  // The note says which column of a table was read.
  // A game may show this text for the empty cells of the column that was read. Its escapes are decoded.
  std::string stand_ins;
};

// Visits each line in order. The file is UTF-8, or UTF-16 with a byte order mark. Throws a Failure that gives the file
// and the line. With a `language`, a table of translations gives only that language's column.
TextFileFacts ReadShownLines(const std::string& path, const std::function<void(const ShownLine&)>& visit,
                             std::string_view language = {});

}  // namespace fontbake::tool
