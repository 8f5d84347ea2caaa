#include "characters/text_comments.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// A Part of the text can be overwritten. View gives the same bytes in a form that can be searched.
using Part = std::span<char>;

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kSpaces = " \t\r\n";

std::string_view View(Part part) { return {part.data(), part.size()}; }

void Blank(Part part) {
  std::ranges::replace_if(part, [](char c) { return c != '\n'; }, ' ');
}

bool IsOneOf(char c, std::string_view characters) { return std::ranges::find(characters, c) != characters.end(); }

std::string_view Trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpaces)));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

// Returns the length of `text` up to the end of the first `closer` at or after `from`, or kNone.
std::size_t Through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == kNone ? kNone : at + closer.size();
}

template <class Visit>
void ForEachLine(Part text, Visit visit) {
  while (!text.empty()) {
    const std::size_t length = std::min(text.size(), Through(View(text), "\n", 0));
    visit(text.first(length));
    text = text.subspan(length);
  }
}

// This serves the files whose comments are whole lines.

template <class IsComment>
void BlankLines(Part text, IsComment is_comment) {
  ForEachLine(text, [&](Part line) {
    if (is_comment(View(line))) Blank(line);
  });
}

void BlankPo(Part text) {
  bool in_id = false, has_id = false, shown = true;
  BlankLines(text, [&](std::string_view line) {
    line = Trimmed(line);
    if (line.starts_with('#')) return true;
    if (line.starts_with("msg")) {
      in_id = line.starts_with("msgid");
      if (line.starts_with("msgid ")) has_id = false;
      // The header is stored as the translation of an empty id.
      shown = in_id || (line.starts_with("msgstr") && has_id);
    }
    const std::size_t quote = line.find('"');
    if (in_id && quote != kNone && !line.substr(quote).starts_with("\"\"")) has_id = true;
    return !shown;
  });
}

void BlankProperties(Part text) {
  bool continues = false;
  BlankLines(text, [&](std::string_view line) {
    line = Trimmed(line);
    const bool is_comment = !continues && (line.starts_with('#') || line.starts_with('!'));
    const std::size_t last_backslashes = line.size() - (line.find_last_not_of('\\') + 1);
    continues = !is_comment && last_backslashes % 2 == 1;
    return is_comment;
  });
}

// In YAML, a # is text inside quotation marks and in the indented block after | or >.

class YamlComments {
 public:
  void BlankIn(Part part) {
    const std::string_view line = View(part);
    const std::size_t indent = line.find_first_not_of(kSpaces);
    if (indent == kNone || (block_indent_ != kNone && indent > block_indent_)) return;
    const std::size_t comment = FindComment(line, indent);
    block_indent_ = quote_ == 0 && StartsBlock(Trimmed(line.substr(0, comment))) ? indent : kNone;
    Blank(part.subspan(comment));
  }

 private:
  static bool StartsBlock(std::string_view line) {
    line = line.substr(0, line.find_last_not_of("+-0123456789") + 1);
    return line == "|" || line == ">" || line.ends_with(" |") || line.ends_with(" >");
  }

  std::size_t FindComment(std::string_view line, std::size_t indent) {
    // A quotation mark starts a string only where a value starts. Elsewhere it is an apostrophe or the like.
    bool at_value = true, in_brackets = false;
    for (std::size_t i = indent; i < line.size(); ++i) {
      const char c = line[i];
      const bool after_space = i == 0 || IsOneOf(line[i - 1], kSpaces);
      if (quote_ != 0) {
        if (quote_ == '"' ? c == '\\' : line.substr(i, 2) == "''") {
          ++i;
        } else if (c == quote_) {
          quote_ = 0;
        }
      } else if (c == '#' && after_space) {
        return i;
      } else if (at_value && IsOneOf(c, "\"'")) {
        quote_ = c;
        at_value = false;
      } else if (at_value && IsOneOf(c, "!&")) {
        i = line.find_first_of(kSpaces, i);  // The value comes after its tag or anchor.
        if (i == kNone) break;
      } else if (at_value && IsOneOf(c, "[{")) {
        in_brackets = true;
      } else if (!IsOneOf(c, kSpaces)) {
        // Paradox's games put a version between the colon and the value, as in key:0 "text".
        at_value = c == ':' || (c == ',' && in_brackets) || (at_value && IsOneOf(c, "-0123456789"));
      }
    }
    return line.size();
  }

  char quote_ = 0;
  std::size_t block_indent_ = kNone;
};

std::string_view ElementName(std::string_view tag) { return tag.substr(1, tag.find_first_of(" \t\r\n/>", 1) - 1); }

// Which elements are notes depends on the format, because <note> may be a letter that the player finds.
std::span<const std::string_view> NoteElements(std::string_view root, std::string_view text) {
  static constexpr std::string_view kXliff[] = {"note",      "header",       "context-group",
                                                "alt-trans", "mda:metadata", "mtc:matches"};
  static constexpr std::string_view kQt[] = {"comment", "extracomment", "translatorcomment", "oldcomment", "oldsource"};
  static constexpr std::string_view kResx[] = {"comment", "resheader", "xsd:schema"};
  static constexpr std::string_view kTranslationMemory[] = {"note", "prop", "header"};
  if (root == "xliff") return kXliff;
  if (root == "TS") return kQt;
  if (root == "tmx") return kTranslationMemory;
  if (root == "root" && text.find("<data name=") != kNone) return kResx;
  return {};
}

// Returns the length of the element that starts `text`, or kNone if it never ends.
std::size_t ElementLength(std::string_view text, std::string_view name) {
  const std::size_t tag = Through(text, ">", 0);
  if (tag == kNone || text[tag - 2] == '/') return tag;
  return Through(text, ">", text.find(Concat("</", name), tag));
}

void BlankMarkup(Part text) {
  std::string_view root;
  std::span<const std::string_view> notes;
  for (std::size_t at = 0; (at = View(text).find('<', at)) != kNone;) {
    const std::string_view rest = View(text).substr(at);
    std::size_t length = 1;
    bool hidden = false;
    if (rest.starts_with("<!--")) {
      length = Through(rest, "-->", 4);
      hidden = true;
    } else if (rest.starts_with("<![CDATA[")) {
      length = Through(rest, "]]>", 0);
    } else if (root.empty() && !rest.starts_with("<?") && !rest.starts_with("<!")) {
      root = ElementName(rest.substr(0, 64));
      notes = NoteElements(root, rest);
    } else if (!notes.empty()) {
      const std::string_view name = ElementName(rest.substr(0, 64));
      // Qt keeps the translations of removed texts, but leaves them out of a release.
      hidden = std::ranges::find(notes, name) != notes.end() || rest.starts_with("<translation type=\"obsolete\"") ||
               rest.starts_with("<translation type=\"vanished\"");
      if (hidden) length = ElementLength(rest, name);
    }
    if (length == kNone) return;
    if (hidden) Blank(text.subspan(at, length));
    at += length;
  }
}

// In JSON and source code, a comment can start anywhere but in a string. So strings must be found too.

// Returns the length of the string that `quote` opens, or kNone if it never ends. If the string must end on its line
// and does not, the mark is a stray one, as in a regular expression or in 1'000, and the length is 1.
std::size_t QuotedLength(std::string_view text, std::string_view quote, bool one_line) {
  for (std::size_t i = quote.size(); i < text.size(); ++i) {
    if (text[i] == '\\') {
      i += text.substr(i + 1, 2) == "\r\n" ? 2 : 1;
    } else if (text[i] == quote.front() && text.substr(i).starts_with(quote)) {
      return i + quote.size();
    } else if (text[i] == '\n' && one_line) {
      return 1;
    }
  }
  return kNone;
}

// Returns the length of Lua's [[...]] or [==[...]==] at the start of `text`, or 0 if there is none.
std::size_t LongBracketLength(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const std::size_t second = text.find_first_not_of('=', 1);
  if (second == kNone || text[second] != '[') return 0;
  return Through(text, Concat("]", std::string(second - 1, '='), "]"), second);
}

// Returns the length of the string at the start of `text`, or 0 if there is none.
std::size_t StringLength(TextSyntax syntax, std::string_view text) {
  if (syntax == TextSyntax::Lua && text.starts_with('[')) return LongBracketLength(text);
  if (syntax == TextSyntax::C && text.starts_with("R\"")) {
    const std::size_t open = text.substr(0, 19).find('(');
    if (open != kNone) return Through(text, Concat(")", text.substr(2, open - 2), "\""), open);
  }
  if (syntax == TextSyntax::C && (text.starts_with("@\"") || text.starts_with("@$\""))) {
    // C# doubles a quotation mark in such a string. Objective-C's @"..." escapes it, but ends on its line.
    std::size_t end = text.find('"');
    while ((end = Through(text, "\"", end + 1)) < text.size() && text[end] == '"') {
    }
    const std::size_t escaped = QuotedLength(text.substr(1), "\"", true);
    return escaped == kNone ? end : std::max(end, 1 + escaped);
  }
  if (!IsOneOf(text.front(), "\"'`")) return 0;
  if (text.starts_with(R"(""")") || text.starts_with("'''")) return QuotedLength(text, text.substr(0, 3), false);
  const bool lines_end_strings = syntax == TextSyntax::C || syntax == TextSyntax::Java;
  return QuotedLength(text, text.substr(0, 1), lines_end_strings && text.front() != '`');
}

// Returns the length of the comment at the start of `text`, or 0 if there is none.
std::size_t CommentLength(TextSyntax syntax, std::string_view text) {
  const auto line = [&] { return std::min(text.size(), text.find('\n')); };
  if (syntax == TextSyntax::Python || syntax == TextSyntax::GdScript) return text.starts_with('#') ? line() : 0;
  if (syntax == TextSyntax::Lua) {
    if (!text.starts_with("--")) return 0;
    const std::size_t brackets = LongBracketLength(text.substr(2));
    return brackets == 0 ? line() : brackets == kNone ? kNone : 2 + brackets;
  }
  if (text.starts_with("/*")) return Through(text, "*/", 2);
  return syntax != TextSyntax::Css && text.starts_with("//") ? line() : 0;
}

bool IsNoteKey(TextSyntax syntax, std::string_view quoted) {
  return (syntax == TextSyntax::Arb && quoted.starts_with("\"@")) ||
         (syntax == TextSyntax::StringCatalog && quoted == "\"comment\"") ||
         (syntax == TextSyntax::WebExtension && quoted == "\"description\"");
}

// Returns the length of the colon and the note that follow a note's key. Returns 0 if the supposed key is a value or a
// message's name.
std::size_t NoteLength(TextSyntax syntax, std::string_view text) {
  const std::size_t colon = text.find_first_not_of(kSpaces);
  if (colon == kNone || text[colon] != ':') return 0;
  int depth = 0;
  for (std::size_t at = colon + 1; at < text.size();) {
    if (text[at] == '{' && syntax != TextSyntax::Arb) return 0;
    if (IsOneOf(text[at], ",}") && depth == 0) return at;
    depth += static_cast<int>(IsOneOf(text[at], "{[")) - static_cast<int>(IsOneOf(text[at], "}]"));
    const std::size_t length = text[at] == '"' ? QuotedLength(text.substr(at), "\"", false) : 1;
    if (length == kNone) break;
    at += length;
  }
  return kNone;
}

void BlankCode(TextSyntax syntax, Part text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = View(text).substr(at);
    std::size_t shown = StringLength(syntax, rest);
    if (shown == kNone) return;
    std::size_t hidden = 0;
    if (shown > 0) {
      if (IsNoteKey(syntax, rest.substr(0, shown))) hidden = NoteLength(syntax, rest.substr(shown));
    } else if (rest.starts_with('\\') || rest.starts_with("://")) {
      shown = 2;  // The slashes of a regular expression or of a web address start no comment.
    } else {
      hidden = CommentLength(syntax, rest);
    }
    if (hidden == kNone) return;
    if (hidden > 0) Blank(text.subspan(at + shown, hidden));
    at += std::max<std::size_t>(1, shown + hidden);
  }
}

}  // namespace

void BlankComments(TextSyntax syntax, std::string& text) {
  switch (syntax) {
    case TextSyntax::Plain: break;
    case TextSyntax::Po: BlankPo(text); break;
    case TextSyntax::Properties: BlankProperties(text); break;
    case TextSyntax::Xml:
    case TextSyntax::Html: BlankMarkup(text); break;
    case TextSyntax::Yaml: ForEachLine(text, [yaml = YamlComments()](Part line) mutable { yaml.BlankIn(line); }); break;
    case TextSyntax::Ini:
      BlankLines(
          text, [](std::string_view line) { return Trimmed(line).starts_with(';') || Trimmed(line).starts_with('#'); });
      break;
    case TextSyntax::Fluent: BlankLines(text, [](std::string_view line) { return line.starts_with('#'); }); break;
    case TextSyntax::Dialogue:
      BlankLines(text, [](std::string_view line) { return Trimmed(line).starts_with("//"); });
      break;
    default: BlankCode(syntax, text);
  }
}

}  // namespace fontbake::tool
