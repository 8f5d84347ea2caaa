// The words of a game's text that could need shaping.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "characters/shown_text.hpp"

namespace fontbake::tool {

// A word, or in a script without spaces a phrase, with where it is first used.
struct TextPiece {
  std::u32string Decode() const;

  std::string text;          // UTF-8.
  std::uint32_t file, line;  // The file is an index into UsedCharacters::paths().
  bool doubtful;             // Some of it comes from escapes that may be no text at all.
};

// Whether the character never makes text need shaping. That is true of the letters of Latin, Greek, Cyrillic and CJK,
// and of the signs that scripts share. It is false for marks, joiners, and the parts of emoji sequences and of hangul.
bool IsOrdinary(char32_t c);

class TextPieces {
 public:
  TextPieces() = default;
  TextPieces(const TextPieces&) = delete;  // The index points into the pieces.
  TextPieces& operator=(const TextPieces&) = delete;

  // Adds the line's pieces that are new and have a character that is not ordinary. `offsets` are where those start.
  void Add(const ShownLine& line, std::span<const std::size_t> offsets, std::uint32_t file);

  const std::deque<TextPiece>& all() const { return pieces_; }  // In the order of their first use.

 private:
  std::deque<TextPiece> pieces_;
  std::unordered_map<std::string_view, TextPiece*> by_text_;
};

}  // namespace fontbake::tool
