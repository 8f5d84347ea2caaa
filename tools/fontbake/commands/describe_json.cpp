#include <algorithm>

#include <fontbake/distance_field.hpp>

#include "arrange/glyph_set.hpp"
#include "base/json.hpp"
#include "commands/describe.hpp"

namespace fontbake::tool {
namespace {

// Returns sorted characters as [[first, last], ...].
OrderedJson Ranges(const std::vector<char32_t>& characters) {
  OrderedJson ranges = OrderedJson::array();
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const std::uint32_t c = characters[i];
    if (i == 0 || c != characters[i - 1] + 1) ranges.push_back({c, c});
    ranges.back()[1] = c;
  }
  return ranges;
}

OrderedJson FaceAsJson(const FaceInfo& face) {
  OrderedJson axes = OrderedJson::array();
  for (const AxisInfo& axis : face.axes) {
    axes.push_back({{"tag", axis.tag}, {"min", axis.least}, {"default", axis.standard}, {"max", axis.greatest}});
  }
  return {{"index", face.index},
          {"family", face.family},
          {"style", face.style},
          {"scalable", face.scalable},
          {"fixed_pitch", face.fixed_pitch},
          {"color", face.color},
          {"strikes", face.strikes},
          {"instances", face.instances},
          {"axes", axes},
          {"features", face.features},
          {"kerning", face.kerning},
          {"glyph_count", face.glyph_count},
          {"encoding", face.charmap},
          {"character_count", face.characters.size()},
          {"character_ranges", Ranges(face.characters)}};
}

// A whole number is written without a decimal point.
OrderedJson PixelsAsJson(Length length) {
  return length == length.pixels() ? OrderedJson(length.pixels()) : OrderedJson(length.in_64ths() / 64.0);
}

OrderedJson DescribeInk(const Ink& ink, const std::vector<std::size_t>& pages) {
  return {{"page", std::ranges::upper_bound(pages, ink.page) - pages.begin() - 1},
          {"x", ink.rect.x},
          {"y", ink.rect.y},
          {"width", ink.rect.width},
          {"height", ink.rect.height},
          {"x_offset", ink.offset.x},
          {"y_offset", ink.offset.y},
          {"colored", ink.kind != InkKind::White}};
}

// Only a .fbf gives the outline a rectangle of its own.
OrderedJson DescribeGlyph(const Font& font, std::uint32_t code_point, const Glyph& glyph,
                          const std::vector<std::size_t>& pages) {
  const bool has_own_rectangles = font.info().format == FileFormat::Fbf;
  OrderedJson json = {{"code_point", code_point}, {"advance", PixelsAsJson(glyph.advance)}};
  json.update(DescribeInk(has_own_rectangles ? glyph.fill : WholeInk(font, glyph), pages));
  if (has_own_rectangles && !glyph.outline.rect.empty()) json["outline"] = DescribeInk(glyph.outline, pages);
  return json;
}

OrderedJson DescribeGrid(const FontInfo& info) {
  if (!info.grid) return nullptr;
  return {{"cell_width", info.grid->cell.width},
          {"cell_height", info.grid->cell.height},
          {"align", NameOf(info.grid->align)},
          {"codepage", info.code_page.name()}};
}

}  // namespace

std::string DescribeAsJson(const std::string& path, const SourceInfo& source) {
  OrderedJson faces = OrderedJson::array();
  for (const FaceInfo& face : source.faces) faces.push_back(FaceAsJson(face));
  return JsonText(
      {{"kind", "source"}, {"files", OrderedJson::array({path})}, {"format", source.format}, {"faces", faces}});
}

std::string ListMissingAsJson(const std::vector<char32_t>& missing, std::span<const RunToShape> to_shape,
                              const UsedCharacters& text) {
  OrderedJson list = OrderedJson::array();
  for (const char32_t c : missing) {
    list.push_back({{"code_point", std::uint32_t{c}}, {"first_use", text.ListWithPlaces({&c, 1})}});
  }
  OrderedJson answer = {{"missing", list}};
  if (!to_shape.empty()) answer["needs_shaping"] = DescribeRuns(to_shape, text);
  return JsonText(answer);
}

std::string DescribeAsJson(const Font& font) {
  OrderedJson pages = OrderedJson::array(), glyphs = OrderedJson::array(), kerning = OrderedJson::array();
  const std::vector<std::size_t> in_files = PagesInFiles(font);
  for (const std::size_t index : in_files) {
    const Page& page = font.pages()[index];
    pages.push_back({{"width", page.width},
                     {"height", page.height},
                     {"pixels", page.kind == PixelKind::Rgba ? "rgba" : "coverage"},
                     {"holds", NameOf(page.holds)}});
  }
  std::vector<std::vector<std::uint32_t>> code_points(font.glyphs().size());
  for (const auto& [code_point, id] : font.characters()) {
    glyphs.push_back(DescribeGlyph(font, code_point, font.glyphs()[id], in_files));
    code_points[id].push_back(code_point);
  }
  constexpr char32_t kPastUnicode = 0x110000;  // The JSON lists the glyph for missing characters under this number.
  if (font.parts().fallback != kNoGlyph) glyphs.push_back(DescribeGlyph(font, kPastUnicode, font.fallback(), in_files));
  for (const auto& [left, right, amount] : font.kerning()) {
    for (const std::uint32_t first : code_points[left]) {
      for (const std::uint32_t second : code_points[right])
        kerning.push_back({{"left", first}, {"right", second}, {"amount", PixelsAsJson(amount)}});
    }
  }
  const FontInfo& info = font.info();
  return JsonText(
      {{"kind", "baked"},
       {"files", info.files},
       {"format", NameOf(info.format)},
       {"face", info.face.empty() ? OrderedJson() : OrderedJson(info.face)},
       {"size", info.size == 0 ? OrderedJson() : OrderedJson(info.size)},
       {"line_height", font.line_height()},
       {"baseline", font.baseline()},
       {"outline", font.has_outline()},
       {"distance_range", info.distance_range == 0 ? OrderedJson() : OrderedJson(info.distance_range)},
       {"widest_outline", info.distance_range == 0 ? OrderedJson() : OrderedJson(WidestOutline(info.distance_range))},
       {"needs_shaper", !font.parts().shaped_characters.empty()},
       {"grid", DescribeGrid(info)},
       {"pages", pages},
       {"glyphs", glyphs},
       {"kerning", kerning}});
}

}  // namespace fontbake::tool
