#include "sources/outline/shaping_scope.hpp"

#include <algorithm>
#include <map>

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {
namespace {

constexpr char32_t kDottedCircle = 0x25CC;

hb_unicode_funcs_t* Unicode() { return hb_unicode_funcs_get_default(); }

bool IsMark(char32_t c) { return IsCombining(c) && !IsDefaultIgnorable(c) && c != kKeycap; }

// Thai's and Lao's AM is a letter to Unicode, and a mark with a vowel to a shaper.
bool IsSaraAm(char32_t c) { return c == 0xE33 || c == 0xEB3; }

bool IsAccent(char32_t c) { return c >= 0x300 && c <= 0x36F; }

// Everyday text in these scripts has a character for each accented letter, so their marks matter only to those who ask
// for them.
bool IsPrecomposed(hb_script_t script) {
  return script == HB_SCRIPT_INVALID || script == HB_SCRIPT_LATIN || script == HB_SCRIPT_GREEK ||
         script == HB_SCRIPT_CYRILLIC || script == HB_SCRIPT_HAN || script == HB_SCRIPT_HANGUL;
}

// Returns whether HarfBuzz applies some of the font's rules for joined forms or for conjuncts to this script.
bool JoinsOrReorders(hb_face_t* face, hb_script_t script) {
  static constexpr hb_feature_t kOff[] = {
      FeatureOff("init"), FeatureOff("medi"), FeatureOff("fina"), FeatureOff("akhn"), FeatureOff("rphf"),
      FeatureOff("pref"), FeatureOff("blwf"), FeatureOff("half"), FeatureOff("pstf"), FeatureOff("pres"),
      FeatureOff("abvs"), FeatureOff("blws"), FeatureOff("psts")};
  const auto count_lookups = [&](unsigned features_off) {
    hb_segment_properties_t run = HB_SEGMENT_PROPERTIES_DEFAULT;
    run.direction = HB_DIRECTION_LTR;
    run.script = script;
    hb_shape_plan_t* plan = hb_shape_plan_create(face, &run, kOff, features_off, nullptr);
    const HbHandle<hb_set_t> lookups(hb_set_create());
    hb_ot_shape_plan_collect_lookups(plan, HB_OT_TAG_GSUB, lookups.get());
    hb_shape_plan_destroy(plan);
    return hb_set_get_population(lookups.get());
  };
  return count_lookups(0) != count_lookups(std::size(kOff));
}

// Returns the length of the emoji sequence that `text` starts with, or 1 if there is none.
std::size_t EmojiLength(std::u32string_view text) {
  if (text.size() > 1 && IsFlagLetter(text[0])) return IsFlagLetter(text[1]) ? 2 : 1;
  const std::size_t after_base = text.size() > 1 && text[1] == 0xFE0F ? 2 : 1;
  if (after_base < text.size() && text[after_base] == kKeycap) return after_base + 1;
  if (!IsPictograph(text[0])) return 1;
  std::size_t end = after_base;
  while (end < text.size()) {
    if (text[end] == kZeroWidthJoiner && end + 1 < text.size() && IsPictograph(text[end + 1])) {
      end += 2;
    } else if (text[end] == 0xFE0F || IsSkinTone(text[end]) || IsEmojiTag(text[end])) {
      ++end;
    } else {
      break;
    }
  }
  return end > after_base ? end : 1;
}

class ScopeFinder {
 public:
  ScopeFinder(const FontChain& chain, std::span<const ChosenGlyph> glyphs, std::span<const std::u32string> words,
              std::span<const RunToShape> runs, std::span<const char32_t> named)
      : chain_(chain), glyphs_(glyphs), words_(words), named_(named), fonts_(chain.size()) {
    scope_.faces.resize(chain.size());
    for (const RunToShape& run : runs) {
      if (run.reason == ShapingReason::EmojiSequence) continue;
      for (const char32_t c : run.text) scripts_to_shape_.insert(ScriptOf(c));
    }
    scripts_to_shape_.erase(HB_SCRIPT_INVALID);
  }

  ShapingScope Find() {
    ReadText();
    for (const ChosenGlyph& glyph : glyphs_) {
      if (glyph.font != kIconFont && NeedsShaper(glyph)) AddShaped(glyph);
    }
    for (std::uint32_t font = 0; font < chain_.size() && !scope_.shaped_characters.empty(); ++font) Cover(font);
    for (const std::u32string& sequence : sequences_) AddEmoji(sequence);
    SortUnique(scope_.shaped_characters);
    return std::move(scope_);
  }

 private:
  hb_font_t* Open(std::uint32_t font) {
    if (!fonts_[font]) fonts_[font] = OpenForShaping(chain_.font(font));
    return fonts_[font].get();
  }

  bool Has(std::uint32_t font, char32_t c) const { return chain_.font(font).charmap().Find(c) != SourceGlyph::Missing; }

  void ReadText() {
    for (const std::u32string_view word : words_) {
      hb_script_t script = HB_SCRIPT_INVALID;
      for (std::size_t at = 0, length = 0; at < word.size(); at += length) {
        length = EmojiLength(word.substr(at));
        if (length > 1) sequences_.emplace(word.substr(at, length));
        if (!IsMark(word[at])) script = ScriptOf(word[at]);
        // A stray accent in a script that otherwise needs no shaping must not make the game link a shaper.
        if ((IsMark(word[at]) || IsJamo(word[at])) && scripts_to_shape_.contains(script))
          bases_of_marks_[word[at]].insert(script);
      }
    }
  }

  bool NeedsShaper(const ChosenGlyph& glyph) {
    const char32_t c = glyph.code_point;
    if (IsOrdinary(c) || IsDefaultIgnorable(c)) return false;
    const hb_script_t script = ScriptOf(c);
    const bool attaches = IsMark(c) || IsJamo(c) || IsSaraAm(c);
    if (IsPrecomposed(script) && !attaches) return false;
    if (Open(glyph.font) == nullptr) return NeedsOnlyReordering(glyph, script);
    if (IsPrecomposed(script)) {
      const bool named = std::ranges::binary_search(named_, c);
      if (bases_of_marks_.contains(c) || (named && (IsAccent(c) || IsJamo(c)))) return true;
      // Unicode gives no script to Arabic's vowel signs, for example, but puts them among its letters.
      char32_t letter = c;
      while (letter % 128 != 0 && ScriptOf(letter) == HB_SCRIPT_INVALID) --letter;
      return !IsPrecomposed(ScriptOf(letter)) && scripts_.contains(ScriptOf(letter));
    }
    if (attaches || IsRightToLeft(script)) return true;
    const auto [known, is_new] = joins_.try_emplace({glyph.font, script});
    if (is_new) known->second = JoinsOrReorders(hb_font_get_face(Open(glyph.font)), script);
    return known->second;
  }

  // With no tables, a shaper can still run text from the right, which is all that Hebrew needs.
  bool NeedsOnlyReordering(const ChosenGlyph& glyph, hb_script_t script) const {
    const char32_t c = glyph.code_point;
    if (script == HB_SCRIPT_HEBREW) return true;
    const bool reorders = hb_unicode_general_category(Unicode(), c) == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK;
    const auto has_it = [c](const std::u32string& word) { return word.find(c) != std::u32string::npos; };
    if ((IsRightToLeft(script) || reorders) &&
        (std::ranges::binary_search(named_, c) || std::ranges::any_of(words_, has_it))) {
      throw Failure(Concat(chain_.font(glyph.font).path(), ": ", CharacterName(c),
                           " needs shaping, and this font has no rules for that; use a TrueType or OpenType font, or "
                           "give --unshaped if the game shapes its text itself"));
    }
    return false;
  }

  void AddShaped(const ChosenGlyph& glyph) {
    const char32_t c = glyph.code_point;
    scope_.shaped_characters.push_back(c);
    scripts_.insert(ScriptOf(c));
    if (ScriptOf(c) == HB_SCRIPT_INVALID) {
      if (const auto bases = bases_of_marks_.find(c); bases != bases_of_marks_.end())
        scripts_.insert(bases->second.begin(), bases->second.end());
      // An accent may be put on any letter of the three alphabets that share it.
      if (IsAccent(c)) scripts_.insert({HB_SCRIPT_LATIN, HB_SCRIPT_GREEK, HB_SCRIPT_CYRILLIC});
    }
    scripts_.erase(HB_SCRIPT_INVALID);
  }

  // A font's tables cover its own letters of the scripts that are shaped, and all that may stand among them.
  void Cover(std::uint32_t font) {
    std::set<char32_t> covered;
    for (const auto& glyph : glyphs_) {
      const char32_t c = glyph.code_point;
      if (glyph.font != font) continue;
      if (scripts_.contains(ScriptOf(c)) || std::ranges::binary_search(scope_.shaped_characters, c)) covered.insert(c);
    }
    if (covered.empty() || Open(font) == nullptr) return;
    std::set<hb_script_t> scripts;
    for (const char32_t c : covered) scripts.insert(ScriptOf(c));
    for (const auto& glyph : glyphs_) {
      const char32_t c = glyph.code_point;
      const bool shared = ScriptOf(c) == HB_SCRIPT_INVALID && !IsEmoji(c) && !IsPrivateUse(c);
      if (glyph.font != kIconFont && (shared || (IsMark(c) && scripts.contains(ScriptOf(c))))) covered.insert(c);
    }
    covered.insert({U' ', U'\u00A0', kDottedCircle, kZeroWidthJoiner, U'\u200C', U'\u034F'});
    const std::vector<char32_t> all = chain_.font(font).charmap().Characters();
    AddStandIns(hb_font_get_face(Open(font)), scripts, covered);
    CloseOver(all, covered);
    std::ranges::set_intersection(covered, all, std::back_inserter(scope_.faces[font].characters));
  }

  // Where a font has no rules for one of these scripts, HarfBuzz takes ready-made forms from its character map.
  static void AddStandIns(hb_face_t* face, const std::set<hb_script_t>& scripts, std::set<char32_t>& covered) {
    const auto add = [&](hb_script_t script, hb_tag_t table, char32_t first, char32_t last) {
      if (!scripts.contains(script) || HasRulesFor(face, table, script)) return;
      for (char32_t c = first; c <= last; ++c) covered.insert(c);
    };
    add(HB_SCRIPT_ARABIC, HB_OT_TAG_GSUB, 0xFB50, 0xFCFF);
    add(HB_SCRIPT_ARABIC, HB_OT_TAG_GSUB, 0xFE70, 0xFEFC);
    add(HB_SCRIPT_HEBREW, HB_OT_TAG_GPOS, 0xFB1D, 0xFB4F);
    add(HB_SCRIPT_THAI, HB_OT_TAG_GSUB, 0xF700, 0xF71A);
  }

  // Adds what HarfBuzz may turn the characters into before it looks at the font's rules, which hb-subset leaves out.
  static void CloseOver(std::span<const char32_t> all, std::set<char32_t>& covered) {
    for (std::size_t before = 0; before != covered.size();) {
      before = covered.size();
      for (const char32_t c : std::vector(covered.begin(), covered.end())) {
        hb_codepoint_t first = 0, second = 0;
        // A Korean syllable stays whole, and its jamo would bring all other syllables with them.
        if (ScriptOf(c) != HB_SCRIPT_HANGUL && hb_unicode_decompose(Unicode(), c, &first, &second) != 0)
          covered.insert({first, second != 0 ? second : first});
        if (IsSaraAm(c)) covered.insert({c - 1, c + 0x1A});
        covered.insert(hb_unicode_mirroring(Unicode(), c));
      }
      for (const char32_t c : all) {
        if (IsMadeOf(c, covered)) covered.insert(c);
      }
    }
  }

  static bool IsMadeOf(char32_t c, const std::set<char32_t>& parts) {
    hb_codepoint_t first = 0, second = 0;
    return hb_unicode_decompose(Unicode(), c, &first, &second) != 0 && second != 0 && parts.contains(second) &&
           (parts.contains(first) || IsMadeOf(first, parts));
  }

  // A sequence comes from the first font that draws it otherwise than as its characters in a row.
  void AddEmoji(const std::u32string& sequence) {
    const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
    for (std::uint32_t font = 0; font < chain_.size(); ++font) {
      const auto lacks = [&](char32_t c) { return !IsDefaultIgnorable(c) && !Has(font, c); };
      if (std::ranges::any_of(sequence, lacks) || Open(font) == nullptr) continue;
      const auto is_new = [&](const hb_glyph_info_t& shaped) {
        const auto maps_to_it = [&](char32_t c) {
          return chain_.font(font).charmap().Find(c) == SourceGlyph{shaped.codepoint};
        };
        return !maps_to_it(' ') && std::ranges::none_of(sequence, maps_to_it);
      };
      if (std::ranges::none_of(ShapeRun(Open(font), sequence, nullptr, {}, buffer.get()), is_new)) continue;
      scope_.faces[font].emoji_sequences.insert(sequence);
      std::ranges::copy_if(sequence, std::back_inserter(scope_.shaped_characters), IsEmojiGlue);
      return;
    }
  }

  const FontChain& chain_;
  std::span<const ChosenGlyph> glyphs_;
  std::span<const std::u32string> words_;
  std::span<const char32_t> named_;
  std::vector<HbHandle<hb_font_t>> fonts_;
  // In the text, each mark follows letters of these scripts.
  std::map<char32_t, std::set<hb_script_t>> bases_of_marks_;
  std::set<hb_script_t> scripts_to_shape_;  // Some of the text needs shaping in these scripts.
  std::set<std::u32string> sequences_;
  std::map<std::pair<std::uint32_t, hb_script_t>, bool> joins_;  // The key is a font and a script.
  std::set<hb_script_t> scripts_;                                // The letters of these scripts go into the tables.
  ShapingScope scope_;
};

}  // namespace

ShapingScope FindShapingScope(const FontChain& chain, std::span<const ChosenGlyph> glyphs,
                              std::span<const std::u32string> words, std::span<const RunToShape> runs,
                              std::span<const char32_t> named) {
  return ScopeFinder(chain, glyphs, words, runs, named).Find();
}

HbHandle<hb_font_t> OpenForShaping(const Rasterizer& font) {
  const OpenTypeFace source(font.face());
  if (source.bytes.empty() || font.charmap().kind() != CharmapKind::Unicode) return nullptr;
  return source.OpenFont();
}

std::span<const hb_glyph_info_t> ShapeRun(hb_font_t* font, std::u32string_view text, hb_language_t language,
                                          std::span<const hb_feature_t> features, hb_buffer_t* buffer) {
  hb_buffer_clear_contents(buffer);
  hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
  for (unsigned at = 0; at < text.size(); ++at) hb_buffer_add(buffer, text[at], at);
  hb_buffer_guess_segment_properties(buffer);
  hb_buffer_set_language(buffer, language);  // HarfBuzz's guess would be this machine's language.
  ShapeByOpenType(font, buffer, features);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
  return {glyphs, count};
}

bool HasRulesFor(hb_face_t* face, hb_tag_t table, hb_script_t script) {
  hb_tag_t tags[HB_OT_MAX_TAGS_PER_SCRIPT];
  unsigned count = std::size(tags);
  hb_ot_tags_from_script_and_language(script, nullptr, &count, tags, nullptr, nullptr);
  return hb_ot_layout_table_select_script(face, table, count, tags, nullptr, nullptr) != 0;
}

}  // namespace fontbake::tool
