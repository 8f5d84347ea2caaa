// The characters that a game's text files use, for --chars-from.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/language.hpp"

namespace fontbake::tool {

struct HanClue {
  HanRegion region;
  std::string reason;  // Such as "zh_CN.po declares zh_CN".
};

class UsedCharacters {
 public:
  // Files are UTF-8, or UTF-16 with a byte order mark. By their extension, JSON's \u escapes, PO's \303 and
  // XML's &#...; are decoded, and a PO file's comments, contexts and header are left out. Throws a Failure that gives
  // file and line.
  explicit UsedCharacters(std::span<const std::string> paths);

  const std::vector<std::string>& paths() const { return paths_; }

  // Sorted. Without controls and default-ignorable characters, which text never shows.
  std::vector<char32_t> characters() const;

  // "ж (ru.po:12), 語 (ja.json:3) and 5 more": each of `characters`, which it must have, with where it is first used.
  std::string ListWithPlaces(std::span<const char32_t> characters) const;

  // Those with nothing in them, as a failed export leaves.
  const std::vector<std::string>& empty_files() const { return empty_files_; }

  bool has_han() const { return has_han_; }

  // One clue for each region that the files with Han characters declare, inside or by their names. If they declare
  // none, kana means Japan and hangul means Korea, unless both occur. No clue leaves the region open, and several
  // conflict.
  std::vector<HanClue> han_clues() const;

 private:
  struct Place {
    std::uint32_t file, line;
  };

  void AddFile(std::uint32_t file, std::vector<bool>& seen);
  void AddHanClue(std::string_view language, const std::string& reason);

  std::vector<std::string> paths_, empty_files_;
  std::map<char32_t, Place> first_uses_;
  std::vector<HanClue> declared_;
  bool has_han_ = false;
};

}  // namespace fontbake::tool
