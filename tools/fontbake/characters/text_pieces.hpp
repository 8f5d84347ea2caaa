// The words of a game's text that could need shaping are collected, so that each is judged once.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "characters/shown_text.hpp"

namespace fontbake::tool {

// A piece is a word, or a phrase in a script without spaces. It remembers where it is first used.
struct TextPiece {
  std::u32string Decode() const;

  std::string text;          // The text is UTF-8.
  std::uint32_t file, line;  // The file is an index into UsedCharacters::paths().
  bool doubtful;             // Part of the piece comes from escapes that may be no text at all.
};

// An ordinary character never makes text need shaping. The letters of Latin, Greek, Cyrillic and CJK are ordinary, and
// so are the signs that scripts share. Marks, joiners, jamo and the parts of emoji sequences are not.
bool IsOrdinary(char32_t c);

class TextPieces {
 public:
  TextPieces() = default;
  TextPieces(const TextPieces&) = delete;  // A copy's index would point into the original's pieces.
  TextPieces& operator=(const TextPieces&) = delete;

  // Adds the line's new pieces that have a character which is not ordinary. Those characters start at `offsets`.
  void Add(const ShownLine& line, std::span<const std::size_t> offsets, std::uint32_t file);

  const std::deque<TextPiece>& all() const { return pieces_; }  // The pieces are in the order of their first use.

 private:
  std::deque<TextPiece> pieces_;
  std::unordered_map<std::string_view, TextPiece*> by_text_;
};

}  // namespace fontbake::tool
