#include "characters/text_escapes.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <unordered_map>

#include <fontbake/code_page.hpp>
#include <fontbake/utf8.hpp>

#include "base/strings.hpp"
#include "characters/character_set.hpp"

namespace fontbake::tool {
namespace {

// Each Take function removes what it reads from the start of `text`, and leaves `text` alone if it gives nothing.

bool Take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

struct NumberForm {
  std::string_view prefix;
  int base;
  std::size_t fewest_digits, most_digits;
  std::string_view suffix = {};
  char32_t largest = 0xFFFFFFFF;
};

std::optional<char32_t> TakeNumber(std::string_view& text, const NumberForm& form) {
  std::string_view rest = text;
  if (!Take(rest, form.prefix)) return std::nullopt;
  const char* digits = rest.data();
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits, digits + std::min(rest.size(), form.most_digits), value, form.base);
  const auto count = static_cast<std::size_t>(end - digits);
  rest.remove_prefix(count);
  if (error != std::errc() || count < form.fewest_digits || value > form.largest || !Take(rest, form.suffix)) {
    return std::nullopt;
  }
  text = rest;
  return value;
}

// Takes a code point, or half of a surrogate pair.
std::optional<char32_t> TakeCodeUnit(std::string_view& text, TextSyntax syntax) {
  // Apple's \U has four digits and everyone else's has eight. The first four of eight would be a control code.
  static constexpr NumberForm kBackslashForms[] = {{"\\u", 16, 4, 4},
                                                   {"\\U", 16, 8, 8, "", 0x1FFFFF},
                                                   {"\\U", 16, 4, 4},
                                                   {"\\u{", 16, 1, 8, "}"},
                                                   {"\\x{", 16, 1, 8, "}"}};
  if (syntax == TextSyntax::Css) {
    if (const auto unit = TakeNumber(text, {"\\", 16, 1, 6})) {
      Take(text, " ");  // A space only ends the number.
      return unit;
    }
  }
  if (syntax == TextSyntax::GdScript) {
    if (const auto unit = TakeNumber(text, {"\\U", 16, 6, 6, "", kMaxCodePoint})) return unit;
  }
  for (const NumberForm& form : kBackslashForms) {
    if (const auto unit = TakeNumber(text, form)) return unit;
  }
  return syntax == TextSyntax::C ? TakeNumber(text, {"\\x", 16, 3, 6}) : std::nullopt;
}

// Takes what follows the & of &#233; or &#xE9;.
std::optional<char32_t> TakeReference(std::string_view& text) {
  static constexpr NumberForm kForms[] = {{"#", 10, 1, 10}, {"#x", 16, 1, 8}, {"#X", 16, 1, 8}};
  for (const NumberForm& form : kForms) {
    const std::optional<char32_t> unit = TakeNumber(text, form);
    if (!unit) continue;
    // HTML reads these control codes as Windows does, so &#151; is a dash.
    return *unit >= 0x80 && *unit < 0xA0 ? CodePage::Find("cp1252")->ToUnicode(static_cast<int>(*unit)) : *unit;
  }
  return std::nullopt;
}

// Takes what follows the & of &eacute;.
std::u32string_view TakeEntity(std::string_view& text) {
  static const auto entities = [] {
    std::string_view table =
#include "characters/html_entities.inc"
        ;
    std::unordered_map<std::string_view, std::u32string> by_name;
    do {
      const std::string_view name = table.substr(0, table.find('='));
      table.remove_prefix(name.size());
      while (const auto c = TakeNumber(table, {"=", 16, 1, 6})) by_name[name] += *c;
    } while (Take(table, " ") && !table.empty());
    return by_name;
  }();
  constexpr std::size_t kLongestName = 31;
  const std::size_t length = text.substr(0, kLongestName + 1).find(';');
  const auto entity = length == std::string_view::npos ? entities.end() : entities.find(text.substr(0, length));
  if (entity == entities.end()) return {};
  text.remove_prefix(length + 1);
  return entity->second;
}

// Takes a run of byte escapes, such as \xC3. Those without an x, such as \303 or \195, are read in `base`.
std::string TakeBytes(std::string_view& text, int base) {
  std::string bytes;
  for (;;) {
    std::optional<char32_t> byte = TakeNumber(text, {"\\x", 16, 2, 2});
    if (!byte) byte = TakeNumber(text, {"\\", base, 3, 3, "", 0xFF});
    if (!byte) return bytes;
    bytes += static_cast<char>(*byte);
  }
}

// Gives nothing unless all of `bytes` is UTF-8.
std::u32string FromUtf8(std::string_view bytes) {
  std::u32string characters;
  for (const char *next = bytes.data(), *end = next + bytes.size(); next != end;) characters += DecodeUtf8(next, end);
  return characters.find(kBadUtf8) == std::u32string::npos ? characters : std::u32string();
}

class Decoder {
 public:
  Decoder(std::string_view line, TextKind kind, DecodedLine& decoded) : rest_(line), kind_(kind), decoded_(decoded) {}

  void Decode() {
    while (!rest_.empty()) {
      Copy(std::ranges::find_if(rest_, [](char c) { return c == '\\' || c == '&'; }) - rest_.begin());
      if (rest_.starts_with('\\')) {
        DecodeBackslash();
      } else if (Take(rest_, "&")) {
        DecodeAmpersand();
      }
    }
  }

 private:
  void Copy(std::size_t length) {
    decoded_.text += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  void DecodeBackslash() {
    // HTML has no backslash escapes of its own, so these belong to a script or a style sheet.
    doubtful_ = !kind_.escapes_are_text || kind_.syntax == TextSyntax::Html;
    if (Take(rest_, "\\\\")) {
      decoded_.text += '\\';
    } else if (const std::optional<char32_t> unit = TakeCodeUnit(rest_, kind_.syntax)) {
      AddCodeUnit(*unit);
    } else if (const std::string_view named = NamedEscape(); !named.empty()) {
      doubtful_ = false;
      SetFault(Concat("fontbake does not know the names of characters; for ", named,
                      ", write the character itself, or its number as in \\u00e9"));
      Copy(named.size());
    } else if (!DecodeBytes()) {
      Copy(1);
    }
  }

  // Returns the \N{NAME} of Python or C++ that comes next, if one does. No name is shorter than two letters.
  std::string_view NamedEscape() const {
    if ((kind_.syntax != TextSyntax::Python && kind_.syntax != TextSyntax::C) || !rest_.starts_with("\\N{")) return {};
    const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == ' ' || c == '-'; };
    const std::size_t end = std::find_if_not(rest_.begin() + 3, rest_.end(), is_in_name) - rest_.begin();
    return end >= 5 && rest_.substr(end).starts_with('}') ? rest_.substr(0, end + 1) : std::string_view();
  }

  bool DecodeBytes() {
    // Both bases can be tried, because no UTF-8 sequence starts with the same three digits in octal as in Lua's
    // decimal.
    for (const int base : {8, 10}) {
      std::string_view after = rest_;
      const std::string bytes = TakeBytes(after, base);
      const std::u32string characters = FromUtf8(bytes);
      if (characters.empty() || characters.size() == bytes.size()) continue;
      for (const char32_t c : characters) Add(c);
      rest_ = after;
      return true;
    }
    // YAML, Python and JavaScript give any other byte its character in Latin-1. Bare digits may be a folder's name.
    doubtful_ = doubtful_ || (!rest_.starts_with("\\x") && kind_.syntax != TextSyntax::Po);
    const std::string bytes = TakeBytes(rest_, kind_.syntax == TextSyntax::Lua ? 10 : 8);
    for (const unsigned char byte : bytes) {
      if (byte >= 0x80 && kind_.syntax == TextSyntax::Po) {
        SetFault("its escapes are not UTF-8; convert it with msgconv -t UTF-8");
      }
      Add(byte);
    }
    return !bytes.empty();
  }

  void DecodeAmpersand() {
    // &amp;eacute; shows an accent only if the game reads the string as HTML once more.
    const bool escaped_twice = Take(rest_, "amp;");
    doubtful_ = !kind_.escapes_are_text || escaped_twice;
    if (const std::optional<char32_t> unit = TakeReference(rest_)) {
      if (!Take(rest_, ";")) doubtful_ = true;
      AddCodeUnit(*unit);
    } else if (const std::u32string_view characters = TakeEntity(rest_); !characters.empty()) {
      for (const char32_t c : characters) Add(c);
    } else {
      decoded_.text += '&';
    }
  }

  void AddCodeUnit(char32_t c) {
    if (c >> 10 == 0xD800 >> 10) {
      std::string_view after = rest_;
      const bool is_reference = Take(after, "&amp;") || Take(after, "&");
      const std::optional<char32_t> low = is_reference ? TakeReference(after) : TakeCodeUnit(after, kind_.syntax);
      if (low && *low >> 10 == 0xDC00 >> 10) {
        if (is_reference) Take(after, ";");
        c = 0x10000 + ((c & 0x3FF) << 10 | (*low & 0x3FF));
        rest_ = after;
      }
    }
    if (c <= kMaxCodePoint && !IsSurrogate(c)) {
      Add(c);
    } else {
      SetFault(Concat("an escape gives ", CodePointName(c), ", which is no character",
                      IsSurrogate(c) ? "; a surrogate needs its other half" : ""));
    }
  }

  void Add(char32_t c) {
    if (doubtful_) decoded_.doubtful.push_back(decoded_.text.size());
    AppendUtf8(decoded_.text, c);
  }

  void SetFault(std::string fault) {
    if (!decoded_.fault.empty() && (doubtful_ || !decoded_.fault_is_doubtful)) return;
    decoded_.fault = std::move(fault);
    decoded_.fault_is_doubtful = doubtful_;
  }

  std::string_view rest_;
  TextKind kind_;
  DecodedLine& decoded_;
  bool doubtful_ = false;
};

}  // namespace

void DecodeEscapes(std::string_view line, TextKind kind, DecodedLine& decoded) {
  decoded.text.clear();
  decoded.doubtful.clear();
  decoded.fault.clear();
  Decoder(line, kind, decoded).Decode();
}

}  // namespace fontbake::tool
