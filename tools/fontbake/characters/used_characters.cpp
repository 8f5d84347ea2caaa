#include "characters/used_characters.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include <fontbake/utf8.hpp>

#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/letter_case.hpp"
#include "characters/shown_text.hpp"

namespace fontbake::tool {
namespace {

constexpr bool IsHan(char32_t c) {
  return (c >= 0x3400 && c <= 0x4DBF) || (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
         (c >= 0x20000 && c <= 0x3FFFF);
}

// Only the letters count, because Chinese also uses the middle dot and the long vowel mark of these blocks.
constexpr bool IsKana(char32_t c) {
  return (c >= 0x3041 && c <= 0x3096) || (c >= 0x30A1 && c <= 0x30FA) || (c >= 0xFF71 && c <= 0xFF9D);
}

constexpr bool IsHangul(char32_t c) { return (c >= 0x1100 && c <= 0x11FF) || (c >= 0xAC00 && c <= 0xD7A3); }

}  // namespace

UsedCharacters::UsedCharacters(std::span<const std::string> paths, std::string language)
    : paths_(paths.begin(), paths.end()), language_(std::move(language)) {
  if (!language_.empty()) CheckLanguageTag(language_);
  if (paths.empty()) return;
  Uses uses{std::vector<Use>(kMaxCodePoint + 1), std::vector<Use>(kMaxCodePoint + 1)};
  for (std::uint32_t file = 0; file < paths_.size(); ++file) AddFile(file, uses);
}

void UsedCharacters::AddFile(std::uint32_t file, Uses& uses) {
  const std::string& path = paths_[file];
  bool has_han = false;
  std::vector<std::size_t> unusual;  // Characters that are not ordinary start at these offsets in the line.
  const auto add_line = [&](const ShownLine& line) {
    Use* const ordinary = uses.ordinary.data();
    auto doubtful = line.doubtful.begin();
    for (const char *start = line.text.data(), *next = start, *end = start + line.text.size(); next != end;) {
      Use use = Use::Certain;
      if (doubtful != line.doubtful.end() && start + *doubtful == next) {
        use = Use::Doubtful;
        ++doubtful;
      }
      const char* const at = next;
      const char32_t c = DecodeUtf8(next, end);
      has_han = has_han || IsHan(c);
      if (ordinary[c] >= use) continue;
      const bool is_ordinary = uses.other[c] == Use::None && IsOrdinary(c);
      if (!is_ordinary) unusual.push_back(at - start);
      Use& known = is_ordinary ? ordinary[c] : uses.other[c];
      if (known >= use) continue;
      known = use;
      if (!IsControl(c) && !IsDefaultIgnorable(c)) first_uses_[c] = {file, line.number, use};
    }
    if (unusual.empty()) return;
    pieces_.Add(line, unusual, file);
    unusual.clear();
  };
  const TextFileFacts facts = ReadShownLines(path, add_line, language_);
  for (const char *next = facts.stand_ins.data(), *end = next + facts.stand_ins.size(); next != end;) {
    if (const char32_t c = DecodeUtf8(next, end); !IsControl(c) && !IsDefaultIgnorable(c)) stand_ins_.insert(c);
  }
  if (!facts.note.empty()) notes_.push_back(facts.note);
  if (!facts.warning.empty()) warnings_.push_back(facts.warning);
  if (!has_han) return;
  has_han_ = true;
  AddHanClue(facts.language, Concat(path, " declares ", facts.language));
  const std::string named = HanLanguageInPath(path);
  AddHanClue(named, Concat(path, " is named for ", named));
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

std::vector<char32_t> UsedCharacters::WithStandIns() const {
  std::vector<char32_t> all;
  std::ranges::set_union(characters(), stand_ins_, std::back_inserter(all));
  return all;
}

std::vector<char32_t> UsedCharacters::WithStandInsAndCases() const {
  return paths_.empty() ? std::vector<char32_t>() : WithOtherCases(WithStandIns(), language_);
}

std::vector<char32_t> UsedCharacters::WarnOfDoubtful(std::span<const char32_t> characters, std::string_view cause,
                                                     Report& report) const {
  std::vector<char32_t> certain, doubtful;
  for (const char32_t c : characters) (first_uses_.at(c).use == Use::Doubtful ? doubtful : certain).push_back(c);
  if (!doubtful.empty()) {
    report.warnings.push_back(
        Concat(cause, ListWithPlaces(doubtful), "; only escapes give these, so they may not be text of the game"));
  }
  return certain;
}

void UsedCharacters::ReportFiles(Report& report) const {
  report.notes.insert(report.notes.end(), notes_.begin(), notes_.end());
  report.warnings.insert(report.warnings.end(), warnings_.begin(), warnings_.end());
}

std::string UsedCharacters::PlaceOf(const TextPiece& piece) const {
  return Concat(paths_[piece.file], ":", piece.line);
}

std::string UsedCharacters::ListWithPlaces(std::span<const char32_t> characters) const {
  constexpr std::size_t kMost = 20;
  std::string list;
  for (const char32_t c : characters.first(std::min(characters.size(), kMost))) {
    const Place place = first_uses_.at(c);
    list += Concat(list.empty() ? "" : ", ", CharacterName(c), " (", paths_[place.file], ":", place.line, ")");
  }
  return characters.size() > kMost ? Concat(list, " and ", characters.size() - kMost, " more") : list;
}

}  // namespace fontbake::tool
