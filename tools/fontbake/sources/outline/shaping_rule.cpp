#include "sources/outline/shaping_rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>

#include <fontbake/utf8.hpp>

#include "base/strings.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/font_chain.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {
namespace {

using Text = std::u32string_view;

constexpr hb_feature_t kOptionalOff[] = {FeatureOff("liga"), FeatureOff("clig"), FeatureOff("calt"),
                                         FeatureOff("kern")};

hb_unicode_combining_class_t CombiningClass(char32_t c) {
  return hb_unicode_combining_class(hb_unicode_funcs_get_default(), c);
}

// A spacing character takes room of its own on the line.
bool IsSpacing(char32_t c) { return !IsNonspacingMark(c) && !IsDefaultIgnorable(c); }

// A stroke through a letter, a cedilla and a circle round it are all meant to touch it.
bool StandsClear(char32_t mark) {
  const hb_unicode_combining_class_t place = CombiningClass(mark);
  const bool attached = place >= HB_UNICODE_COMBINING_CLASS_ATTACHED_BELOW_LEFT &&
                        place <= HB_UNICODE_COMBINING_CLASS_ATTACHED_ABOVE_RIGHT;
  return place != HB_UNICODE_COMBINING_CLASS_OVERLAY && !attached &&
         hb_unicode_general_category(hb_unicode_funcs_get_default(), mark) ==
             HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

// Returns whether the last of `cluster` is the only accent on its side of an ordinary letter. Real translations have a
// few such separate accents, and they stay legible where they touch the letter.
bool IsLoneAccent(Text cluster) {
  const hb_unicode_combining_class_t side = CombiningClass(cluster.back());
  const auto shares_side = [side](char32_t c) { return CombiningClass(c) == side; };
  if (!IsOrdinary(cluster[0]) || std::ranges::count_if(cluster.substr(1), shares_side) > 1) return false;
  hb_codepoint_t letter = cluster[0], accent = 0;
  while (hb_unicode_decompose(hb_unicode_funcs_get_default(), letter, &letter, &accent) != 0) {
    if (accent != 0 && shares_side(accent)) return false;
  }
  return true;
}

// Returns the length of the first character together with the marks and the emoji parts that belong to it.
std::size_t ClusterLength(Text text) {
  std::size_t length = text.size() > 1 && IsFlagLetter(text[0]) && IsFlagLetter(text[1]) ? 2 : 1;
  for (; length < text.size(); ++length) {
    const char32_t c = text[length];
    const bool joined = text[length - 1] == kZeroWidthJoiner && IsPictograph(text[0]) && IsPictograph(c);
    if (IsSpacing(c) && !joined && !(IsSkinTone(c) && IsPictograph(text[0]))) break;
  }
  return length;
}

bool IsEmojiSequence(Text cluster) {
  return std::ranges::any_of(cluster.substr(1), [&](char32_t c) {
    return c == kKeycap || IsPictograph(c) || (IsEmojiTag(c) && IsPictograph(cluster[0]));
  });
}

// A plain glyph is a character as it is drawn without shaping. Its ink is measured from the pen, with y downwards.
struct PlainGlyph {
  int advance = 0;
  Rect ink;
};

struct ShapedGlyph {
  hb_codepoint_t id;
  std::uint32_t character;  // This is an index into the text.
  Point place;
};

// A judge decides which text needs shaping in one font.
class Judge {
 public:
  // `font` has the source's layout tables.
  explicit Judge(HbHandle<hb_font_t> font) : font_(std::move(font)), has_tables_(true) {
    plain_ = [source = font_.get()](char32_t c) {
      hb_codepoint_t id = 0;
      hb_glyph_extents_t box{};
      if (hb_font_get_nominal_glyph(source, c, &id) == 0) return PlainGlyph{};
      hb_font_get_glyph_extents(source, id, &box);
      return PlainGlyph{hb_font_get_glyph_h_advance(source, id),
                        {box.x_bearing, -box.y_bearing, box.width, -box.height}};
    };
  }

  // Without tables, HarfBuzz still knows from Unicode which letters change places and which make one syllable.
  explicit Judge(std::function<PlainGlyph(char32_t)> plain) : plain_(std::move(plain)) {
    const HbHandle<hb_font_funcs_t> funcs(hb_font_funcs_create());
    const auto itself = [](hb_font_t*, void*, hb_codepoint_t c, hb_codepoint_t* id, void*) -> hb_bool_t {
      *id = c;
      return 1;
    };
    hb_font_funcs_set_nominal_glyph_func(funcs.get(), itself, nullptr, nullptr);
    const HbHandle<hb_face_t> face(hb_face_builder_create());
    font_.reset(hb_font_create(face.get()));
    hb_font_set_funcs(font_.get(), funcs.get(), nullptr, nullptr);
  }

  std::optional<ShapingReason> ReasonFor(Text run, hb_script_t script) {
    if (std::ranges::all_of(run, IsOrdinary)) return std::nullopt;
    if (std::ranges::any_of(run, IsRightToLeftLetter)) return ShapingReason::RightToLeft;
    const std::vector<ShapedGlyph> shaped = Shaped(run, script);
    const std::optional<ShapingReason> marks = JudgeMarks(run, shaped);
    return marks != ShapingReason::Marks && JoinsOrReorders(run, script, shaped) ? ShapingReason::Joining : marks;
  }

 private:
  std::vector<ShapedGlyph> Shaped(Text text, hb_script_t script) {
    hb_buffer_set_cluster_level(buffer_.get(), HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
    hb_buffer_set_flags(buffer_.get(), HB_BUFFER_FLAG_DO_NOT_INSERT_DOTTED_CIRCLE);
    Shape(font_.get(), std::vector<hb_codepoint_t>(text.begin(), text.end()), script, HB_LANGUAGE_INVALID, kOptionalOff,
          buffer_.get());
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer_.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer_.get(), nullptr);
    std::vector<ShapedGlyph> glyphs;
    for (int pen = 0; glyphs.size() < count; pen += positions++->x_advance, ++infos) {
      glyphs.push_back({infos->codepoint, infos->cluster, {pen + positions->x_offset, -positions->y_offset}});
    }
    return glyphs;
  }

  // A letter is compared with its own form when it stands alone, so that what a font does to every use of it, for a
  // language or with ccmp, does not count.
  bool JoinsOrReorders(Text run, hb_script_t script, std::span<const ShapedGlyph> shaped) {
    std::vector<std::vector<hb_codepoint_t>> forms(run.size());
    std::uint32_t last = 0;
    for (const ShapedGlyph& glyph : shaped) {
      if (!IsSpacing(run[glyph.character])) continue;
      if (glyph.character < last) return true;
      last = glyph.character;
      forms[last].push_back(glyph.id);
    }
    for (std::size_t i = 0; i < run.size(); ++i) {
      if (!IsSpacing(run[i]) || IsOrdinary(run[i])) continue;
      // Only tables can say which consonants join across a virama. Without tables, all of them are assumed to join.
      if (!has_tables_ && i > 0 && CombiningClass(run[i - 1]) == HB_UNICODE_COMBINING_CLASS_VIRAMA) return true;
      if (!std::ranges::equal(forms[i], Shaped(run.substr(i, 1), script), {}, {}, &ShapedGlyph::id)) return true;
    }
    return false;
  }

  // Looks for a mark that misses its letter or runs into other ink, where shaping would draw it otherwise.
  std::optional<ShapingReason> JudgeMarks(Text run, std::span<const ShapedGlyph> shaped) const {
    std::vector<Rect> inks;
    std::vector<int> pens{0};
    for (const char32_t c : run) {
      const PlainGlyph glyph = IsDefaultIgnorable(c) ? PlainGlyph{} : plain_(c);
      inks.push_back({pens.back() + glyph.ink.x, glyph.ink.y, glyph.ink.width, glyph.ink.height});
      pens.push_back(pens.back() + glyph.advance);
    }
    std::optional<std::size_t> letter;
    std::optional<ShapingReason> reason;
    for (std::size_t i = 0; i < run.size(); ++i) {
      if (IsSpacing(run[i])) letter = i;
      if (!letter || !StandsClear(run[i]) || inks[i].empty() || inks[*letter].empty()) continue;
      const Rect& mark = inks[i];
      const auto collides = [&](const Rect& other) { return 2 * Intersect(mark, other).height > mark.height; };
      // Thai's sara am is a letter that reaches back over the one before it.
      const bool next_counts = i + 1 < run.size() && IsSpacing(run[i + 1]) && !IsOrdinary(run[i + 1]) &&
                               2 * Intersect(mark, inks[i + 1]).width > mark.width;
      const bool misses = mark.x > inks[*letter].right() || mark.right() < inks[*letter].x;
      if (!misses && std::ranges::none_of(std::span(inks).subspan(*letter, i - *letter), collides) &&
          !(next_counts && collides(inks[i + 1]))) {
        continue;
      }
      if (has_tables_ && !ShapingChanges(run, shaped, *letter, i, pens[i] - pens[*letter])) continue;
      if (!IsLoneAccent(run.substr(*letter, i - *letter + 1))) return ShapingReason::Marks;
      reason = ShapingReason::LoneAccent;
    }
    return reason;
  }

  // Returns whether shaping swaps a mark's glyph or moves it. Without shaping, the mark's pen is `distance` from its
  // letter's.
  bool ShapingChanges(Text run, std::span<const ShapedGlyph> shaped, std::size_t letter, std::size_t mark,
                      int distance) const {
    const auto base = std::ranges::find(shaped, letter, &ShapedGlyph::character);
    const auto glyph = std::ranges::find(shaped, mark, &ShapedGlyph::character);
    hb_codepoint_t plain = 0;
    hb_font_get_nominal_glyph(font_.get(), run[mark], &plain);
    if (base == shaped.end() || glyph == shaped.end() || glyph->id != plain) return true;
    const int slight = static_cast<int>(hb_face_get_upem(hb_font_get_face(font_.get()))) / 32;
    return std::abs(glyph->place.x - base->place.x - distance) > slight || std::abs(glyph->place.y) > slight;
  }

  HbHandle<hb_font_t> font_;
  bool has_tables_ = false;
  std::function<PlainGlyph(char32_t)> plain_;
  HbHandle<hb_buffer_t> buffer_{hb_buffer_create()};
};

using HasCharacter = std::function<bool(std::uint32_t font, char32_t)>;

// Returns the first font that has the whole cluster, or else the first that has its letter.
std::optional<std::uint32_t> FontFor(Text cluster, std::size_t fonts, const HasCharacter& has) {
  for (const Text needed : {cluster, cluster.substr(0, 1)}) {
    for (std::uint32_t font = 0; font < fonts; ++font) {
      if (std::ranges::all_of(needed, [&](char32_t c) { return IsDefaultIgnorable(c) || has(font, c); })) return font;
    }
  }
  return std::nullopt;
}

std::vector<RunToShape> FindRuns(const UsedCharacters& text, std::span<Judge> judges, const HasCharacter& has,
                                 Report* report) {
  std::vector<RunToShape> found;
  for (const TextPiece& piece : text.pieces()) {
    const std::u32string characters = piece.Decode();
    std::u32string run;
    std::uint32_t run_font = 0;
    hb_script_t run_script = HB_SCRIPT_INVALID;
    const auto end_run = [&] {
      if (const std::optional<ShapingReason> reason = judges[run_font].ReasonFor(run, run_script)) {
        found.push_back({&piece, run, run_font, *reason});
      }
      run.clear();
    };
    for (Text rest = characters; !rest.empty();) {
      const Text cluster = rest.substr(0, ClusterLength(rest));
      rest.remove_prefix(cluster.size());
      const std::optional<std::uint32_t> font = FontFor(cluster, judges.size(), has);
      const hb_script_t script = ScriptOf(cluster[0]);
      if (font != run_font || script != run_script) end_run();
      if (!font) continue;
      if (IsEmojiSequence(cluster)) {
        end_run();
        found.push_back({&piece, std::u32string(cluster), *font, ShapingReason::EmojiSequence});
      } else {
        run += cluster;
        run_font = *font;
        run_script = script;
      }
    }
    end_run();
  }
  const auto accent = std::ranges::find(found, ShapingReason::LoneAccent, &RunToShape::reason);
  if (report != nullptr && accent != found.end()) {
    report->notes.push_back(DescribeRuns({accent, 1}, text) + "; type the letter and its accent as one character");
  }
  std::erase_if(found, [](const RunToShape& run) { return run.reason == ShapingReason::LoneAccent; });
  return found;
}

// A font has only the emoji sequences of the text that it was baked with, even where it has the parts of others.
bool JoinsEmoji(const ShapingTables& tables, Text sequence) {
  const HbHandle<hb_face_t> face = OpenFace(tables.opentype);
  const HbHandle<hb_font_t> font(hb_font_create(face.get()));
  const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  Shape(font.get(), std::vector<hb_codepoint_t>(sequence.begin(), sequence.end()), HB_SCRIPT_COMMON,
        HB_LANGUAGE_INVALID, {}, buffer.get());
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const auto is_baked = [&](const hb_glyph_info_t& glyph) {
    return glyph.codepoint != 0 && glyph.codepoint < tables.glyphs.size() && tables.glyphs[glyph.codepoint] != kNoGlyph;
  };
  const auto is_part = [&](const hb_glyph_info_t& glyph) {
    return std::ranges::any_of(sequence, [&](char32_t c) {
      hb_codepoint_t id = 0;
      return hb_font_get_nominal_glyph(font.get(), c, &id) != 0 && id == glyph.codepoint;
    });
  };
  const std::span shaped(glyphs, count);
  return std::ranges::all_of(shaped, is_baked) && !std::ranges::all_of(shaped, is_part);
}

const char* Explain(ShapingReason reason) {
  switch (reason) {
    case ShapingReason::RightToLeft: return "runs from right to left";
    case ShapingReason::Joining: return "has letters that join or change places";
    case ShapingReason::Marks: return "has marks that must be moved into place";
    case ShapingReason::LoneAccent: return "has a separate accent that will sit badly";
    case ShapingReason::EmojiSequence: return "is one emoji made of several characters";
  }
  return "";
}

}  // namespace

std::vector<RunToShape> FindRunsToShape(const FontChain& chain, const UsedCharacters& text, Report* report) {
  if (text.pieces().empty()) return {};
  std::vector<Judge> judges;
  for (std::uint32_t font = 0; font < chain.size(); ++font) {
    if (const OpenTypeFace source(chain.font(font).face()); source.bytes.empty()) {
      judges.emplace_back([](char32_t) { return PlainGlyph{}; });
    } else {
      judges.emplace_back(source.OpenFont());
    }
  }
  return FindRuns(
      text, judges,
      [&](std::uint32_t font, char32_t c) { return chain.font(font).charmap().Find(c) != SourceGlyph::Missing; },
      report);
}

std::vector<RunToShape> FindRunsToShape(const Font& font, const UsedCharacters& text) {
  Judge judge([&](char32_t c) {
    const Glyph* glyph = font.Find(c);
    if (glyph == nullptr) return PlainGlyph{};
    const Ink& ink = glyph->fill;
    return PlainGlyph{glyph->advance.pixels(), {ink.offset.x, ink.offset.y, ink.rect.width, ink.rect.height}};
  });
  std::vector<RunToShape> runs =
      FindRuns(text, {&judge, 1}, [&](std::uint32_t, char32_t c) { return font.Find(c) != nullptr; }, nullptr);
  const auto is_shaped = [&](char32_t c) { return std::ranges::binary_search(font.parts().shaped_characters, c); };
  std::erase_if(runs, [&](const RunToShape& run) {
    if (run.reason != ShapingReason::EmojiSequence) return std::ranges::any_of(run.text, is_shaped);
    return std::ranges::any_of(font.parts().shaping,
                               [&](const ShapingTables& each) { return JoinsEmoji(each, run.text); });
  });
  return runs;
}

std::string DescribeRuns(std::span<const RunToShape> runs, const UsedCharacters& text) {
  constexpr std::size_t kLongestQuote = 40;
  std::vector<ShapingReason> told;
  std::vector<std::string> examples;
  for (const RunToShape& run : runs) {
    if (std::ranges::find(told, run.reason) != told.end()) continue;
    told.push_back(run.reason);
    std::string quote;
    for (const char32_t c : Text(run.text).substr(0, kLongestQuote)) AppendUtf8(quote, c);
    examples.push_back(Concat(quote, " (", text.PlaceOf(*run.piece), ") ", Explain(run.reason)));
  }
  return Join(examples);
}

void WarnOfDoubtfulRuns(std::vector<RunToShape>& runs, const UsedCharacters& text, Report& report) {
  const auto is_doubtful = [](const RunToShape& run) { return run.piece->doubtful; };
  std::vector<RunToShape> doubtful;
  std::ranges::copy_if(runs, std::back_inserter(doubtful), is_doubtful);
  if (doubtful.empty()) return;
  report.warnings.push_back(DescribeRuns(doubtful, text) +
                            "; only escapes give this, so it may not be text of the game");
  std::erase_if(runs, is_doubtful);
}

}  // namespace fontbake::tool
