#include "characters/letter_case.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "characters/scripts.hpp"

namespace fontbake::tool {
namespace {

// Every `step`th character from `first` to `last` has its other case `offset` further on.
struct CaseRun {
  char32_t first, last;
  int step, offset;
};

// A special case adds to the one-to-one mappings: changing the case of `from` can give text with `to` in it. An empty
// language means every language.
struct SpecialCase {
  char32_t from, to;
  char language[3];
};

#include "characters/case_table.inc"
#include "characters/language.hpp"

char32_t Map(std::span<const CaseRun> runs, char32_t c) {
  const auto run = std::ranges::lower_bound(runs, c, {}, &CaseRun::last);
  return run != runs.end() && c >= run->first && (c - run->first) % run->step == 0 ? c + run->offset : c;
}

// Greek in capitals drops its accents. Where an accent kept two vowels apart, the second gets two dots: Μάιος, ΜΑΪΟΣ.
std::u32string GreekCapitalsOf(char32_t c) {
  hb_codepoint_t bare = c;
  for (hb_codepoint_t base = 0, mark = 0; hb_unicode_decompose(hb_unicode_funcs_get_default(), bare, &base, &mark);) {
    bare = base;
  }
  const char32_t capital = UpperCaseOf(bare);
  if (capital == U'\u0399') return U"\u0399\u03AA";
  if (capital == U'\u03A5') return U"\u03A5\u03AB";
  if (capital == U'\u0397' && bare != c) return U"\u0397\u0389";  // The word for "or" keeps its accent.
  return {capital};
}

constexpr char32_t kDottedCapitalI = 0x130, kDotlessI = 0x131, kSharpS = 0xDF, kCapitalSharpS = 0x1E9E;

// Returns whether i goes with İ, and ı with I, in the language that has this BCP 47 tag.
bool HasTurkishCases(std::string_view language) {
  const std::string first = Subtags(language).front();
  return first == "tr" || first == "az";
}

}  // namespace

char32_t LowerCaseOf(char32_t c) { return Map(kToLower, c); }

char32_t UpperCaseOf(char32_t c) { return Map(kToUpper, c); }

char32_t OtherCaseOf(char32_t c, std::string_view language) {
  if (HasTurkishCases(language)) {
    if (c == U'i') return kDottedCapitalI;
    if (c == U'I') return kDotlessI;
  }
  return LowerCaseOf(c) != c ? LowerCaseOf(c) : UpperCaseOf(c);
}

std::vector<char32_t> WithOtherCases(std::span<const char32_t> characters, std::string_view language) {
  std::set<char32_t> all(characters.begin(), characters.end());
  const std::string rules = Subtags(language).front();
  // Only languages with Turkish rules have these two letters, so text that has one needs no tag.
  const bool turkic = HasTurkishCases(language) || all.contains(kDottedCapitalI) || all.contains(kDotlessI);
  if (turkic) all.insert({U'I', U'i', kDottedCapitalI, kDotlessI});

  std::vector<char32_t> waiting(all.begin(), all.end());
  const auto add = [&](char32_t c) {
    if (all.insert(c).second) waiting.push_back(c);
  };
  while (!waiting.empty()) {
    const char32_t c = waiting.back();
    waiting.pop_back();
    add(LowerCaseOf(c));
    add(UpperCaseOf(c));
    for (const SpecialCase* special = std::ranges::lower_bound(kSpecialCases, c, {}, &SpecialCase::from);
         special != std::end(kSpecialCases) && special->from == c; ++special) {
      if (special->language[0] == 0 || rules == special->language) add(special->to);
    }
    if (c == kSharpS) add(kCapitalSharpS);  // Unicode gives SS, and German spelling allows both.
    if (c >= 0x370 && UpperCaseOf(c) != LowerCaseOf(c) && ScriptOf(c) == HB_SCRIPT_GREEK) {
      std::ranges::for_each(GreekCapitalsOf(c), add);
    }
  }
  return {all.begin(), all.end()};
}

}  // namespace fontbake::tool
