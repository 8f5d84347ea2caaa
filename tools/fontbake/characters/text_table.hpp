// A table of translations has a column for each language, and a bake may need only one.
#pragma once

#include <string>
#include <string_view>

namespace fontbake::tool {

struct ColumnFacts {
  // A game may show other text where the column has an empty cell: that row's key, its first language, its English, or
  // the same language for another region.
  std::string stand_ins;
  std::string note, warning;
};

// If `text` is a table whose headings name languages, overwrites all but the column of `language` with spaces. Line
// feeds stay, so that every line keeps its number. Throws a Failure that lists the columns if none fits, or several do.
ColumnFacts KeepLanguageColumn(const std::string& path, std::string_view language, std::string& text);

// If `text` is a table whose headings name languages, overwrites its columns of translators' notes with spaces. A bake
// of all languages needs the rest.
ColumnFacts BlankNoteColumns(const std::string& path, std::string& text);

}  // namespace fontbake::tool
