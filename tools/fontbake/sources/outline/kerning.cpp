#include "sources/outline/kerning.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "characters/scripts.hpp"

namespace fontbake::tool {
namespace {

// Glyphs go to HarfBuzz as private-use characters, which it neither composes nor reorders.
constexpr hb_codepoint_t kFirstGlyph = 0xF0000;
// This glyph follows each pair of a run. No font has it, so no rule sees past it, and each pair kerns as it would
// alone.
constexpr hb_codepoint_t kBarrier = 0xFFFF;
constexpr std::uint64_t kKernTableBit = std::uint64_t{1} << 63;
constexpr hb_feature_t kOnlyKerning[] = {FeatureOff("mark"), FeatureOff("mkmk"), FeatureOff("curs"), FeatureOff("abvm"),
                                         FeatureOff("blwm")};

// The glyphs are chosen already; hiding the tables that swap them also rules out ligatures and contextual alternates.
hb_blob_t* TableUnlessItSwaps(hb_face_t*, hb_tag_t tag, void* whole_face) {
  const bool swaps = tag == HB_OT_TAG_GSUB || tag == HB_TAG('m', 'o', 'r', 'x') || tag == HB_TAG('m', 'o', 'r', 't');
  return swaps ? nullptr : hb_face_reference_table(static_cast<hb_face_t*>(whole_face), tag);
}

// HarfBuzz gives the strides in bytes.
unsigned MapGlyphs(hb_font_t*, void*, unsigned count, const hb_codepoint_t* text, unsigned text_stride,
                   hb_codepoint_t* glyphs, unsigned glyph_stride, void*) {
  for (unsigned i = 0; i < count; ++i) {
    glyphs[i * glyph_stride / sizeof *glyphs] = text[i * text_stride / sizeof *text] - kFirstGlyph;
  }
  return count;
}

// Without advances, the positions that come out are the kerning.
void ZeroAdvances(hb_font_t*, void*, unsigned count, const hb_codepoint_t*, unsigned, hb_position_t* advances,
                  unsigned stride, void*) {
  for (unsigned i = 0; i < count; ++i) advances[i * stride / sizeof *advances] = 0;
}

// HarfBuzz goes on without a word when memory runs out, which would lose pairs.
void CheckAllocated(const hb_set_t* set) {
  if (hb_set_allocation_successful(set) == 0) throw std::bad_alloc();
}

bool CanKern(char32_t c) { return !IsNonspacingMark(c) && !IsDefaultIgnorable(c) && !ScriptToShape(c); }

// Marks the glyphs that a `kern` table has on each side. Returns false unless the table is a plain list of pairs.
bool CollectKernGlyphs(std::span<const unsigned char> table, std::vector<bool>& lefts, std::vector<bool>& rights) {
  const auto word = [table](std::size_t at) { return at + 1 < table.size() ? table[at] << 8 | table[at + 1] : 0; };
  constexpr std::size_t kSubtableHeaderBytes = 14, kPairBytes = 6;
  if (table.empty() || word(0) != 0) return false;
  std::size_t subtable = 4;
  for (int left_to_read = word(2); left_to_read > 0 && subtable < table.size(); --left_to_read) {
    if (word(subtable + 4) >> 8 != 0) return false;
    const std::size_t first = subtable + kSubtableHeaderBytes;
    subtable = first + word(subtable + 6) * kPairBytes;  // The subtable's own length field overflows in large fonts.
    for (std::size_t pair = first; pair < subtable; pair += kPairBytes)
      lefts[word(pair)] = rights[word(pair + 2)] = true;
  }
  return true;
}

}  // namespace

Kerner::Kerner(const OpenTypeFace& source, std::uint32_t font, std::span<const ChosenGlyph> glyphs,
               std::string_view language)
    : whole_face_(source.OpenFace()),
      face_(hb_face_create_for_tables(TableUnlessItSwaps, whole_face_.get(), nullptr)),
      font_(source.OpenFont(face_.get())),
      language_(ToHbLanguage(language)) {
  const HbHandle<hb_font_funcs_t> funcs(hb_font_funcs_create());
  hb_font_funcs_set_nominal_glyphs_func(funcs.get(), MapGlyphs, nullptr, nullptr);
  hb_font_funcs_set_glyph_h_advances_func(funcs.get(), ZeroAdvances, nullptr, nullptr);
  hb_font_set_funcs(font_.get(), funcs.get(), nullptr, nullptr);

  for (GlyphId id = 0; id < glyphs.size(); ++id) {
    const ChosenGlyph& chosen = glyphs[id];
    const auto glyph = static_cast<hb_codepoint_t>(chosen.glyph);
    if (chosen.font == font && glyph < kBarrier) candidates_.push_back({chosen.code_point, id, glyph});
  }
  if (source.has_gpos) MarkGposGlyphs();
  if (source.has_kern_table) MarkKernTableGlyphs();
  std::erase_if(candidates_,
                [](const Candidate& c) { return (c.as_left | c.as_right) == 0 || !CanKern(c.code_point); });
  for (Candidate& candidate : candidates_) candidate.script = ScriptOf(candidate.code_point);
}

void Kerner::MarkGposGlyphs() {
  constexpr hb_tag_t kFeatures[] = {HB_TAG('k', 'e', 'r', 'n'), HB_TAG('d', 'i', 's', 't'), HB_TAG_NONE};
  const HbHandle<hb_set_t> lookups(hb_set_create());
  hb_ot_layout_collect_lookups(face_.get(), HB_OT_TAG_GPOS, nullptr, nullptr, kFeatures, lookups.get());
  CheckAllocated(lookups.get());
  int count = 0;
  for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0; ++count) {
    const HbHandle<hb_set_t> glyphs(hb_set_create());
    hb_set_t* const set = glyphs.get();
    hb_ot_layout_lookup_collect_glyphs(face_.get(), HB_OT_TAG_GPOS, lookup, set, set, set, nullptr);
    CheckAllocated(set);
    const std::uint64_t bit = std::uint64_t{1} << count % 63;  // Sharing a bit only costs time.
    for (Candidate& candidate : candidates_) {
      if (hb_set_has(set, candidate.glyph) != 0) candidate.as_left = candidate.as_right |= bit;
    }
  }
}

void Kerner::MarkKernTableGlyphs() {
  const HbHandle<hb_blob_t> table(hb_face_reference_table(face_.get(), HB_TAG('k', 'e', 'r', 'n')));
  unsigned length = 0;
  const auto* bytes = reinterpret_cast<const unsigned char*>(hb_blob_get_data(table.get(), &length));
  std::vector<bool> lefts(kBarrier + 1), rights(kBarrier + 1);
  const bool any = !CollectKernGlyphs({bytes, length}, lefts, rights);
  for (Candidate& candidate : candidates_) {
    if (any || lefts[candidate.glyph]) candidate.as_left |= kKernTableBit;
    if (any || rights[candidate.glyph]) candidate.as_right |= kKernTableBit;
  }
}

void Kerner::AddPairs(std::size_t part, std::size_t parts, int size, bool keeps_fractions,
                      std::vector<KerningPair>& pairs) const {
  const double units_per_em = hb_face_get_upem(face_.get());
  const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
  std::vector<hb_codepoint_t> run;
  std::vector<GlyphId> rights;
  hb_script_t run_script = HB_SCRIPT_INVALID;
  const auto shape_run = [&](GlyphId left) {
    if (run.empty()) return;
    Shape(font_.get(), run, run_script, language_, kOnlyKerning, buffer.get());
    unsigned count = 0;
    const hb_glyph_position_t* at = hb_buffer_get_glyph_positions(buffer.get(), &count);
    if (count != run.size()) throw std::bad_alloc();
    for (const GlyphId right : rights) {
      const double units = static_cast<double>(at[0].x_advance) + at[1].x_offset - at[0].x_offset;
      const Length amount = units != 0 ? ToLength(units * size / units_per_em, keeps_fractions) : 0;
      if (amount != 0) pairs.push_back({left, right, amount});
      at += 3;
    }
    run.clear();
    rights.clear();
  };

  for (std::size_t i = candidates_.size() * part / parts; i < candidates_.size() * (part + 1) / parts; ++i) {
    const Candidate& left = candidates_[i];
    for (const Candidate& right : candidates_) {
      if ((left.as_left & right.as_right) == 0) continue;
      // Lookups depend on the script, so a pair takes the script of its first letter.
      const hb_script_t script = left.script != HB_SCRIPT_INVALID ? left.script : right.script;
      if (script != run_script) shape_run(left.id);
      run_script = script;
      for (const hb_codepoint_t glyph : {left.glyph, right.glyph, kBarrier}) run.push_back(kFirstGlyph + glyph);
      rights.push_back(right.id);
    }
    shape_run(left.id);
  }
}

}  // namespace fontbake::tool
