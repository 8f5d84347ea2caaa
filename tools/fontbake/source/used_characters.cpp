#include "source/used_characters.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <fontbake/utf8.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "base/text_file.hpp"
#include "source/character_set.hpp"

namespace fontbake::tool {
namespace {

enum class Syntax : std::uint8_t { Plain, Json, Xml, Po };

Syntax SyntaxOf(const std::string& path) {
  const std::string extension = LowerExtension(path);
  const auto is_one_of = [&](std::initializer_list<std::string_view> list) {
    return std::ranges::find(list, extension) != list.end();
  };
  if (is_one_of({".json", ".jsonc", ".json5", ".jsonl", ".arb", ".properties", ".toml", ".yaml", ".yml"})) {
    return Syntax::Json;
  }
  if (is_one_of({".xml", ".xlf", ".xliff", ".resx", ".ts", ".html"})) return Syntax::Xml;
  return is_one_of({".po", ".pot"}) ? Syntax::Po : Syntax::Plain;
}

// Takes `prefix` and a number after it off `text`; exactly `digits` of them, unless that is 0.
std::optional<char32_t> TakeNumber(std::string_view& text, std::string_view prefix, int base, std::size_t digits) {
  if (!text.starts_with(prefix)) return std::nullopt;
  const std::string_view number = text.substr(prefix.size(), digits > 0 ? digits : text.size());
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value, base);
  if (error != std::errc() || (digits > 0 && end != number.data() + digits)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return value;
}

std::optional<char32_t> TakeJsonEscape(std::string_view& text) {
  if (text.starts_with("\\\\")) {
    text.remove_prefix(2);
    return U'\\';
  }
  if (const std::optional<char32_t> wide = TakeNumber(text, "\\U", 16, 8)) return wide;  // YAML's.
  if (const std::optional<char32_t> narrow = TakeNumber(text, "\\x", 16, 2)) return narrow;
  const std::optional<char32_t> first = TakeNumber(text, "\\u", 16, 4);
  if (!first || *first >> 10 != 0xD800 >> 10) return first;
  const std::optional<char32_t> second = TakeNumber(text, "\\u", 16, 4);
  return second && *second >> 10 == 0xDC00 >> 10 ? 0x10000 + ((*first & 0x3FF) << 10 | (*second & 0x3FF)) : *first;
}

// A PO file's \303 and \xC3 stand for bytes, of which a character may take several.
std::string DecodePoEscapes(std::string_view line) {
  std::string bytes;
  while (!line.empty()) {
    std::optional<char32_t> byte;
    for (std::size_t digits = 3; digits > 0 && !byte; --digits) {
      byte = TakeNumber(line, "\\", 8, digits);
      if (!byte && digits < 3) byte = TakeNumber(line, "\\x", 16, digits);
    }
    if (byte) {
      bytes += static_cast<char>(*byte);
    } else {
      bytes += line.front();
      line.remove_prefix(line.starts_with("\\\\") ? 2 : 1);
    }
  }
  return bytes;
}

char32_t TakeCharacter(std::string_view& text, Syntax syntax) {
  std::optional<char32_t> escaped;
  if (syntax == Syntax::Json && text.front() == '\\') escaped = TakeJsonEscape(text);
  if (syntax == Syntax::Xml && text.front() == '&') {
    escaped = text.starts_with("&#x") ? TakeNumber(text, "&#x", 16, 0) : TakeNumber(text, "&#", 10, 0);
  }
  if (escaped) return *escaped;
  const char* next = text.data();
  const char32_t c = DecodeUtf8(next, text.data() + text.size());
  text.remove_prefix(next - text.data());
  return c;
}

// Tells the lines of a PO file that a player sees from those for translators, whose names need no glyphs.
class PoLines {
 public:
  bool IsShown(std::string_view line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    if (line.starts_with('#')) return false;
    if (line.starts_with("msg")) {
      in_id_ = line.starts_with("msgid");
      if (line.starts_with("msgid ")) has_id_ = false;
      shown_ = in_id_ || (line.starts_with("msgstr") && has_id_);  // The header is the text of an empty id.
    }
    const std::size_t quote = line.find('"');
    if (in_id_ && quote != std::string_view::npos && !line.substr(quote).starts_with("\"\"")) has_id_ = true;
    return shown_;
  }

 private:
  bool in_id_ = false, has_id_ = false, shown_ = true;
};

constexpr bool IsHan(char32_t c) {
  return (c >= 0x3400 && c <= 0x4DBF) || (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
         (c >= 0x20000 && c <= 0x3FFFF);
}

// Only the letters count, because Chinese also uses the middle dot and the long vowel mark of these blocks.
constexpr bool IsKana(char32_t c) {
  return (c >= 0x3041 && c <= 0x3096) || (c >= 0x30A1 && c <= 0x30FA) || (c >= 0xFF71 && c <= 0xFF9D);
}

constexpr bool IsHangul(char32_t c) { return (c >= 0x1100 && c <= 0x11FF) || (c >= 0xAC00 && c <= 0xD7A3); }

std::string_view DeclaredLanguage(std::string_view text) {
  for (const std::string_view key : {"\"Language: ", "target-language=\"", "trgLang=\""}) {
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos) continue;
    text.remove_prefix(at + key.size());
    return text.substr(0, text.find_first_of("\\\""));
  }
  return {};
}

}  // namespace

UsedCharacters::UsedCharacters(std::span<const std::string> paths) : paths_(paths.begin(), paths.end()) {
  if (paths.empty()) return;
  std::vector<bool> seen(kMaxCodePoint + 1);
  for (std::uint32_t file = 0; file < paths_.size(); ++file) AddFile(file, seen);
}

void UsedCharacters::AddFile(std::uint32_t file, std::vector<bool>& seen) {
  const std::string text = ReadTextFile(paths_[file]);
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) empty_files_.push_back(paths_[file]);
  const Syntax syntax = SyntaxOf(paths_[file]);
  const char line_end = text.find('\n') != std::string::npos ? '\n' : '\r';
  PoLines po;
  bool has_han = false;
  std::uint32_t number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find(line_end));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    ++number;
    if (syntax == Syntax::Po && !po.IsShown(line)) continue;
    const std::string decoded = syntax == Syntax::Po ? DecodePoEscapes(line) : "";
    if (syntax == Syntax::Po) line = decoded;
    while (!line.empty()) {
      const char32_t c = TakeCharacter(line, syntax);
      if (c == kBadUtf8 && syntax == Syntax::Po) {
        throw Failure(
            Concat(paths_[file], ":", number, ": its escapes are not UTF-8; convert it with msgconv -t UTF-8"));
      }
      if (c > kMaxCodePoint || (c >= 0xD800 && c <= 0xDFFF)) {
        throw Failure(Concat(paths_[file], ":", number, ": an escape gives ", CodePointName(c),
                             ", which is no character; a surrogate needs its other half"));
      }
      has_han = has_han || IsHan(c);
      if (seen[c]) continue;
      seen[c] = true;
      if (!IsControl(c) && !IsDefaultIgnorable(c)) first_uses_.emplace(c, Place{file, number});
    }
  }
  if (!has_han) return;
  has_han_ = true;
  const std::string_view declared = DeclaredLanguage(text);
  AddHanClue(declared, Concat(paths_[file], " declares ", declared));
  const std::string named = HanLanguageInPath(paths_[file]);
  AddHanClue(named, Concat(paths_[file], " is named for ", named));
}

void UsedCharacters::AddHanClue(std::string_view language, const std::string& reason) {
  const std::optional<HanRegion> region = HanRegionOf(language);
  if (region && std::ranges::find(declared_, *region, &HanClue::region) == declared_.end()) {
    declared_.push_back({*region, reason});
  }
}

std::vector<HanClue> UsedCharacters::han_clues() const {
  if (!has_han_ || !declared_.empty()) return declared_;
  const std::vector<char32_t> all = characters();
  const auto kana = std::ranges::find_if(all, IsKana), hangul = std::ranges::find_if(all, IsHangul);
  if ((kana == all.end()) == (hangul == all.end())) return {};
  if (kana != all.end()) return {{HanRegion::Japan, paths_[first_uses_.at(*kana).file] + " has kana"}};
  return {{HanRegion::Korea, paths_[first_uses_.at(*hangul).file] + " has hangul"}};
}

std::vector<char32_t> UsedCharacters::characters() const {
  std::vector<char32_t> all;
  all.reserve(first_uses_.size());
  for (const auto& use : first_uses_) all.push_back(use.first);
  return all;
}

std::string UsedCharacters::ListWithPlaces(std::span<const char32_t> characters) const {
  constexpr std::size_t kMost = 20;
  std::string list;
  for (const char32_t& c : characters.first(std::min(characters.size(), kMost))) {
    const Place place = first_uses_.at(c);
    list += Concat(list.empty() ? "" : ", ", ListCharacters({&c, 1}), " (", paths_[place.file], ":", place.line, ")");
  }
  return characters.size() > kMost ? Concat(list, " and ", characters.size() - kMost, " more") : list;
}

}  // namespace fontbake::tool
