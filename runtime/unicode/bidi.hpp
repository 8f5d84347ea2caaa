// BidiResolver finds the direction of each character, by Unicode's bidirectional algorithm (UAX #9) up to rule L1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace fontbake {

// Text at an even level runs from the left, and text at an odd level from the right.
using BidiLevel = std::uint8_t;

// Returns whether the character has the class R or AL, as Hebrew and Arabic letters do.
bool IsStronglyRightToLeft(char32_t c);

// When this is false, a paragraph that is not set to run from the right can be drawn in the order of its characters.
bool NeedsBidi(std::u32string_view paragraph);

enum class BidiClass : std::uint8_t;

// A resolver keeps its memory, so it allocates only for a paragraph that is longer than all earlier ones.
class BidiResolver {
 public:
  // The paragraph's level is 0 or 1. If none is given, the first strong character decides. Without such a character,
  // the level is 0. Characters that rule X9 removes take the level of the one before. A left-to-right paragraph that
  // does not need bidi gets level 0 throughout, at little cost.
  void Resolve(std::u32string_view paragraph, std::optional<BidiLevel> paragraph_level = std::nullopt);
  void Reserve(std::size_t characters);

  BidiLevel paragraph_level() const { return paragraph_level_; }
  // There is one level for each character.
  const std::vector<BidiLevel>& levels() const { return levels_; }

 private:
  class Sequence;

  void MatchIsolates();
  BidiLevel LevelOfFirstStrong(std::size_t begin, std::size_t end) const;
  void ResolveExplicitLevels();
  void ResolveSequences(std::u32string_view paragraph);
  void ResolveImplicitLevels();
  void ResetWhiteSpace();

  BidiLevel paragraph_level_ = 0;
  std::vector<BidiLevel> levels_;
  std::vector<BidiClass> original_classes_, classes_;
  std::vector<std::uint32_t> partners_, sequence_, closers_;
};

}  // namespace fontbake
