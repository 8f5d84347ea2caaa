#include "sources/sheet/sheet.hpp"

#include <algorithm>
#include <map>

#include <fontbake/file.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "base/text_file.hpp"
#include "sources/sheet/characters.hpp"
#include "sources/sheet/glyphs.hpp"
#include "sources/sheet/ink.hpp"

namespace fontbake::tool {
namespace {

void CheckOptions(const SheetOptions& options) {
  const bool rows = !options.rows.empty();
  const int layouts = (options.cell || options.grid) + rows + options.separator.has_value();
  const int lists = !options.characters.empty() + !options.characters_path.empty() + options.first.has_value();
  const struct {
    bool broken;
    const char* message;
  } rules[] = {
      {layouts != 1, "give a sheet one layout: a grid (--in-cell, --in-grid or both), --in-row or --in-separator"},
      {rows && lists != 0,
       "each --in-row has its own characters: leave out --in-chars, --in-chars-from and --in-first"},
      {!rows && lists != 1, "give a sheet's characters with one of --in-chars, --in-chars-from and --in-first"},
      {options.separator && (options.origin || options.spacing),
       "--in-origin and --in-spacing do not apply with --in-separator, whose marks place the glyphs"},
      {options.load.align.has_value(), "--in-align does not apply to a sheet; --in-widths ink trims its cells"},
      {options.load.field.has_value(), "--in-field is for a BMFont, and cannot apply to a sheet"},
      {!options.load.widths_path.empty(), "a sheet has no file of widths: give --in-widths ink or fixed"},
      {options.load.code_page && options.first.value_or(256) > 255,
       "--in-codepage applies to a sheet only with an --in-first from 0 to 255, which is then a byte"},
      {options.load.channel && options.keep_colors, kChannelOrColors},
  };
  for (const auto& rule : rules) {
    if (rule.broken) throw UsageError(rule.message);
  }
}

template <class Work>
auto NamingFile(const std::string& path, Work work) {
  try {
    return work();
  } catch (const Failure& failure) {
    throw Failure(Concat(path, ": ", failure.what()));
  }
}

// Returns the row where most flat-bottomed letters end. On a sheet without such letters, all glyphs have a vote.
int FindBaseline(const NamedCells& named) {
  for (const std::u32string_view flat : {U"ABDEFHIKLMNPRTXZ", U"hiklmnrxz1247", U""}) {
    std::map<int, int> votes;
    for (const auto& [c, cell] : named) {
      if (!cell->blank() && (flat.empty() || flat.find(c) != flat.npos)) ++votes[cell->ink.rect().bottom()];
    }
    if (!votes.empty()) return std::ranges::max_element(votes, {}, [](auto& vote) { return vote.second; })->first;
  }
  return 0;
}

// The lowest of the given baselines wins, so that no row rises above the line's top.
int ChooseBaseline(const NamedCells& named, const SheetOptions& options) {
  std::optional<int> lowest = options.baseline;
  for (const SheetRow& row : options.rows) lowest = std::max(lowest, row.baseline);
  return lowest ? *lowest : FindBaseline(named);
}

// Spaces get their advance last, because a blank cell has no ink to measure and goes by the other glyphs.
void SetSpaces(GlyphSet& set, const SheetOptions& options) {
  std::vector<LooseGlyph>& glyphs = set.glyphs;
  const bool measured = options.load.widths == WidthSource::Ink;
  const auto like_the_first = [&glyphs](const LooseGlyph& glyph) { return glyph.advance == glyphs[0].advance; };
  const bool one_pitch = !measured && std::ranges::all_of(glyphs, like_the_first);
  const int advance = options.space.value_or(one_pitch ? glyphs[0].advance.pixels() : std::max(1, set.line_height / 3));
  if (set.Find(U' ') == nullptr) set.Add(U' ', {advance, {}});
  for (const auto& [code_point, id] : set.characters) {
    LooseGlyph& glyph = glyphs[id];
    const bool is_word_space = code_point == U' ' || code_point == 0xA0;
    if (is_word_space && (options.space || (measured && glyph.fill.image.pixels.empty()))) glyph.advance = advance;
  }
}

}  // namespace

GlyphSet MakeGlyphsOfCells(const NamedCells& named, const SheetOptions& options) {
  GlyphSet set{{}, 0, ChooseBaseline(named, options), {}};
  set.info.code_page = options.load.code_page.value_or(CodePage());
  set.glyphs.reserve(named.size() + 1);
  for (const auto& [c, cell] : named) {
    const int baseline = cell->baseline.value_or(options.baseline.value_or(set.baseline));
    set.line_height = std::max(set.line_height, set.baseline - baseline + cell->area.height);
    const bool measured = options.load.widths == WidthSource::Ink && !cell->blank();
    const int advance = (measured ? cell->ink.image.width : cell->area.width) + options.gap.value_or(measured ? 1 : 0);
    if (!cell->blank()) cell->ink.offset = {measured ? 0 : cell->ink.offset.x, cell->ink.offset.y - baseline};
    set.Add(c, {std::max(0, advance), std::move(cell->ink)});
  }
  if (set.baseline > set.line_height) {
    throw Failure(Concat("a baseline of ", set.baseline, " is under every cell; give at most ", set.line_height));
  }
  SetSpaces(set, options);
  return set;
}

GlyphSet SlicePicture(const StoredImage& picture, const SheetOptions& options, Report& report) {
  CheckOptions(options);
  SheetCells sheet = FindCells(picture, options);
  LiftInk(picture, options, sheet, report);
  return MakeGlyphsOfCells(NameCells(sheet.cells, options, report), options);
}

GlyphSet SliceSheet(const std::string& path, const SheetOptions& options, Report& report) {
  CheckOptions(options);  // Wrong options are reported before any file is read.
  SheetOptions complete = options;
  if (!options.characters_path.empty()) {
    const std::string text = ReadTextFile(options.characters_path);
    complete.characters = NamingFile(options.characters_path, [&] { return ParseCharacterList(text); });
    complete.characters_path.clear();
    complete.skips_stray_spaces = true;
  }
  const Bytes file = ValueOrThrow(ReadFile(path));
  GlyphSet set = NamingFile(path, [&] { return SlicePicture(ValueOrThrow(DecodeImage(file)), complete, report); });
  set.info.face = Stem(path);
  set.info.size = set.line_height;
  set.info.files = {path};
  if (!options.characters_path.empty()) set.info.files.push_back(options.characters_path);
  return set;
}

}  // namespace fontbake::tool
