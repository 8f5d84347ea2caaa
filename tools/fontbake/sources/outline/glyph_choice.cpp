#include "sources/outline/glyph_choice.hpp"

#include <algorithm>
#include <iterator>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "characters/allowed_gaps.hpp"
#include "characters/character_set.hpp"
#include "characters/scripts.hpp"
#include "characters/used_characters.hpp"
#include "sources/outline/presentation_forms.hpp"
#include "sources/outline/shaping_rule.hpp"

namespace fontbake::tool {
namespace {

using Characters = std::vector<char32_t>;  // Each such list is sorted.

Characters Without(const Characters& these, const Characters& those) {
  Characters rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest));
  return rest;
}

Characters With(const Characters& these, const Characters& those) {
  Characters all;
  std::ranges::set_union(these, those, std::back_inserter(all));
  return all;
}

// A font that is addressed by byte may have glyphs at bytes that the code page leaves undefined.
Characters CharactersWithCells(CodePage code_page, const Charmap& charmap) {
  const bool by_byte = charmap.kind() == CharmapKind::Symbol || charmap.kind() == CharmapKind::Unknown;
  Characters characters;
  for (int byte = 0; byte < 256; ++byte) {
    const char32_t c = code_page.ToUnicode(byte);
    if (code_page.IsPrintable(byte) || (by_byte && byte >= 0x80 && charmap.Find(c) != SourceGlyph::Missing)) {
      characters.push_back(c);
    }
  }
  SortUnique(characters);
  return characters;
}

void ReportCharmap(const Charmap& charmap, CodePage code_page, Report& report) {
  const std::string line = "charmap: " + charmap.name();
  if (charmap.kind() == CharmapKind::Symbol) {
    report.notes.push_back(line + ", each glyph at its own byte");
  } else if (charmap.kind() == CharmapKind::CodePage && charmap.code_page() != code_page) {
    report.notes.push_back(Concat(line, "; --codepage ", charmap.code_page().name(), " would hold all of it"));
  } else if (charmap.kind() == CharmapKind::Foreign) {
    report.warnings.push_back(Concat("the font's encoding (", charmap.name(),
                                     ") is not known, so only its ASCII is baked; use the font's Unicode edition"));
  } else if (charmap.kind() == CharmapKind::Unknown) {
    report.warnings.push_back(Concat("the font's encoding (", charmap.name(),
                                     ") is not known, so each glyph keeps its byte and is taken for that character of ",
                                     code_page.name(), "; give the --codepage that it has, or use a Unicode font"));
  }
}

class Chooser {
 public:
  Chooser(const CharacterRequest& request, const FontChain& chain, Report& report)
      : request_(request),
        chain_(chain),
        report_(report),
        set_(ParseCharacterSet(request.chars)),
        used_(request.text),
        needed_(used_.characters()),
        with_cells_(CharactersWithCells(request.code_page, chain.first().charmap())) {}

  std::vector<ChosenGlyph> Choose() {
    ReportCharmap(chain_.first().charmap(), request_.code_page, report_);
    used_.ReportFiles(report_);
    const bool drawn_plainly = !request_.unshaped && !request_.holds_shaping;
    if (drawn_plainly) RefuseTextToShape();
    const Characters asked = request_.grid ? NarrowToGrid(Asked()) : Asked();
    std::vector<ChosenGlyph> glyphs = Find(With(asked, Extras(asked)));
    NoteAllowedGaps(allowed_gaps_, report_);
    if (drawn_plainly && !request_.grid) CheckAskedScripts(glyphs);
    if (request_.unshaped && !request_.grid) AddPresentationForms(chain_, glyphs, report_);
    return glyphs;
  }

 private:
  Characters Asked() const {
    if (request_.chars.empty() && used_.paths().empty()) return with_cells_;
    Characters asked = With(set_.characters, needed_);
    if (!used_.paths().empty()) asked = With(asked, ParseCharacterSet(std::vector<std::string>{"ascii"}).characters);
    if (!set_.all) return asked;
    Characters all = chain_.Characters();
    std::erase_if(all, [&](char32_t c) {
      return IsSurrogate(c) || (IsControl(c) && !std::ranges::binary_search(with_cells_, c));
    });
    return With(asked, all);
  }

  // Returns the characters that the game may show beyond its text. Those that cannot be baked are dropped in silence.
  Characters Extras(const Characters& asked) const {
    Characters extras = Without(request_.grid ? used_.WithStandIns() : used_.WithStandInsAndCases(), asked);
    std::erase_if(extras, [&](char32_t c) {
      return (request_.grid && !std::ranges::binary_search(with_cells_, c)) || !chain_.Find(c);
    });
    return extras;
  }

  Characters NarrowToGrid(const Characters& asked) {
    const std::string page = request_.code_page.name();
    if (const Characters refused = Without(request_.icons, with_cells_); !refused.empty()) {
      throw UsageError(Concat("--icon gives ", ListCharacters(refused), ", for which a grid in ", page,
                              " has no cell; give a character of that code page, or a .fbf or .fnt output"));
    }
    if (const Characters refused = Without(set_.singles, with_cells_); !refused.empty()) {
      throw UsageError(Concat("--chars asks for ", ListCharacters(refused), ", for which a grid in ", page,
                              " has no cell; give another --codepage: ", CodePage::AllNames()));
    }
    const Characters outside = Without(asked, with_cells_);
    RefuseIfNeeded(outside, Concat("a grid in ", page, " has no cell for "),
                   "another --codepage, or a .fbf or .fnt output");
    if (!outside.empty())
      report_.notes.push_back(Concat("outside ", page, " (see --codepage): ", ListRanges(outside, 6)));
    return Without(asked, outside);
  }

  std::vector<ChosenGlyph> Find(const Characters& asked) {
    std::vector<ChosenGlyph> found;
    Characters gaps, lacking;
    // Every Font has a space; the designer's is better than one that is made up.
    for (const char32_t c : With(With(asked, request_.icons), {' '})) {
      if (std::ranges::binary_search(request_.icons, c)) {
        found.push_back({c, kIconFont, SourceGlyph::Missing});
      } else if (const std::optional<ChosenGlyph> glyph = chain_.Find(c)) {
        found.push_back(*glyph);
      } else if (std::ranges::binary_search(set_.singles, c)) {
        lacking.push_back(c);
      } else if (!IsDefaultIgnorable(c) && (c != ' ' || std::ranges::binary_search(asked, c))) {
        gaps.push_back(c);
      }
    }
    const Characters absent = With(gaps, lacking);
    RefuseIfNeeded(
        absent,
        chain_.first().path() + (chain_.size() > 1 ? ": the font and its fallbacks lack " : ": the font lacks "),
        RemedyFor(absent));
    std::erase_if(gaps, [&](char32_t c) { return IsUnassignedInRange(set_, c); });
    if (!gaps.empty()) report_.notes.push_back("missing: " + ListCharacters(gaps));
    if (!lacking.empty()) {
      report_.warnings.push_back("the font lacks " + ListCharacters(lacking) + ", which --chars asks for");
    }
    return found;
  }

  Characters NeededAmong(const Characters& absent) const {
    Characters needed;
    std::ranges::set_intersection(absent, needed_, std::back_inserter(needed));
    std::erase_if(needed, [](char32_t c) { return c == ' ' || IsSpaceVariant(c); });  // The runtime draws a space.
    return needed;
  }

  // A game's text has private-use characters for its own pictures, which no font of letters has.
  std::string RemedyFor(const Characters& absent) const {
    const Characters needed = NeededAmong(absent);
    const auto icon = std::ranges::find_if(needed, IsPrivateUse);
    if (icon == needed.end()) return "a --fallback font that has them";
    return Concat("each icon a picture, such as --icon ", CodePointName(*icon), "=button.png",
                  std::ranges::all_of(needed, IsPrivateUse) ? "" : ", and the others a --fallback font");
  }

  void RefuseIfNeeded(const Characters& absent, const std::string& cause, std::string_view remedy) {
    Characters needed = NeededAmong(absent);
    if (request_.allow_missing) {
      allowed_gaps_ = With(allowed_gaps_, needed);
      return;
    }
    needed = used_.WarnOfDoubtful(needed, cause, report_);
    if (needed.empty()) return;
    throw Failure(Concat(cause, used_.ListWithPlaces(needed), "; give ", remedy, ", or --allow-missing"));
  }

  void RefuseTextToShape() {
    std::vector<RunToShape> runs = FindRunsToShape(chain_, used_, &report_);
    WarnOfDoubtfulRuns(runs, used_, report_);
    if (!runs.empty()) RefuseToShape(DescribeRuns(runs, used_));
  }

  // Someone who names a script or its block means to draw it, and gets an error. `all` and wider ranges only sweep the
  // script up, and get a note.
  void CheckAskedScripts(std::span<const ChosenGlyph> glyphs) {
    Characters meant, swept_up;
    for (const ChosenGlyph& glyph : glyphs) {
      const char32_t c = glyph.code_point;
      if (!ScriptToShape(c) || std::ranges::binary_search(needed_, c)) continue;
      (std::ranges::binary_search(set_.particular, c) ? meant : swept_up).push_back(c);
    }
    if (!meant.empty()) RefuseToShape(Concat("--chars asks for ", ListRanges(meant, 3), ", whose script needs it"));
    if (!swept_up.empty()) report_.notes.push_back("not shaped or reordered when drawn: " + ListRanges(swept_up, 6));
  }

  [[noreturn]] static void RefuseToShape(const std::string& examples) {
    throw Failure(Concat("the text needs shaping, which this output cannot hold: ", examples,
                         "; write a .fbf, or give --unshaped if the game shapes the text itself"));
  }

  const CharacterRequest& request_;
  const FontChain& chain_;
  Report& report_;
  CharacterSet set_;
  const UsedCharacters& used_;
  Characters needed_, with_cells_, allowed_gaps_;
};

}  // namespace

std::vector<ChosenGlyph> ChooseGlyphs(const CharacterRequest& request, const FontChain& chain, Report& report) {
  return Chooser(request, chain, report).Choose();
}

}  // namespace fontbake::tool
