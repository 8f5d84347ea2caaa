#include "sources/outline/regional_faces.hpp"

#include <algorithm>
#include <vector>

#include "base/split.hpp"
#include "sources/outline/opentype.hpp"

#include FT_TRUETYPE_TABLES_H

namespace fontbake::tool {
namespace {

using Regions = std::vector<HanRegion>;

// Each region has a bit among the code pages of the OS/2 table. Taiwan and Hong Kong share Big5's.
constexpr struct {
  HanRegion region;
  int code_page_bit;
} kRegions[] = {{HanRegion::Japan, 17},
                {HanRegion::Korea, 19},
                {HanRegion::China, 18},
                {HanRegion::Taiwan, 20},
                {HanRegion::HongKong, 20}};

// The `meta` table's "dlng" entry lists the languages that a face was designed for.
Regions DesignRegions(FT_Face face) {
  constexpr FT_ULong kMeta = FT_MAKE_TAG('m', 'e', 't', 'a');
  FT_ULong length = 0;
  if (FT_Load_Sfnt_Table(face, kMeta, 0, nullptr, &length) != 0) return {};
  std::string table(length, '\0');
  if (FT_Load_Sfnt_Table(face, kMeta, 0, reinterpret_cast<FT_Byte*>(table.data()), &length) != 0) return {};
  const auto word = [&table](std::size_t at) {
    std::size_t value = 0;
    for (const unsigned char byte : table.substr(at, 4)) value = value << 8 | byte;
    return value;
  };
  constexpr std::size_t kHeaderBytes = 16, kEntryBytes = 12;
  Regions regions;
  for (std::size_t i = 0, at = kHeaderBytes; at + kEntryBytes <= length && i < word(12); ++i, at += kEntryBytes) {
    if (table.compare(at, 4, "dlng") != 0 || word(at + 4) > length) continue;
    const std::string list = table.substr(word(at + 4), word(at + 8));
    for (const std::string_view tag : SplitAtCommas({&list, 1})) {
      // An entry may be a script alone.
      const std::string_view language = tag == "Jpan" ? "ja" : tag == "Kore" ? "ko" : tag;
      const std::string prefix = tag.starts_with("Hans") || tag.starts_with("Hant") ? "zh-" : "";
      if (const auto region = HanRegionOf(prefix + std::string(language))) regions.push_back(*region);
    }
    break;
  }
  return regions;
}

// A face that has several regions' shapes reaches the others' through `locl`, which leaves its own region's alone.
Regions DefaultShapeRegions(FT_Face face) {
  // Every two regions write some of these differently: 骨直海今次誤返遍.
  constexpr hb_codepoint_t kSample[] = {0x9AA8, 0x76F4, 0x6D77, 0x4ECA, 0x6B21, 0x8AA4, 0x8FD4, 0x904D};
  const OpenTypeFace source(face);
  if (source.bytes.empty()) return {};
  const HbHandle<hb_font_t> font = source.OpenFont();
  const HbHandle<hb_buffer_t> buffer(hb_buffer_create());
  const auto glyphs_in = [&](std::string_view language) {
    Shape(font.get(), kSample, HB_SCRIPT_HAN, ToHbLanguage(language), {}, buffer.get());
    unsigned count = 0;
    const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::vector<hb_codepoint_t> glyphs(count);
    std::ranges::transform(std::span(shaped, count), glyphs.begin(), &hb_glyph_info_t::codepoint);
    return glyphs;
  };
  const std::vector<hb_codepoint_t> plain = glyphs_in("");
  Regions regions;
  for (const auto& row : kRegions) {
    if (glyphs_in(TagOf(row.region)) == plain) regions.push_back(row.region);
  }
  return regions.size() < std::size(kRegions) ? regions : Regions();
}

Regions CodePageRegions(FT_Face face) {
  const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
  Regions regions;
  for (const auto& row : kRegions) {
    if (os2 != nullptr && (os2->ulCodePageRange1 >> row.code_page_bit & 1) != 0) regions.push_back(row.region);
  }
  return regions;
}

// Code pages are the last resort, because they only tell coverage. Noto's Japanese, Korean and Chinese faces all claim
// the same ones.
Regions RegionsOf(FT_Face face) {
  Regions regions = DesignRegions(face);
  if (regions.empty()) regions = DefaultShapeRegions(face);
  return regions.empty() ? CodePageRegions(face) : regions;
}

}  // namespace

std::optional<int> FindRegionalFace(const FontFile& file, HanRegion region) {
  const FaceHandle first = file.OpenFace(0);
  if (first->num_faces < 2) return std::nullopt;
  for (int index = 0; index < first->num_faces; ++index) {
    const FaceHandle face = file.OpenFace(index);
    if (StyleName(face.get()) == StyleName(first.get()) && std::ranges::count(RegionsOf(face.get()), region) != 0) {
      return index;
    }
  }
  return std::nullopt;
}

bool HasRegionalFaces(const FontFile& file) {
  return std::ranges::any_of(kRegions, [&](const auto& row) { return FindRegionalFace(file, row.region) > 0; });
}

}  // namespace fontbake::tool
