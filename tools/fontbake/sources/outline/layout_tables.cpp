#include "sources/outline/layout_tables.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include <hb-subset.h>

#include "sources/outline/opentype.hpp"

namespace fontbake::tool {
namespace {

using Table = std::vector<std::uint8_t>;

hb_tag_t Tag(const char* name) { return hb_tag_from_string(name, -1); }

Table BytesOf(const HbHandle<hb_blob_t>& blob) {
  unsigned length = 0;
  const char* bytes = hb_blob_get_data(blob.get(), &length);
  return {bytes, bytes + length};
}

Table TableOf(hb_face_t* face, const char* name) {
  return BytesOf(HbHandle<hb_blob_t>(hb_face_reference_table(face, Tag(name))));
}

void AppendWords(Table& table, std::initializer_list<std::int64_t> words) {
  for (const std::int64_t word : words) {
    table.push_back(static_cast<std::uint8_t>(word >> 8));
    table.push_back(static_cast<std::uint8_t>(word));
  }
}

unsigned WordAt(const Table& table, std::size_t at) {
  return at + 1 < table.size() ? table[at] << 8 | table[at + 1] : 0;
}

// Returns the first `size` bytes of a table, with the word at `at` changed.
Table WithWord(Table table, std::size_t size, std::size_t at, std::size_t word) {
  table.resize(size);
  table[at] = static_cast<std::uint8_t>(word >> 8);
  table[at + 1] = static_cast<std::uint8_t>(word);
  return table;
}

// hb-subset drops the old `kern` table, so its lists of pairs are renumbered here.
Table SubsetKern(const Table& kern, const hb_map_t* new_ids) {
  constexpr std::size_t kHeaderBytes = 14, kPairBytes = 6;
  if (kern.empty() || WordAt(kern, 0) != 0) return {};
  Table subset(4);
  std::size_t at = 4, lists = 0;
  for (; lists < WordAt(kern, 2) && at < kern.size() && WordAt(kern, at + 4) >> 8 == 0; ++lists) {
    const unsigned coverage = WordAt(kern, at + 4);
    const std::size_t end = std::min(kern.size(), at + kHeaderBytes + WordAt(kern, at + 6) * kPairBytes);
    Table pairs;
    for (at += kHeaderBytes; at < end; at += kPairBytes) {
      const hb_codepoint_t left = hb_map_get(new_ids, WordAt(kern, at)),
                           right = hb_map_get(new_ids, WordAt(kern, at + 2));
      if (left != HB_MAP_VALUE_INVALID && right != HB_MAP_VALUE_INVALID)
        AppendWords(pairs, {left, right, WordAt(kern, at + 4)});
    }
    const auto count = static_cast<unsigned>(pairs.size() / kPairBytes), power = std::bit_floor(std::max(count, 1U));
    AppendWords(subset, {0, 14 + 6 * count, coverage, count, 6 * power, std::countr_zero(power), 6 * (count - power)});
    subset.insert(subset.end(), pairs.begin(), pairs.end());
  }
  return WithWord(subset, subset.size(), 2, lists);
}

// The advances are those at the font's coordinates, so the file needs neither `gvar` nor the deltas of `HVAR`.
void AddMetrics(hb_font_t* font, std::span<const hb_codepoint_t> sources, bool boxes,
                std::map<hb_tag_t, Table>& tables) {
  Table metrics, outlines, offsets(4);
  for (const hb_codepoint_t glyph : sources) {
    hb_glyph_extents_t box{};
    if (boxes) hb_font_get_glyph_extents(font, glyph, &box);
    AppendWords(metrics, {hb_font_get_glyph_h_advance(font, glyph), box.x_bearing});
    if (box.width != 0 || box.height != 0) {
      // The glyph gets one contour of two points, which are opposite corners of the box.
      AppendWords(outlines, {1, box.x_bearing, box.y_bearing + box.height, box.x_bearing + box.width, box.y_bearing, 1,
                             0, 0x0101, box.x_bearing, box.width, box.y_bearing, box.height});
    }
    const auto end = static_cast<std::int64_t>(outlines.size());
    AppendWords(offsets, {end >> 16, end});
  }
  hb_face_t* face = hb_font_get_face(font);
  tables[Tag("hmtx")] = std::move(metrics);
  tables[Tag("hhea")] = WithWord(TableOf(face, "hhea"), 36, 34, sources.size());
  tables[Tag("head")] = WithWord(TableOf(face, "head"), 54, 50, 1);  // The offsets of `loca` have 32 bits.
  AppendWords(tables[Tag("maxp")], {0, 0x5000, static_cast<std::int64_t>(sources.size())});
  if (boxes) {
    tables[Tag("glyf")] = std::move(outlines);
    tables[Tag("loca")] = std::move(offsets);
  }
  if (const unsigned axes = hb_ot_var_get_axis_count(face); axes != 0) {
    // Without an `HVAR`, even this empty one, HarfBuzz would take the advances from the outlines.
    AppendWords(tables[Tag("HVAR")], {1, 0, 0, 20, 0, 0, 0, 0, 0, 0, 1, 0, 8, 0, axes, 0});
    tables[Tag("fvar")] = TableOf(face, "fvar");
  }
}

Table JoinTables(const std::map<hb_tag_t, Table>& tables) {
  const HbHandle<hb_face_t> builder(hb_face_builder_create());
  for (const auto& [tag, table] : tables) {
    if (table.empty()) continue;
    const HbHandle<hb_blob_t> blob(hb_blob_create(reinterpret_cast<const char*>(table.data()), table.size(),
                                                  HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    hb_face_builder_add_table(builder.get(), tag, blob.get());
  }
  return BytesOf(HbHandle<hb_blob_t>(hb_face_reference_blob(builder.get())));
}

void DescribeSubset(const LayoutRequest& request, hb_subset_input_t* input) {
  for (const char32_t c : request.characters) hb_set_add(hb_subset_input_unicode_set(input), c);

  hb_set_t* features = hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
  for (const char* unused : {"vert", "vrt2", "valt", "vkrn", "vpal", "jalt", "cswh"}) hb_set_del(features, Tag(unused));
  if (constexpr char32_t kFractionSlash = 0x2044; !std::ranges::binary_search(request.characters, kFractionSlash)) {
    for (const char* unused : {"frac", "numr", "dnom"}) hb_set_del(features, Tag(unused));
  }
  for (const hb_feature_t& feature : request.features) {
    if (feature.value != 0) hb_set_add(features, feature.tag);
  }

  if (request.whole_rules) hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_RETAIN_GIDS);
}

}  // namespace

std::optional<LayoutTables> MakeLayoutTables(hb_font_t* font, const LayoutRequest& request) {
  hb_face_t* whole = hb_font_get_face(font);
  const std::unique_ptr<hb_subset_input_t, decltype(&hb_subset_input_destroy)> input(hb_subset_input_create_or_fail(),
                                                                                     hb_subset_input_destroy);
  if (!input) return std::nullopt;
  DescribeSubset(request, input.get());
  // hb-subset does not get the outlines, or it would also keep the parts that glyphs are built from.
  std::map<hb_tag_t, Table> tables;
  for (const char* name : {"cmap", "GDEF", "GSUB", "GPOS", "head", "maxp", "fvar", "OS/2"})
    tables[Tag(name)] = TableOf(whole, name);
  const Table bare = JoinTables(tables);
  const std::unique_ptr<hb_subset_plan_t, decltype(&hb_subset_plan_destroy)> plan(
      hb_subset_plan_create_or_fail(OpenFace(bare).get(), input.get()), hb_subset_plan_destroy);
  const HbHandle<hb_face_t> subset(plan ? hb_subset_plan_execute_or_fail(plan.get()) : nullptr);
  if (!subset) return std::nullopt;

  LayoutTables result;
  const hb_map_t* new_ids = hb_subset_plan_old_to_new_glyph_mapping(plan.get());
  for (hb_codepoint_t glyph = 0; glyph < hb_face_get_glyph_count(whole); ++glyph) {
    const hb_codepoint_t id = hb_map_get(new_ids, glyph);
    if (id == HB_MAP_VALUE_INVALID) continue;
    result.sources.resize(std::max<std::size_t>(result.sources.size(), id + 1));
    result.sources[id] = glyph;
  }
  tables.clear();
  tables[Tag("cmap")] = TableOf(subset.get(), "cmap");
  for (const char* name : {"GDEF", "GSUB", "GPOS"})
    tables[Tag(name)] = TableOf(request.whole_rules ? whole : subset.get(), name);
  tables[Tag("kern")] = request.whole_rules ? TableOf(whole, "kern") : SubsetKern(TableOf(whole, "kern"), new_ids);
  AddMetrics(font, result.sources, request.boxes, tables);
  result.file = JoinTables(tables);
  if (result.file.empty()) return std::nullopt;
  return result;
}

}  // namespace fontbake::tool
