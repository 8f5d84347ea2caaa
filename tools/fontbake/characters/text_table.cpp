#include "characters/text_table.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/language_names.hpp"

namespace fontbake::tool {
namespace {

// The cells point into the table's text, and leave out the quotation marks round them.
using Row = std::vector<std::string_view>;

bool IsBlank(std::string_view cell) { return cell.find_first_not_of(" \t\r\n") == std::string_view::npos; }

class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), ends_{separator, '\r', '\n'} {}

  // Returns false at the end of the table.
  bool Next(Row& row) {
    row.clear();
    if (rest_.empty()) return false;
    do {
      row.push_back(TakeCell());
    } while (Take(ends_[0]));
    Take('\r');
    Take('\n');
    return true;
  }

 private:
  bool Take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  // A cell counts as quoted only if its closing mark also ends it. Some tools quote nothing, and a line of speech may
  // start with a quotation mark.
  std::string_view TakeCell() {
    while (Take(' ')) continue;
    if (rest_.starts_with('"')) {
      std::size_t close = rest_.find('"', 1);
      while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\"")) {
        close = rest_.find('"', close + 2);
      }
      if (close != std::string_view::npos) {
        const std::size_t end = std::min(rest_.find_first_not_of(' ', close + 1), rest_.size());
        if (end == rest_.size() || ends_.contains(rest_[end])) return Cut(1, close, end);
      }
    }
    const std::size_t end = std::min(rest_.find_first_of(ends_), rest_.size());
    return Cut(0, end, end);
  }

  std::string_view Cut(std::size_t start, std::size_t end, std::size_t next) {
    const std::string_view cell = rest_.substr(start, end - start);
    rest_.remove_prefix(next);
    return cell;
  }

  std::string_view rest_;
  std::string ends_;  // The separator comes first.
};

struct Header {
  RowReader body;
  Row headings;
  std::vector<LanguageParts> languages;  // Each heading has one, which is empty if the heading names no language.
  std::size_t count = 0;                 // The header certainly names this many different languages.
  Row above;                             // These cells come from the rows above the header that have more than a title.
};

Header ReadHeader(const RowReader& body, const Row& row, const LanguageParts& wanted) {
  Header header{body, row, {}, 0, {}};
  std::set<LanguageParts> certain;
  std::vector<std::size_t> doubtful;
  for (const std::string_view heading : row) {
    const LanguageParts& language = header.languages.emplace_back(LanguageOfHeading(heading, wanted));
    // "id" and "no" are the tags of Indonesian and Norwegian, but they more often head a column of row numbers.
    const std::string word = LowerCase(Trim(heading));
    if (word == "id" || word == "no" || word == "no.") {
      doubtful.push_back(header.languages.size() - 1);
    } else if (!language.empty()) {
      certain.insert(language);
    }
  }
  for (const std::size_t column : doubtful) {
    if (column == 0 || header.languages[column] != wanted || certain.contains(wanted)) header.languages[column].clear();
  }
  header.count = certain.size();
  return header;
}

// The header is the first of the top rows that names two languages. The very first row may also name only `wanted`.
std::optional<Header> FindHeader(std::string_view text, std::string_view separators, const LanguageParts& wanted) {
  constexpr int kTopRows = 10;
  constexpr std::size_t kMostColumns = 16384;  // Excel has the same limit.
  std::optional<Header> single;
  for (const char separator : separators) {
    RowReader rows(text, separator);
    Row row, above;
    for (int i = 0; i < kTopRows && rows.Next(row) && row.size() <= kMostColumns; ++i) {
      if (row.size() - std::ranges::count_if(row, IsBlank) < 2) continue;
      Header header = ReadHeader(rows, row, wanted);
      header.above = above;
      if (header.count > 1) return header;
      const auto is_wanted = [&](const LanguageParts& language) {
        return !language.empty() && language[0] == wanted[0];
      };
      // The first column has the keys, and a file without a header may start with the key "english".
      const bool has_wanted = std::any_of(header.languages.begin() + 1, header.languages.end(), is_wanted);
      if (header.count == 1 && has_wanted && above.empty() && !single) single = header;
      above.insert(above.end(), row.begin(), row.end());
    }
  }
  return single;
}

std::string ListHeadings(const Header& header, const std::vector<std::size_t>& columns) {
  constexpr std::size_t kMost = 60;
  std::vector<std::string> names;
  for (const std::size_t column : columns) {
    const std::string_view heading = header.headings[column];
    if (!IsBlank(heading) && names.size() < kMost) names.push_back(Concat("\"", Trim(heading), "\""));
  }
  return Join(names) + (names.size() == kMost ? ", ..." : "");
}

// Returns the columns whose tag shares the most parts with `wanted`, and has the fewest others.
std::vector<std::size_t> NearestColumns(const Header& header, const LanguageParts& wanted) {
  std::vector<std::size_t> nearest;
  // The two scripts of Chinese cannot stand in for each other.
  std::pair<std::ptrdiff_t, std::ptrdiff_t> best{wanted[0] == "zh" ? 2 : 1, PTRDIFF_MIN};
  for (std::size_t column = 0; column < header.languages.size(); ++column) {
    const LanguageParts& language = header.languages[column];
    const std::ptrdiff_t shared = std::ranges::mismatch(language, wanted).in1 - language.begin();
    const std::pair fit{shared, shared - std::ssize(language)};
    if (fit > best) nearest.clear();
    if (fit >= best) nearest.push_back(column);
    best = std::max(best, fit);
  }
  return nearest;
}

std::vector<std::size_t> ChooseColumns(const std::string& path, const Header& header, std::string_view language,
                                       const LanguageParts& wanted) {
  std::vector<std::size_t> chosen = NearestColumns(header, wanted), all;
  const auto is_like_first = [&](std::size_t column) {
    return header.languages[column] == header.languages[chosen[0]];
  };
  if (!chosen.empty() && std::ranges::all_of(chosen, is_like_first)) return chosen;
  while (all.size() < header.headings.size()) all.push_back(all.size());
  if (chosen.empty()) {
    throw Failure(Concat(path, " has no column for the language ", language, "; its columns are ",
                         ListHeadings(header, all), ". Give one of those languages, or head a column \"", language,
                         "\""));
  }
  throw Failure(Concat(path, ": the language ", language, " fits several columns: ", ListHeadings(header, chosen),
                       "; give the whole tag of one. The table's columns are ", ListHeadings(header, all)));
}

std::set<std::size_t> StandInColumns(const Header& header, const LanguageParts& wanted) {
  std::set<std::size_t> columns{0};
  bool is_first = true;
  for (std::size_t column = 0; column < header.languages.size(); ++column) {
    const LanguageParts& language = header.languages[column];
    if (language.empty()) continue;
    if (is_first || language[0] == "en" || language[0] == wanted[0]) columns.insert(column);
    is_first = false;
  }
  return columns;
}

// Excel saves its "Unicode Text" as a .txt with tabs. A .txt with commas is more likely to be prose.
std::string_view SeparatorsOf(const std::string& path) {
  const std::string extension = LowerExtension(path);
  if (extension == ".csv" || extension == ".tsv") return ",;\t";
  return extension == ".txt" || extension == ".tab" ? "\t" : "";
}

// Only well-known headings count, because any other may be a language that fontbake does not know.
bool IsHeadingOfNotes(std::string_view heading) {
  constexpr std::string_view kWords[] = {"comment", "comments", "sharedcomments", "note",
                                         "notes",   "context",  "desc",           "description"};
  return std::ranges::count(kWords, FoldName(heading)) != 0;
}

}  // namespace

ColumnFacts BlankNoteColumns(const std::string& path, std::string& text) {
  std::optional<Header> header = FindHeader(text, SeparatorsOf(path), PartsOfLanguage(""));
  if (!header) return {};
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < header->headings.size(); ++column) {
    if (IsHeadingOfNotes(header->headings[column])) columns.push_back(column);
  }
  if (columns.empty()) return {};
  const std::size_t width = header->headings.size();
  for (Row row; header->body.Next(row);) {
    row.resize(std::max(row.size(), width), row.back().substr(0, 0));
    // In a row with too many cells, a translation may have slipped into the notes.
    if (!std::all_of(row.begin() + width, row.end(), IsBlank)) continue;
    for (const std::size_t column : columns) {
      const auto cell = text.begin() + (row[column].data() - text.data());
      std::replace_if(cell, cell + row[column].size(), [](char c) { return c != '\n'; }, ' ');
    }
  }
  return {{}, Concat("text: all of ", path, " but the column ", ListHeadings(*header, columns)), {}};
}

ColumnFacts KeepLanguageColumn(const std::string& path, std::string_view language, std::string& text) {
  const LanguageParts wanted = PartsOfLanguage(language);
  std::optional<Header> header = FindHeader(text, SeparatorsOf(path), wanted);
  if (!header) return {};
  const std::vector<std::size_t> chosen = ChooseColumns(path, *header, language, wanted);
  const std::set<std::size_t> stand_ins = StandInColumns(*header, wanted);

  std::string kept = text;
  std::ranges::replace_if(kept, [](char c) { return c != '\n'; }, ' ');
  const auto keep = [&](std::string_view cell) { std::ranges::copy(cell, kept.begin() + (cell.data() - text.data())); };
  const auto line_of = [&](const Row& row) { return 1 + std::count(text.c_str(), row[0].data(), '\n'); };
  std::ranges::for_each(header->above, keep);

  ColumnFacts facts;
  const std::size_t width = header->headings.size();
  std::size_t empty_cells = 0;
  std::ptrdiff_t first_empty_line = 0;
  for (Row row; header->body.Next(row);) {
    row.resize(std::max(row.size(), width), row.back().substr(0, 0));
    bool is_empty = false, is_translated = false;
    for (const std::size_t column : chosen) {
      keep(row[column]);
      is_empty = is_empty || IsBlank(row[column]);
    }
    for (std::size_t column = 0; column < width; ++column) {
      is_translated = is_translated || (!header->languages[column].empty() && !IsBlank(row[column]));
    }
    if (is_empty && is_translated) {
      if (empty_cells++ == 0) first_empty_line = line_of(row);
      for (const std::size_t column : stand_ins) facts.stand_ins += Concat(row[column], "\n");
    }
    if (std::all_of(row.begin() + width, row.end(), IsBlank)) continue;
    for (const std::string_view cell : row) facts.stand_ins += Concat(cell, "\n");
    if (!facts.warning.empty()) continue;
    facts.warning = Concat(path, ":", line_of(row), ": this row has more cells than the header, so its text may be in ",
                           "the wrong columns; put quotation marks round a cell that has the separator in it");
  }
  facts.note = Concat("text: column ", ListHeadings(*header, chosen), " of ", path);
  if (empty_cells > 0) facts.note += Concat("; empty cells: ", empty_cells, ", from line ", first_empty_line);
  text = std::move(kept);
  return facts;
}

}  // namespace fontbake::tool
