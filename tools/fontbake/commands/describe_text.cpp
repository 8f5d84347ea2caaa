#include <algorithm>
#include <cstdio>

#include <fontbake/distance_field.hpp>
#include <fontbake/utf8.hpp>

#include "arrange/glyph_set.hpp"
#include "base/strings.hpp"
#include "commands/describe.hpp"

namespace fontbake::tool {
namespace {

// A name from a file must not steer the terminal or break the row.
std::string WithoutControls(std::string text) {
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
  std::ranges::replace_if(text, is_control, '?');
  return text;
}

// An empty value gives no row.
std::string Row(std::string label, const std::string& value) {
  label.resize(13, ' ');
  return value.empty() ? "" : Concat("  ", label, WithoutControls(value), "\n");
}

std::string CharacterRow(const std::vector<char32_t>& characters) {
  return Row("Characters", Concat(characters.size(), characters.empty() ? "" : ": ", ListRanges(characters, 6)));
}

std::string DescribeFace(const FaceInfo& face) {
  return Concat("Face ", face.index, ": ", WithoutControls(Concat(face.family, " ", face.style)), "\n",
                Row("Kind", Concat(face.scalable ? "outlines" : "bitmaps only", face.color ? ", in colour" : "",
                                   face.fixed_pitch ? ", fixed pitch" : ", proportional")),
                Row("Strikes", Join(face.strikes, ", ", [](int size) { return Concat(size, " px"); })),
                Row("Instances", Join(face.instances)), Row("Axes", ListAxes(face.axes)),
                Row("Features", Join(face.features)), Row("Kerning", face.kerning ? "yes" : "no"),
                Row("Glyphs", Concat(face.glyph_count)), Row("Encoding", face.charmap), CharacterRow(face.characters));
}

// Returns "8" or "14.20".
std::string Pixels(Length length) {
  char text[16];
  std::snprintf(text, sizeof text, "%.*f", length == length.pixels() ? 0 : 2, length.in_64ths() / 64.0);
  return text;
}

bool IsAlphaOf(const Page& coverage, const Page& rgba) {
  if (coverage.holds != PageKind::Coverage || rgba.holds != PageKind::Rgba) return false;
  if (coverage.width != rgba.width || coverage.height != rgba.height) return false;
  for (std::size_t i = 0; i < coverage.pixels.size(); ++i) {
    if (coverage.pixels[i] != rgba.pixels[4 * i + 3]) return false;
  }
  return true;
}

// Returns a list such as "2 of 512x512 coverage, 64x64 rgba".
std::string DescribePages(const Font& font) {
  std::vector<std::pair<std::string, int>> runs;
  for (const std::size_t index : PagesInFiles(font)) {
    const Page& page = font.pages()[index];
    const std::string text = Concat(Size{page.width, page.height}, " ", NameOf(page.holds));
    if (runs.empty() || runs.back().first != text) runs.emplace_back(text, 0);
    ++runs.back().second;
  }
  return Join(runs, ", ",
              [](const auto& run) { return run.second > 1 ? Concat(run.second, " of ", run.first) : run.first; });
}

}  // namespace

std::string DescribeAsText(const std::string& path, const SourceInfo& source) {
  std::string text = Concat(path, ": a source font (", source.format, ")\n");
  for (const FaceInfo& face : source.faces) text += DescribeFace(face);
  return text;
}

std::string ListMissingAsText(const std::vector<char32_t>& missing, const UsedCharacters& text) {
  std::string list;
  for (const char32_t c : missing) list += Concat(CodePointName(c), "  ", text.ListWithPlaces({&c, 1}), "\n");
  return list;
}

std::vector<char32_t> CharactersOf(const Font& font) {
  std::vector<char32_t> characters;
  for (const Character& character : font.characters()) characters.push_back(character.code_point);
  return characters;
}

std::vector<std::size_t> PagesInFiles(const Font& font) {
  std::vector<bool> is_added(font.pages().size());
  for (const Glyph& glyph : font.glyphs()) {
    for (const Ink& ink : {glyph.outline, glyph.hollow}) {
      if (font.info().format != FileFormat::Fbf && !ink.rect.empty()) is_added[ink.page] = true;
    }
  }
  // The pictures beside a plain outline get a page of their own, after the outline's and the hollow's.
  for (std::size_t page = 2; page < is_added.size(); ++page) {
    if (is_added[page - 2] && IsAlphaOf(font.pages()[page - 2], font.pages()[page])) is_added[page] = true;
  }
  std::vector<std::size_t> pages;
  for (std::size_t page = 0; page < is_added.size(); ++page) {
    if (!is_added[page]) pages.push_back(page);
  }
  return pages;
}

std::string DescribeField(const Font& font) {
  const auto field = std::ranges::find_if(font.pages(), IsField, &Page::holds);
  if (field == font.pages().end()) return "";
  const int range = font.info().distance_range;
  return Concat(NameOf(field->holds), ", over a range of ", range, " px; the widest outline is ",
                Pixels(ToLength(WidestOutline(range), true)), " px");
}

std::string DescribeAsText(const Font& font) {
  const FontInfo& info = font.info();
  const auto [narrowest, widest] =
      std::ranges::minmax(font.glyphs(), {}, [](const Glyph& glyph) { return glyph.advance.in_64ths(); });

  std::string text = WithoutControls(Join(info.files)) + ": a baked font\n";
  text += Row("Format", NameOf(info.format));
  text += Row("Face", info.face);
  if (info.size != 0) text += Row("Size", Concat(info.size, " px"));
  if (info.format != FileFormat::InMemory) text += Row("Pages", DescribePages(font));
  if (info.grid) {
    text += Row("Cell", Concat(info.grid->cell));
    text += Row("Alignment", NameOf(info.grid->align));
    text += Row("Code page", info.code_page.name());
  }
  text += Row("Line height", Concat(font.line_height(), " px"));
  text += Row("Baseline", Concat(font.baseline(), " px from the top"));
  text += Row("Advances", narrowest.advance == widest.advance
                              ? Concat(Pixels(widest.advance), " px, fixed pitch")
                              : Concat(Pixels(narrowest.advance), " to ", Pixels(widest.advance), " px"));
  if (!font.kerning().empty()) text += Row("Kerning", Counted(font.kerning().size(), "pair"));
  const auto colored =
      std::ranges::count_if(font.glyphs(), [](const Glyph& glyph) { return glyph.fill.kind != InkKind::White; });
  if (colored > 0) text += Row("Colour", Concat("in ", Counted(colored, "glyph")));
  if (font.has_outline()) {
    text +=
        Row("Outline", Concat(info.outline > 0 ? Concat(info.outline, " px, ") : "",
                              info.outline_kind == OutlineKind::Baked ? "in its own colours" : "in the game's colour"));
  }
  text += Row("Distances", DescribeField(font));
  if (const std::vector<char32_t>& shaped = font.parts().shaped_characters; !shaped.empty()) {
    text += Row("Shaping", "has tables; the game needs a Shaper for text with " + ListRanges(shaped, 4));
  }
  return text + CharacterRow(CharactersOf(font));
}

}  // namespace fontbake::tool
