#include "sources/outline/shaping_source.hpp"

#include <algorithm>
#include <map>

#include "base/sorted.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/layout_tables.hpp"
#include "sources/outline/opentype.hpp"
#include "sources/outline/shaping_scope.hpp"

namespace fontbake::tool {
namespace {

using Runs = std::set<std::u32string>;

std::vector<std::u32string> WordsOf(const UsedCharacters& text) {
  std::vector<std::u32string> words;
  for (const TextPiece& piece : text.pieces()) words.push_back(piece.Decode());
  return words;
}

// Returns the stretches of the text that are in one script and that the tables cover. A bake may have no text, so the
// result also has made-up words, in which each character stands first, in the middle and last.
Runs RunsToCompare(std::span<const std::u32string> words, std::span<const char32_t> covered) {
  Runs runs;
  const auto add_runs = [&](std::u32string_view word) {
    std::u32string run;
    hb_script_t script = HB_SCRIPT_INVALID;
    const auto finish = [&] {
      if (script != HB_SCRIPT_INVALID) runs.insert(run);
      run.clear();
      script = HB_SCRIPT_INVALID;
    };
    for (const char32_t c : word) {
      const hb_script_t own = ScriptOf(c);
      const bool is_covered = std::ranges::binary_search(covered, c);
      if (!is_covered || (own != HB_SCRIPT_INVALID && script != HB_SCRIPT_INVALID && own != script)) finish();
      if (!is_covered) continue;
      if (own != HB_SCRIPT_INVALID) script = own;
      run += c;
    }
    finish();
  };
  if (covered.empty()) return runs;
  for (const std::u32string& word : words) add_runs(word);
  for (std::size_t i = 0; i < covered.size(); ++i) {
    const char32_t c = covered[i];
    add_runs(std::u32string{c, covered[(7 * i + 1) % covered.size()], c, covered[(i + 1) % covered.size()], c});
  }
  return runs;
}

class FaceMaker {
 public:
  FaceMaker(const BakeOptions& options, const Rasterizer& source)
      : path_(source.path()), whole_(OpenForShaping(source)), buffer_(hb_buffer_create()) {
    tables_.language = options.raster.language;
    for (const std::string_view item : SplitAtCommas(options.raster.features)) AddFeature(item);
    if (!options.kerning) AddFeature("-kern");
    unsigned count = 0;
    const int* coordinates = hb_font_get_var_coords_normalized(whole_.get(), &count);
    coordinates_.assign(coordinates, coordinates + count);
    for (const int coordinate : coordinates_) tables_.axes.push_back(static_cast<std::int16_t>(coordinate));
  }

  // `id_of` returns the baked id for one of the font's glyphs. It also gets a stand-in character, which tells an emoji
  // from a letter.
  template <class IdOf>
  ShapingTables Make(const FaceScope& scope, std::span<const std::u32string> words, IdOf id_of) {
    std::vector<char32_t> characters = scope.characters;
    Runs runs = RunsToCompare(words, characters);
    // Emoji bring only the glyphs that the text shows, since twenty flags would bring two hundred.
    std::map<hb_codepoint_t, char32_t> wanted;
    for (const std::u32string& sequence : scope.emoji_sequences) {
      characters.insert(characters.end(), sequence.begin(), sequence.end());
      characters.push_back(' ');  // HarfBuzz shows a joiner that is left over as a space with no width.
      runs.insert(sequence);
      for (const hb_glyph_info_t& glyph : Shape(whole_.get(), sequence)) wanted.emplace(glyph.codepoint, sequence[0]);
      for (const char32_t c : sequence) {
        if (IsPictograph(c)) wanted.emplace(Shape(whole_.get(), {&c, 1}).front().codepoint, c);
      }
    }
    SortUnique(characters);
    LayoutTables layout = MakeFaithfulTables(characters, runs);
    if (!scope.characters.empty()) {
      const bool only_letters = scope.emoji_sequences.empty();
      for (const hb_codepoint_t glyph :
           only_letters ? layout.sources : MakeFaithfulTables(scope.characters, {}).sources)
        wanted.emplace(glyph, U' ');
    }
    for (const hb_codepoint_t source : layout.sources) {
      const auto found = wanted.find(source);
      const bool baked = source != 0 && found != wanted.end();
      tables_.glyphs.push_back(baked ? id_of(SourceGlyph{source}, found->second) : kNoGlyph);
    }
    tables_.opentype = std::move(layout.file);
    return std::move(tables_);
  }

 private:
  void AddFeature(std::string_view item) {
    hb_feature_from_string(item.data(), static_cast<int>(item.size()), &features_.emplace_back());
    char spelled[128];
    hb_feature_to_string(&features_.back(), spelled, sizeof spelled);
    tables_.features += Concat(tables_.features.empty() ? "" : ",", spelled);
  }

  std::span<const hb_glyph_info_t> Shape(hb_font_t* font, std::u32string_view run) {
    return ShapeRun(font, run, ToHbLanguage(tables_.language), features_, buffer_.get());
  }

  // Returns the shaped glyphs and their positions as a row of numbers. `sources` renumbers the glyphs, unless it is
  // empty.
  std::vector<std::int64_t> Describe(hb_font_t* font, std::u32string_view run,
                                     std::span<const hb_codepoint_t> sources) {
    const std::span<const hb_glyph_info_t> glyphs = Shape(font, run);
    const hb_glyph_position_t* at = hb_buffer_get_glyph_positions(buffer_.get(), nullptr);
    std::vector<std::int64_t> numbers;
    for (const hb_glyph_info_t& glyph : glyphs) {
      const hb_codepoint_t id = glyph.codepoint < sources.size() ? sources[glyph.codepoint] : glyph.codepoint;
      numbers.insert(numbers.end(), {id, at->x_advance, at->x_offset, at->y_offset});
      ++at;
    }
    return numbers;
  }

  // Tries the smallest tables first, and gives the first that shape every run as the whole font does.
  LayoutTables MakeFaithfulTables(std::span<const char32_t> characters, const Runs& runs) {
    hb_face_t* face = hb_font_get_face(whole_.get());
    const bool has_hebrew = std::ranges::count(characters, HB_SCRIPT_HEBREW, ScriptOf) > 0;
    const bool boxes =
        hb_ot_layout_has_positioning(face) == 0 || (has_hebrew && !HasRulesFor(face, HB_OT_TAG_GPOS, HB_SCRIPT_HEBREW));
    std::string cause = "its shaping rules cannot be read";
    for (const bool whole_rules : {false, true}) {
      std::optional<LayoutTables> layout = MakeLayoutTables(whole_.get(), {characters, features_, boxes, whole_rules});
      if (!layout) continue;
      const HbHandle<hb_font_t> subset(hb_font_create(OpenFace(layout->file).get()));
      hb_font_set_var_coords_normalized(subset.get(), coordinates_.data(), coordinates_.size());
      const auto differing = std::ranges::find_if(runs, [&](const std::u32string& run) {
        return Describe(subset.get(), run, layout->sources) != Describe(whole_.get(), run, {});
      });
      if (differing == runs.end()) return std::move(*layout);
      cause = "a .fbf cannot hold the rules by which it shapes " + ListCharacters(*differing, 12);
    }
    throw Failure(Concat(path_, ": ", cause, "; use a font with OpenType's GSUB and GPOS tables"));
  }

  std::string path_;
  HbHandle<hb_font_t> whole_;
  HbHandle<hb_buffer_t> buffer_;
  std::vector<hb_feature_t> features_;
  std::vector<int> coordinates_;
  ShapingTables tables_;
};

}  // namespace

ShapingSource PrepareShaping(const BakeOptions& options, const FontChain& chain, const UsedCharacters& text,
                             std::span<ChosenGlyph> glyphs, Report& report) {
  const std::vector<std::u32string> words = WordsOf(text);
  ShapingScope scope = FindShapingScope(chain, glyphs, words, FindRunsToShape(chain, text, &report),
                                        ParseCharacterSet(options.chars).particular);
  ShapingSource source{{}, {}, std::move(scope.shaped_characters), {}};
  for (std::uint32_t font = 0; font < chain.size(); ++font) {
    const FaceScope& face = scope.faces[font];
    if (face.characters.empty() && face.emoji_sequences.empty()) continue;
    std::multimap<SourceGlyph, GlyphId> owners;
    // Where a feature swaps a character's glyph, the glyph from the character map must lead to the swapped one too.
    std::map<SourceGlyph, SourceGlyph> swaps;
    for (GlyphId id = 0; id < glyphs.size(); ++id) {
      // A fixed pitch moves the glyphs that plain text can show, so a shaper gets copies of them.
      const bool moves = options.fixed && !std::ranges::binary_search(source.shaped_characters, glyphs[id].code_point);
      if (glyphs[id].font != font || moves) continue;
      owners.emplace(glyphs[id].glyph, id);
      if (std::ranges::binary_search(face.characters, glyphs[id].code_point))
        swaps.emplace(chain.font(font).charmap().Find(glyphs[id].code_point), glyphs[id].glyph);
    }
    std::size_t count = 0;
    const auto id_of = [&](SourceGlyph glyph, char32_t stand_in) {
      ++count;
      if (swaps.contains(glyph) && !owners.contains(glyph)) glyph = swaps.at(glyph);
      const auto [first, last] = owners.equal_range(glyph);
      if (first == last) {
        source.glyphs.push_back({stand_in, font, glyph, true});
        return static_cast<GlyphId>(glyphs.size() + source.glyphs.size() - 1);
      }
      glyphs[first->second].for_shaper = true;
      for (auto other = std::next(first); other != last; ++other)
        source.aliases.push_back({glyphs[other->second].code_point, first->second});
      return first->second;
    };
    source.faces.push_back({font, FaceMaker(options, chain.font(font)).Make(face, words, id_of)});
    report.notes.push_back(Concat("shaping: ", Counted(count, "glyph"), " and ",
                                  (source.faces.back().tables.opentype.size() + 1023) / 1024, " KB of tables from ",
                                  chain.font(font).name()));
  }
  if (!source.shaped_characters.empty()) {
    report.notes.push_back("the game needs a Shaper for text with: " + ListCharacters(source.shaped_characters, 12));
  }
  return source;
}

}  // namespace fontbake::tool
