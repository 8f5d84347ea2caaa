#include "characters/text_pieces.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "characters/scripts.hpp"

namespace fontbake::tool {
namespace {

// ASCII's spaces and punctuation end a piece. A digit, # or * can start a keycap emoji.
constexpr bool IsInPiece(char byte) {
  const auto c = static_cast<unsigned char>(byte);
  return c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '#' || c == '*';
}

}  // namespace

bool IsOrdinary(char32_t c) {
  constexpr char32_t kFirstMark = 0x300;
  if (c < kFirstMark || IsVariationSelector(c)) return true;
  if (IsEmojiGlue(c) || IsJamo(c)) return false;
  if (IsDefaultIgnorable(c)) return true;
  if (IsNonspacingMark(c)) return false;
  switch (ScriptOf(c)) {
    case HB_SCRIPT_INVALID:
    case HB_SCRIPT_LATIN:
    case HB_SCRIPT_GREEK:
    case HB_SCRIPT_CYRILLIC:
    case HB_SCRIPT_HAN:
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA:
    case HB_SCRIPT_BOPOMOFO:
    case HB_SCRIPT_HANGUL: return true;
    default: return false;
  }
}

void TextPieces::Add(const ShownLine& line, std::span<const std::size_t> offsets, std::uint32_t file) {
  std::size_t end = 0;
  for (std::size_t start : offsets) {
    if (start < end) continue;
    for (end = start; end < line.text.size() && IsInPiece(line.text[end]);) ++end;
    while (start > 0 && IsInPiece(line.text[start - 1])) --start;
    const std::string_view text = line.text.substr(start, end - start);
    const auto escape = std::ranges::lower_bound(line.doubtful, start);
    const bool doubtful = escape != line.doubtful.end() && *escape < end;
    if (const auto known = by_text_.find(text); known == by_text_.end()) {
      TextPiece& piece = pieces_.emplace_back(TextPiece{std::string(text), file, line.number, doubtful});
      by_text_.emplace(piece.text, &piece);
    } else if (TextPiece& piece = *known->second; piece.doubtful && !doubtful) {
      piece.file = file;
      piece.line = line.number;
      piece.doubtful = false;
    }
  }
}

std::u32string TextPiece::Decode() const {
  std::u32string characters;
  for (const char *at = text.data(), *end = at + text.size(); at != end;) characters += DecodeUtf8(at, end);
  return characters;
}

}  // namespace fontbake::tool
