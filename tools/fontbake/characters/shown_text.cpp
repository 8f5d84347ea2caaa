#include "characters/shown_text.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/text_file.hpp"
#include "characters/text_comments.hpp"
#include "characters/text_escapes.hpp"
#include "characters/text_table.hpp"

namespace fontbake::tool {
namespace {

// Returns what follows the first `key`, or nothing if the text lacks it.
std::string_view After(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + key.size());
}

// Returns the tag after `key`, without the colon, equals sign or quotation marks round it.
std::string TagAfter(std::string_view text, std::string_view key) {
  text = After(text, key);
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" :=\"'")));
  return std::string(text.substr(0, text.find_first_of("\\\"' \r\n")));
}

// Returns the attributes of the first element that starts with `opening`.
std::string_view Attributes(std::string_view text, std::string_view opening) {
  text = After(text, opening);
  return text.substr(0, text.find('>'));
}

std::string DeclaredLanguage(TextSyntax syntax, std::string_view text) {
  if (syntax == TextSyntax::Po) return TagAfter(text, "\"Language:");
  if (syntax == TextSyntax::Arb) return TagAfter(text, "\"@@locale\"");
  if (syntax != TextSyntax::Xml) return {};
  const std::string_view xliff = After(text, "<xliff");
  if (xliff.empty()) return TagAfter(Attributes(text, "<TS "), " language");
  for (const std::string& tag :
       {TagAfter(Attributes(text, "<xliff"), "trgLang"), TagAfter(Attributes(xliff, "<file"), "target-language"),
        TagAfter(Attributes(xliff, "<target"), "xml:lang")}) {
    if (!tag.empty()) return tag;
  }
  return {};
}

}  // namespace

TextFileFacts ReadShownLines(const std::string& path, const std::function<void(const ShownLine&)>& visit,
                             std::string_view language) {
  std::string text = ReadTextFile(path);
  if (!text.contains('\n')) std::ranges::replace(text, '\r', '\n');
  const TextKind kind = KindOfText(path, text);
  TextFileFacts facts{DeclaredLanguage(kind.syntax, text), {}, {}, {}};
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) facts.warning = path + " has no text";
  BlankComments(kind.syntax, text);

  DecodedLine decoded;
  const ColumnFacts column = language.empty() ? BlankNoteColumns(path, text) : KeepLanguageColumn(path, language, text);
  if (facts.warning.empty()) facts.warning = column.warning;
  facts.note = column.note;
  DecodeEscapes(column.stand_ins, kind, decoded);
  facts.stand_ins = decoded.text;
  std::uint32_t number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    ++number;
    if (!line.contains('\\') && !line.contains('&')) {
      visit({number, line, {}});
      continue;
    }
    DecodeEscapes(line, kind, decoded);
    if (!decoded.fault.empty()) {
      const std::string message = Concat(path, ":", number, ": ", decoded.fault);
      if (!decoded.fault_is_doubtful) throw Failure(message);
      if (facts.warning.empty()) facts.warning = message;
    }
    visit({number, decoded.text, decoded.doubtful});
  }
  return facts;
}

}  // namespace fontbake::tool
