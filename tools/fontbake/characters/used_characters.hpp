// The characters that a game's text files use, for --chars-from.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "characters/language.hpp"
#include "characters/text_pieces.hpp"

namespace fontbake::tool {

struct HanClue {
  HanRegion region;
  std::string reason;  // Such as "zh_CN.po declares zh_CN".
};

class UsedCharacters {
 public:
  // Reads the files with ReadShownLines, and throws what that does. `language` is the value of --language.
  explicit UsedCharacters(std::span<const std::string> paths, std::string language = {});

  const std::vector<std::string>& paths() const { return paths_; }

  // Sorted. Without controls and default-ignorable characters, which text never shows.
  std::vector<char32_t> characters() const;

  // These return the sorted characters with what a game may also show: the stand-ins for a table's empty cells, and
  // then each letter's other case. A font that lacks one of the added characters is not at fault.
  std::vector<char32_t> WithStandIns() const;
  std::vector<char32_t> WithStandInsAndCases() const;

  // The distinct words that have a character which is not ordinary. Ordinary text has none.
  const std::deque<TextPiece>& pieces() const { return pieces_.all(); }
  std::string PlaceOf(const TextPiece& piece) const;  // "ar.po:12".

  // "ж (ru.po:12), 語 (ja.json:3) and 5 more": each of `characters`, which it must have, with where it is first used.
  std::string ListWithPlaces(std::span<const char32_t> characters) const;

  // `characters` cannot be baked. Those that only doubtful escapes give, such as a regular expression's, get a warning
  // that starts with `cause`. The others are returned, for the caller to refuse.
  std::vector<char32_t> WarnOfDoubtful(std::span<const char32_t> characters, std::string_view cause,
                                       Report& report) const;

  // Gives each file's note and warning.
  void ReportFiles(Report& report) const;

  bool has_han() const { return has_han_; }

  // One clue for each region that the files with Han characters declare, inside or by their names. If they declare
  // none, kana means Japan and hangul means Korea, unless both occur. No clue leaves the region open, and several
  // conflict.
  std::vector<HanClue> han_clues() const;

 private:
  enum class Use : std::uint8_t { None, Doubtful, Certain };

  struct Place {
    std::uint32_t file, line;
    Use use;
  };

  // How each code point has been used so far. Ordinary characters and the others have a table each, so that one look-up
  // settles an ordinary character that was seen before.
  struct Uses {
    std::vector<Use> ordinary, other;
  };

  void AddFile(std::uint32_t file, Uses& uses);
  void AddHanClue(std::string_view language, const std::string& reason);

  std::vector<std::string> paths_, notes_, warnings_;
  std::string language_;
  std::set<char32_t> stand_ins_;
  std::map<char32_t, Place> first_uses_;
  TextPieces pieces_;
  std::vector<HanClue> declared_;
  bool has_han_ = false;
};

}  // namespace fontbake::tool
