#include "sources/outline/presentation_forms.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "base/strings.hpp"
#include "characters/scripts.hpp"
#include "sources/outline/opentype.hpp"

namespace fontbake::tool {
namespace {

constexpr std::size_t kFinal = 1, kInitial = 2, kMedial = 3;  // The isolated form is at position 0.

struct Forms {
  std::u32string_view letters;
  std::array<char32_t, 4> by_position;  // A position in which the letters have no form has 0.
};

// These come from the compatibility decompositions in Unicode's UnicodeData.txt, which never change.
// clang-format off
constexpr Forms kForms[] = {
    {U"\u0621", {0xFE80}}, {U"\u0622", {0xFE81, 0xFE82}},
    {U"\u0623", {0xFE83, 0xFE84}}, {U"\u0624", {0xFE85, 0xFE86}},
    {U"\u0625", {0xFE87, 0xFE88}}, {U"\u0626", {0xFE89, 0xFE8A, 0xFE8B, 0xFE8C}},
    {U"\u0627", {0xFE8D, 0xFE8E}}, {U"\u0628", {0xFE8F, 0xFE90, 0xFE91, 0xFE92}},
    {U"\u0629", {0xFE93, 0xFE94}}, {U"\u062A", {0xFE95, 0xFE96, 0xFE97, 0xFE98}},
    {U"\u062B", {0xFE99, 0xFE9A, 0xFE9B, 0xFE9C}}, {U"\u062C", {0xFE9D, 0xFE9E, 0xFE9F, 0xFEA0}},
    {U"\u062D", {0xFEA1, 0xFEA2, 0xFEA3, 0xFEA4}}, {U"\u062E", {0xFEA5, 0xFEA6, 0xFEA7, 0xFEA8}},
    {U"\u062F", {0xFEA9, 0xFEAA}}, {U"\u0630", {0xFEAB, 0xFEAC}},
    {U"\u0631", {0xFEAD, 0xFEAE}}, {U"\u0632", {0xFEAF, 0xFEB0}},
    {U"\u0633", {0xFEB1, 0xFEB2, 0xFEB3, 0xFEB4}}, {U"\u0634", {0xFEB5, 0xFEB6, 0xFEB7, 0xFEB8}},
    {U"\u0635", {0xFEB9, 0xFEBA, 0xFEBB, 0xFEBC}}, {U"\u0636", {0xFEBD, 0xFEBE, 0xFEBF, 0xFEC0}},
    {U"\u0637", {0xFEC1, 0xFEC2, 0xFEC3, 0xFEC4}}, {U"\u0638", {0xFEC5, 0xFEC6, 0xFEC7, 0xFEC8}},
    {U"\u0639", {0xFEC9, 0xFECA, 0xFECB, 0xFECC}}, {U"\u063A", {0xFECD, 0xFECE, 0xFECF, 0xFED0}},
    {U"\u0641", {0xFED1, 0xFED2, 0xFED3, 0xFED4}}, {U"\u0642", {0xFED5, 0xFED6, 0xFED7, 0xFED8}},
    {U"\u0643", {0xFED9, 0xFEDA, 0xFEDB, 0xFEDC}}, {U"\u0644", {0xFEDD, 0xFEDE, 0xFEDF, 0xFEE0}},
    {U"\u0644\u0622", {0xFEF5, 0xFEF6}}, {U"\u0644\u0623", {0xFEF7, 0xFEF8}},
    {U"\u0644\u0625", {0xFEF9, 0xFEFA}}, {U"\u0644\u0627", {0xFEFB, 0xFEFC}},
    {U"\u0645", {0xFEE1, 0xFEE2, 0xFEE3, 0xFEE4}}, {U"\u0646", {0xFEE5, 0xFEE6, 0xFEE7, 0xFEE8}},
    {U"\u0647", {0xFEE9, 0xFEEA, 0xFEEB, 0xFEEC}}, {U"\u0648", {0xFEED, 0xFEEE}},
    {U"\u0649", {0xFEEF, 0xFEF0, 0xFBE8, 0xFBE9}}, {U"\u064A", {0xFEF1, 0xFEF2, 0xFEF3, 0xFEF4}},
    {U"\u0671", {0xFB50, 0xFB51}}, {U"\u0677", {0xFBDD}},
    {U"\u0679", {0xFB66, 0xFB67, 0xFB68, 0xFB69}}, {U"\u067A", {0xFB5E, 0xFB5F, 0xFB60, 0xFB61}},
    {U"\u067B", {0xFB52, 0xFB53, 0xFB54, 0xFB55}}, {U"\u067E", {0xFB56, 0xFB57, 0xFB58, 0xFB59}},
    {U"\u067F", {0xFB62, 0xFB63, 0xFB64, 0xFB65}}, {U"\u0680", {0xFB5A, 0xFB5B, 0xFB5C, 0xFB5D}},
    {U"\u0683", {0xFB76, 0xFB77, 0xFB78, 0xFB79}}, {U"\u0684", {0xFB72, 0xFB73, 0xFB74, 0xFB75}},
    {U"\u0686", {0xFB7A, 0xFB7B, 0xFB7C, 0xFB7D}}, {U"\u0687", {0xFB7E, 0xFB7F, 0xFB80, 0xFB81}},
    {U"\u0688", {0xFB88, 0xFB89}}, {U"\u068C", {0xFB84, 0xFB85}},
    {U"\u068D", {0xFB82, 0xFB83}}, {U"\u068E", {0xFB86, 0xFB87}},
    {U"\u0691", {0xFB8C, 0xFB8D}}, {U"\u0698", {0xFB8A, 0xFB8B}},
    {U"\u06A4", {0xFB6A, 0xFB6B, 0xFB6C, 0xFB6D}}, {U"\u06A6", {0xFB6E, 0xFB6F, 0xFB70, 0xFB71}},
    {U"\u06A9", {0xFB8E, 0xFB8F, 0xFB90, 0xFB91}}, {U"\u06AD", {0xFBD3, 0xFBD4, 0xFBD5, 0xFBD6}},
    {U"\u06AF", {0xFB92, 0xFB93, 0xFB94, 0xFB95}}, {U"\u06B1", {0xFB9A, 0xFB9B, 0xFB9C, 0xFB9D}},
    {U"\u06B3", {0xFB96, 0xFB97, 0xFB98, 0xFB99}}, {U"\u06BA", {0xFB9E, 0xFB9F}},
    {U"\u06BB", {0xFBA0, 0xFBA1, 0xFBA2, 0xFBA3}}, {U"\u06BE", {0xFBAA, 0xFBAB, 0xFBAC, 0xFBAD}},
    {U"\u06C0", {0xFBA4, 0xFBA5}}, {U"\u06C1", {0xFBA6, 0xFBA7, 0xFBA8, 0xFBA9}},
    {U"\u06C5", {0xFBE0, 0xFBE1}}, {U"\u06C6", {0xFBD9, 0xFBDA}},
    {U"\u06C7", {0xFBD7, 0xFBD8}}, {U"\u06C8", {0xFBDB, 0xFBDC}},
    {U"\u06C9", {0xFBE2, 0xFBE3}}, {U"\u06CB", {0xFBDE, 0xFBDF}},
    {U"\u06CC", {0xFBFC, 0xFBFD, 0xFBFE, 0xFBFF}}, {U"\u06D0", {0xFBE4, 0xFBE5, 0xFBE6, 0xFBE7}},
    {U"\u06D2", {0xFBAE, 0xFBAF}}, {U"\u06D3", {0xFBB0, 0xFBB1}},
};
// clang-format on

struct Part {
  SourceGlyph glyph;
  Point offset;  // The offset is from the form's pen, with y downwards.
};

// All lengths are in font units.
struct ShapedForm {
  std::vector<Part> parts;
  int advance = 0;
};

HbHandle<hb_font_t> OpenFont(const Rasterizer& font) {
  const OpenTypeFace source(font.face());
  return source.bytes.empty() ? nullptr : source.OpenFont();
}

// The joiners are context, so they choose the form and give no glyphs.
ShapedForm ShapeForm(hb_font_t* font, std::u32string_view letters, std::size_t position) {
  const bool joins_before = position == kFinal || position == kMedial;
  std::vector<hb_codepoint_t> text(letters.begin(), letters.end());
  if (joins_before) text.insert(text.begin(), kZeroWidthJoiner);
  if (position == kInitial || position == kMedial) text.push_back(kZeroWidthJoiner);
  const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
  hb_buffer_add_codepoints(buffer.get(), text.data(), static_cast<int>(text.size()), joins_before ? 1 : 0,
                           static_cast<int>(letters.size()));
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_RTL);
  hb_buffer_set_script(buffer.get(), HB_SCRIPT_ARABIC);
  ShapeByOpenType(font, buffer.get());
  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  ShapedForm form;
  for (unsigned i = 0; i < count; ++i) {
    form.parts.push_back({SourceGlyph{infos[i].codepoint}, {form.advance + places[i].x_offset, -places[i].y_offset}});
    form.advance += places[i].x_advance;
  }
  return form;
}

// Returns a pixel's coverage or distance. In a field of several channels, that is their median.
int ValueOf(const std::uint8_t* pixel, PixelKind kind) {
  if (kind == PixelKind::Coverage) return pixel[0];
  return std::clamp(pixel[2], std::min(pixel[0], pixel[1]), std::max(pixel[0], pixel[1]));
}

// The higher value wins where the two overlap, which is right for coverage and for distances alike.
void Merge(const GlyphImage& part, Point shift, PixelKind kind, GlyphImage& whole) {
  if (part.rect().empty()) return;
  GlyphImage moved{part.image, {part.offset.x + shift.x, part.offset.y + shift.y}};
  const Rect all = whole.rect().empty() ? moved.rect() : Union(whole.rect(), moved.rect());
  GlyphImage merged{Image::Blank(all.width, all.height, kind), {all.x, all.y}};
  const int step = merged.image.bytes_per_pixel();
  for (const GlyphImage* each : {&whole, &moved}) {
    for (int y = 0; y < each->image.height; ++y) {
      for (int x = 0; x < each->image.width; ++x) {
        const std::uint8_t* from = each->image.at(x, y) + each->image.bytes_per_pixel() - step;
        std::uint8_t* to = merged.image.at(each->offset.x - all.x + x, each->offset.y - all.y + y);
        if (ValueOf(from, kind) >= ValueOf(to, kind)) std::copy_n(from, step, to);
      }
    }
  }
  whole = std::move(merged);
}

}  // namespace

void AddPresentationForms(const FontChain& chain, std::vector<ChosenGlyph>& glyphs, Report& report) {
  const auto find = [&glyphs](char32_t c) -> const ChosenGlyph* {
    const auto at = std::ranges::lower_bound(glyphs, c, {}, &ChosenGlyph::code_point);
    return at != glyphs.end() && at->code_point == c ? &*at : nullptr;
  };
  std::map<std::uint32_t, HbHandle<hb_font_t>> shapers;
  std::vector<ChosenGlyph> added;
  std::vector<char32_t> lacking;
  for (const auto& [letters, by_position] : kForms) {
    if (!std::ranges::all_of(letters, find) || find(letters[0])->font == kIconFont) continue;
    const std::uint32_t index = find(letters[0])->font;
    const Rasterizer& font = chain.font(index);
    if (!shapers.contains(index)) shapers[index] = OpenFont(font);
    for (std::size_t position = 0; position < by_position.size() && by_position[position] != 0; ++position) {
      const char32_t form = by_position[position];
      if (find(form) != nullptr) continue;
      if (const SourceGlyph mapped = font.charmap().Find(form); mapped != SourceGlyph::Missing) {
        added.push_back({form, index, mapped});
        continue;
      }
      const std::vector<Part> parts =
          shapers[index] ? ShapeForm(shapers[index].get(), letters, position).parts : std::vector<Part>();
      if (parts.empty() || std::ranges::find(parts, SourceGlyph::Missing, &Part::glyph) != parts.end()) {
        lacking.push_back(form);
      } else {
        const bool is_one_glyph = parts.size() == 1 && parts[0].offset.x == 0 && parts[0].offset.y == 0;
        added.push_back({form, index, is_one_glyph ? parts[0].glyph : SourceGlyph::Missing});
      }
    }
  }
  if (!added.empty()) report.notes.push_back(Concat("Arabic presentation forms: ", added.size(), " added"));
  std::ranges::sort(lacking);
  if (!lacking.empty()) report.notes.push_back("missing presentation forms: " + ListRanges(lacking, 6));
  glyphs.insert(glyphs.end(), added.begin(), added.end());
  std::ranges::sort(glyphs, {}, &ChosenGlyph::code_point);
}

bool IsMergedForm(const ChosenGlyph& chosen) {
  return chosen.glyph == SourceGlyph::Missing && std::ranges::any_of(kForms, [&](const Forms& forms) {
           return chosen.code_point != 0 && std::ranges::count(forms.by_position, chosen.code_point) != 0;
         });
}

LooseGlyph RenderMergedForm(Rasterizer& font, char32_t form, int size, const GlyphStyle& style) {
  const Forms& forms = *std::ranges::find_if(
      kForms, [form](const Forms& each) { return std::ranges::count(each.by_position, form) != 0; });
  const HbHandle<hb_font_t> shaper = OpenFont(font);
  const ShapedForm shaped =
      ShapeForm(shaper.get(), forms.letters, std::ranges::find(forms.by_position, form) - forms.by_position.begin());
  const auto scaled = [&](int units, bool keeps_fraction = false) {
    return ToLength(static_cast<double>(units) * size / font.face()->units_per_EM, keeps_fraction);
  };
  const std::optional<PageKind> field = style.distance_range > 0 ? std::optional(style.field) : std::nullopt;
  const PixelKind kind = PixelKindOf(field.value_or(PageKind::Coverage));
  GlyphImage fill, under;
  for (const Part& part : shaped.parts) {
    const LooseGlyph glyph = font.Render(part.glyph, style);
    if (field && !glyph.field) continue;  // A picture in colour cannot join a field.
    const Point shift{scaled(part.offset.x).pixels(), scaled(part.offset.y).pixels()};
    Merge(glyph.fill, shift, kind, fill);
    Merge(glyph.under, shift, kind, under);
  }
  return {scaled(shaped.advance, style.rounding == Rounding::Exact), std::move(fill), std::move(under), field};
}

}  // namespace fontbake::tool
