#include "arrange/fixes.hpp"

#include <algorithm>

#include "arrange/enlarge.hpp"
#include "base/failure.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {
namespace {

bool IsWhole(Length length) { return length == length.pixels(); }

bool IsPlacedByShaper(const GlyphSet& set, char32_t c) {
  if (std::ranges::binary_search(set.shaped_characters, c)) return true;
  return std::ranges::any_of(set.shaping, [c](const ShapingTables& tables) {
    const HbHandle<hb_font_t> font(hb_font_create(OpenFace(tables.opentype).get()));
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font.get(), c, &glyph) != 0 && glyph < tables.glyphs.size() &&
           tables.glyphs[glyph] != kNoGlyph;
  });
}

// Gives `copy` each pair that `original` is in.
void CopyKerning(std::vector<KerningPair>& kerning, GlyphId original, GlyphId copy) {
  for (GlyphId KerningPair::* side : {&KerningPair::left, &KerningPair::right}) {
    for (std::size_t i = 0, count = kerning.size(); i < count; ++i) {
      if (KerningPair pair = kerning[i]; pair.*side == original) {
        pair.*side = copy;
        kerning.push_back(pair);
      }
    }
  }
}

// Returns the id of a glyph that only this character uses, so that a fix changes no other. A shared glyph is copied.
GlyphId OwnGlyph(GlyphSet& set, char32_t c, std::string_view option) {
  if (set.Find(c) == nullptr) {
    throw Failure(Concat(option, ": the font that is being made has no ", CharacterName(c),
                         "; add that character, or leave this ", option, " out"));
  }
  if (IsPlacedByShaper(set, c)) {
    throw Failure(Concat(option, " cannot apply to ", CharacterName(c),
                         ", which a Shaper places by the source font's own rules; change it in a font editor, or "
                         "leave this ",
                         option, " out"));
  }
  GlyphId& id = std::ranges::lower_bound(set.characters, c, {}, &Character::code_point)->glyph;
  const auto leads_to_it = [&id](const ShapingTables& tables) { return std::ranges::count(tables.glyphs, id) > 0; };
  if (std::ranges::count(set.characters, id, &Character::glyph) > 1 || set.fallback == id ||
      std::ranges::any_of(set.shaping, leads_to_it)) {
    const auto copy = static_cast<GlyphId>(set.glyphs.size());
    set.glyphs.push_back(set.glyphs[id]);
    CopyKerning(set.kerning, id, copy);
    id = copy;
  }
  return id;
}

}  // namespace

void RefuseFractions(const Fixes& fixes) {
  const auto refuse = [](const std::string& what) {
    throw UsageError(what + " has a fraction, and this output holds whole pixels; round it, or write a .fbf");
  };
  for (const GlyphFix& fix : fixes.glyphs) {
    if (!IsWhole(fix.advance.value_or(0))) refuse(Concat("--glyph: the advance of ", CharacterName(fix.code_point)));
  }
  for (const KerningFix& fix : fixes.pairs) {
    if (!IsWhole(fix.amount))
      refuse(Concat("--kern: the amount for ", CharacterName(fix.left), " ", CharacterName(fix.right)));
  }
}

Fixes WithoutIdleFixes(Fixes fixes, const std::function<bool(char32_t)>& is_unused, Report& report) {
  std::vector<char32_t> unused;
  const auto skips = [&](char32_t c) {
    if (!is_unused(c)) return false;
    unused.push_back(c);
    return true;
  };
  std::erase_if(fixes.glyphs, [&](const GlyphFix& fix) { return skips(fix.code_point); });
  std::erase_if(fixes.pairs, [&](const KerningFix& fix) { return skips(fix.left) || skips(fix.right); });
  SortUnique(unused);
  if (!unused.empty())
    report.notes.push_back("fixes: skipped for " + ListCharacters(unused) + ", which this font leaves out");
  return fixes;
}

GlyphSet WithFixes(GlyphSet set, const Fixes& fixes, int scale) {
  for (const GlyphFix& fix : fixes.glyphs) {
    const GlyphId id = OwnGlyph(set, fix.code_point, "--glyph");
    LooseGlyph& glyph = set.glyphs[id];
    if (glyph.rect().empty() && !(fix.move == Point{})) {
      throw Failure(
          Concat("--glyph: ", CharacterName(fix.code_point), " is blank, so x and y cannot move it; give advance"));
    }
    if (fix.advance) glyph.advance = Times(*fix.advance, scale);
    glyph.Move({fix.move.x * scale, fix.move.y * scale});
  }
  for (const KerningFix& fix : fixes.pairs) {
    const GlyphId left = OwnGlyph(set, fix.left, "--kern"), right = OwnGlyph(set, fix.right, "--kern");
    std::erase_if(set.kerning, [&](const KerningPair& pair) { return pair.left == left && pair.right == right; });
    if (fix.amount != 0) set.kerning.push_back({left, right, Times(fix.amount, scale)});
  }
  return set;
}

void CheckFixesWereKept(const Fixes& fixes, const GlyphSet& fixed, const Font& font, int scale) {
  for (const GlyphFix& fix : fixes.glyphs) {
    const Glyph* glyph = font.Find(fix.code_point);
    if (glyph == nullptr || (!fix.advance && fix.move.x == 0)) continue;
    if (glyph->advance == Times(fixed.Find(fix.code_point)->advance, scale)) continue;
    throw Failure(Concat("--glyph: ", CharacterName(fix.code_point),
                         " would have ink left of the pen, which a left-aligned grid cannot hold; give a larger x, or "
                         "write a .fnt or a .fbf"));
  }
}

}  // namespace fontbake::tool
