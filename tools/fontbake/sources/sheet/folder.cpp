#include "sources/sheet/folder.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include <hb.h>
#include <fontbake/file.hpp>
#include <fontbake/limits.hpp>

#include "base/code_point.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "characters/letter_case.hpp"
#include "sources/sheet/characters.hpp"
#include "sources/sheet/glyphs.hpp"
#include "sources/sheet/ink.hpp"
#include "sources/sheet/pixels.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

using PathsByCharacter = std::map<char32_t, std::string>;

void CheckFolderOptions(const SheetOptions& options) {
  const LoadOptions& load = options.load;
  if (options.cell || options.grid || !options.rows.empty() || options.separator || options.origin || options.spacing ||
      !options.characters.empty() || !options.characters_path.empty() || options.first || load.code_page ||
      load.align || load.field || !load.widths_path.empty()) {
    throw UsageError(
        "in a folder, each picture is one cell and its name is its character; of the --in- options, give only "
        "--in-key, --in-channel, --in-keep-colors, --in-widths ink or fixed, --in-gap, --in-space and --in-baseline");
  }
  if (load.channel && options.keep_colors) throw UsageError(kChannelOrColors);
}

bool IsOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

// Beside "A.png", macOS leaves a "._A.png" that is no picture.
std::vector<std::string> FilesIn(const std::string& folder, std::initializer_list<std::string_view> extensions) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator item(ToPath(folder), error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    const std::string name = ToUtf8(item->path().filename());
    if (name.starts_with("._") || !IsOneOf(LowerExtension(name), extensions)) continue;
    if (std::string path = Concat(folder, folder.ends_with('/') ? "" : "/", name); !IsFolder(path)) {
      paths.push_back(std::move(path));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

// macOS stores a letter and its accent apart, and its emoji picker adds an invisible selector.
std::optional<char32_t> CharacterNamedBy(const std::string& path) {
  const std::string name = Stem(path);
  if (const std::optional<char32_t> c = ParseCharacter(name, BareDigits::Refused)) return c;
  const char *next = name.data(), *end = next + name.size();
  hb_codepoint_t composed = DecodeUtf8(next, end);
  while (next != end) {
    const char32_t mark = DecodeUtf8(next, end);
    if (mark == 0xFE0F) continue;
    if (hb_unicode_compose(hb_unicode_funcs_get_default(), composed, mark, &composed) == 0) return std::nullopt;
  }
  return composed <= kMaxCodePoint ? std::optional<char32_t>(composed) : std::nullopt;
}

void CheckNames(const std::vector<std::string>& pictures) {
  std::string faults;
  for (const std::string& path : pictures) {
    const std::optional<char32_t> c = CharacterNamedBy(path);
    if (!c || IsControl(*c) || IsSurrogate(*c)) faults += Concat(path, ": the name is not one character\n");
  }
  if (faults.empty()) return;
  throw Failure(faults + "Name each like A.png or U+0041.png (the space is U+0020.png), or move it out of the folder.");
}

PathsByCharacter NamePictures(const std::string& folder, Report& report) {
  const std::vector<std::string> pictures = PicturesIn(folder);
  CheckNames(pictures);
  PathsByCharacter paths;
  for (const std::string& path : pictures) {
    const char32_t c = CharacterNamedBy(path).value_or(0);
    if (const auto [other, is_new] = paths.emplace(c, path); !is_new) {
      throw Failure(Concat(other->second, " and ", path, " are both ", CodePointName(c), "; remove one"));
    }
  }
  for (const std::string& path : FilesIn(
           folder, {".ase", ".aseprite", ".gif", ".jpeg", ".jpg", ".psd", ".svg", ".tif", ".tiff", ".webp", ".xcf"})) {
    const std::optional<char32_t> c = CharacterNamedBy(path);
    if (c && !paths.contains(*c)) report.warnings.push_back(path + " is left out; export it as PNG, BMP or TGA");
  }
  if (paths.empty()) {
    throw Failure(folder +
                  ": this folder has no PNG, BMP or TGA; give it one for each glyph, such as A.png or U+0041.png");
  }
  return paths;
}

void NoteNamesThatDifferInCase(const PathsByCharacter& paths, Report& report) {
  for (const auto& [c, path] : paths) {
    const auto small = paths.find(LowerCaseOf(c));
    if (small == paths.end() || small->first == c) continue;
    if (ParseCodePoint(Stem(path), BareDigits::Refused) || ParseCodePoint(Stem(small->second), BareDigits::Refused))
      continue;
    report.notes.push_back(Concat("names: Windows and macOS take ", path, " and ", small->second,
                                  " for one file; name the small letters like ", CodePointName(small->first), ".png"));
    return;
  }
}

StoredImage ReadPicture(const std::string& path, const SheetOptions& options) {
  StoredImage picture = ValueOrThrow(DecodeImage(ValueOrThrow(ReadFile(path))), path);
  if (std::max(picture.width, picture.height) > kMaxGlyphSide) {
    throw Failure(Concat(path, ": a glyph is past the limit of ", kMaxGlyphSide, " pixels a side"));
  }
  if (options.key && options.key->kind == SheetColor::Kind::PaletteIndex) {
    if (picture.kind != ColorType::Indexed) throw Failure(path + " has no palette; give --in-key as RRGGBB");
    picture.palette.at(options.key->index) = kClear;
  }
  return ToRgba(std::move(picture));
}

// The pictures lie one under another, so that they get one background and one kind of ink.
struct Stack {
  StoredImage picture;
  SheetCells sheet;
  std::vector<bool> has_transparency;  // Each cell has an element.
};

Stack StackPictures(const std::string& folder, const PathsByCharacter& paths, const SheetOptions& options) {
  Stack stack;
  StoredImage& all = stack.picture;
  std::vector<StoredImage> pictures;
  for (const auto& [c, path] : paths) {
    const StoredImage& picture = pictures.emplace_back(ReadPicture(path, options));
    stack.sheet.cells.push_back({{0, all.height, picture.width, picture.height}});
    all.width = std::max(all.width, picture.width);
    all.height += picture.height;
    if (static_cast<std::size_t>(all.width) * all.height > kMaxImagePixels) {
      throw Failure(Concat(folder, ": at the width of the widest, the pictures are past the limit of ",
                           kMaxImagePixels / 1000000, " million pixels; make them smaller"));
    }
  }
  stack.sheet.covered.assign(static_cast<std::size_t>(all.width) * all.height, true);
  all.pixels.resize(4 * stack.sheet.covered.size());
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    const Rect area = stack.sheet.cells[i].area;
    bool has_transparency = false;
    ForEachPixel(area, [&](int x, int y) {
      const Color color = pictures[i].color(x, y - area.y);
      std::memcpy(&all.pixels[4 * (static_cast<std::size_t>(y) * all.width + x)], &color, sizeof color);
      has_transparency = has_transparency || color.a == 0;
    });
    stack.has_transparency.push_back(has_transparency);
  }
  return stack;
}

// A solid picture may be a dash that was cropped. On a canvas as large as the others', it has kept its background.
void WarnOfSolidPictures(const PathsByCharacter& paths, const Stack& stack, Size usual, Report& report) {
  std::vector<char32_t> solid;
  std::size_t i = 0;
  for (const auto& [c, path] : paths) {
    const bool is_block = c >= 0x2580 && c <= 0x25FF;
    if (!stack.has_transparency[i] && stack.sheet.cells[i].area.width >= usual.width && !is_block) solid.push_back(c);
    ++i;
  }
  if (solid.empty()) return;
  report.warnings.push_back(Concat("these pictures have no transparency, unlike the others, and become solid boxes: ",
                                   ListCharacters(solid), "; remove their background"));
}

int CommonestSide(const SheetCells& sheet, int Rect::* side) {
  std::map<int, int> votes;
  for (const SheetCell& cell : sheet.cells) ++votes[cell.area.*side];
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

// Gives every cell the height of the tallest, by adding blank rows at its top.
void AlignBottoms(const NamedCells& named, int usual_height, Report& report) {
  int tallest = 0;
  std::vector<char32_t> odd;
  for (const auto& [c, cell] : named) {
    if (cell->blank()) continue;
    tallest = std::max(tallest, cell->area.height);
    if (cell->area.height != usual_height) odd.push_back(c);
  }
  for (const auto& [c, cell] : named) {
    if (!cell->blank()) cell->ink.offset.y += tallest - cell->area.height;
    cell->area.height = tallest;
  }
  if (odd.empty()) return;
  report.warnings.push_back(
      Concat("most pictures are ", usual_height, " px high, but not ", ListCharacters(odd),
             ", so their bottom edges are lined up; give all one height, or give --in-baseline to "
             "line up their top edges"));
}

}  // namespace

std::vector<std::string> PicturesIn(const std::string& folder) { return FilesIn(folder, {".bmp", ".png", ".tga"}); }

std::string PictureNameOf(char32_t c) {
  const bool is_capital_or_digit = LowerCaseOf(c) != c || (c >= '0' && c <= '9');
  return Concat(is_capital_or_digit ? CharacterName(c) : CodePointName(c), ".png");
}

GlyphSet ReadGlyphFolder(const std::string& folder, const SheetOptions& options, Report& report) {
  CheckFolderOptions(options);
  const PathsByCharacter paths = NamePictures(folder, report);
  NoteNamesThatDifferInCase(paths, report);
  Stack stack = StackPictures(folder, paths, options);
  const Size usual{CommonestSide(stack.sheet, &Rect::width), CommonestSide(stack.sheet, &Rect::height)};

  SheetOptions keyed = options;
  const auto transparent = static_cast<std::size_t>(std::ranges::count(stack.has_transparency, true));
  if (options.key ? options.key->kind == SheetColor::Kind::PaletteIndex : 2 * transparent >= paths.size()) {
    keyed.key = {SheetColor::Kind::Transparent};
    WarnOfSolidPictures(paths, stack, usual, report);
  }
  LiftInk(stack.picture, keyed, stack.sheet, report);

  NamedCells named;
  SheetCell* cell = stack.sheet.cells.data();
  for (const auto& [c, path] : paths) {
    if (cell->blank() && !IsSpace(c)) {
      report.warnings.push_back(path + " is blank, and is left out");
    } else {
      named.emplace(c, cell);
    }
    ++cell;
  }
  if (std::ranges::all_of(stack.sheet.cells, &SheetCell::blank)) {
    throw Failure(folder + ": every picture is blank; if that is wrong, give --in-key the background's colour");
  }
  if (!options.baseline) AlignBottoms(named, usual.height, report);

  GlyphSet set = MakeGlyphsOfCells(named, options);
  std::error_code ignored;
  set.info.face = ToUtf8((fs::absolute(ToPath(folder), ignored) / "").lexically_normal().parent_path().filename());
  set.info.size = set.line_height;
  set.info.files = {folder};
  for (const auto& [c, path] : paths) set.info.files.push_back(path);
  return set;
}

}  // namespace fontbake::tool
