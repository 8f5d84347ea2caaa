// All commands use one rule for which text needs shaping. Text needs it if, with the optional features off, shaping
// joins or reorders its letters, keeps its marks from colliding, or makes one emoji of several characters.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <fontbake/font.hpp>

#include "characters/used_characters.hpp"

namespace fontbake::tool {

class FontChain;

enum class ShapingReason : std::uint8_t {
  RightToLeft,
  Joining,
  Marks,
  EmojiSequence,
  LoneAccent,  // One accent sits badly on an ordinary letter. That earns a note, and is no reason to shape.
};

// A run is a part of a piece that is in one font and one script, or that is one emoji sequence.
struct RunToShape {
  const TextPiece* piece;
  std::u32string text;
  std::uint32_t font;  // This is an index into the chain.
  ShapingReason reason;
};

// Returns the runs that would be drawn wrongly with one glyph for each character, in the order of their first use.
// Characters that no font has are ignored. The report, if there is one, gets the note about a lone accent.
std::vector<RunToShape> FindRunsToShape(const FontChain& chain, const UsedCharacters& text, Report* report = nullptr);

// Finds the runs that a baked font would draw wrongly, going by its characters and their ink. What its own tables shape
// is left out.
std::vector<RunToShape> FindRunsToShape(const Font& font, const UsedCharacters& text);

// Describes the first run for each reason, as in "مرحبا (ar.po:12) runs from right to left".
std::string DescribeRuns(std::span<const RunToShape> runs, const UsedCharacters& text);

// Removes the runs that only doubtful escapes give, such as a regular expression's, and warns of them.
void WarnOfDoubtfulRuns(std::vector<RunToShape>& runs, const UsedCharacters& text, Report& report);

}  // namespace fontbake::tool
