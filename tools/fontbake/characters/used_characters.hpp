// --chars-from bakes the characters that a game's text files use.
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
  std::string reason;  // A message quotes this, such as "zh_CN.po declares zh_CN".
};

class UsedCharacters {
 public:
  // Reads the files with ReadShownLines, and passes its errors on. `language` is the value of --language.
  explicit UsedCharacters(std::span<const std::string> paths, std::string language = {});

  const std::vector<std::string>& paths() const { return paths_; }

  // The result is sorted. It has no controls or default-ignorable characters, because text never shows those.
  std::vector<char32_t> characters() const;

  // These return the sorted characters with what a game may also show: the stand-ins for a table's empty cells, and
  // then each letter's other case. A font that lacks one of the added characters is not at fault.
  std::vector<char32_t> WithStandIns() const;
  std::vector<char32_t> WithStandInsAndCases() const;

  // Returns the distinct words that have a character which is not ordinary. Ordinary text has none.
  const std::deque<TextPiece>& pieces() const { return pieces_.all(); }
  std::string PlaceOf(const TextPiece& piece) const;  // Returns a place such as "ar.po:12".

  // Lists characters of the text with the place of their first use, as in "ж (ru.po:12), 語 (ja.json:3) and 5 more".
  std::string ListWithPlaces(std::span<const char32_t> characters) const;

  // Takes characters that cannot be baked. Those that only doubtful escapes give, such as a regular expression's, get a
  // warning that starts with `cause`. The others are returned, for the caller to refuse.
  std::vector<char32_t> WarnOfDoubtful(std::span<const char32_t> characters, std::string_view cause,
                                       Report& report) const;

  // Adds each file's note and warning to the report.
  void ReportFiles(Report& report) const;

  bool has_han() const { return has_han_; }

  // Returns a clue for each region that the files with Han characters declare, in their contents or their names. If
  // they declare none, kana means Japan and hangul means Korea, unless both occur. The region is known only if there is
  // exactly one clue.
  std::vector<HanClue> han_clues() const;

 private:
  enum class Use : std::uint8_t { None, Doubtful, Certain };

  struct Place {
    std::uint32_t file, line;
    Use use;
  };

  // These tables say how each code point has been used so far. Ordinary characters have a table of their own, so that
  // one look-up settles an ordinary character that was seen before.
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
