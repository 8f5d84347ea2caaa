// This file writes load-bmfont's JSON and msdf-atlas-gen's JSON.
#include <nlohmann/json.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {
namespace {

using Json = nlohmann::ordered_json;

// A whole number of pixels is written as an integer.
Json Pixels(Length length) {
  return length == length.pixels() ? Json(length.pixels()) : Json(length.in_64ths() / 64.0);
}

template <class Record, std::size_t kCount>
Json ObjectOf(const Schema<Record, kCount>& schema, const Record& record) {
  Json object;
  for (const Field<Record>& field : schema.fields) {
    if (field.is_ours) continue;
    object[field.name] = field.text != nullptr     ? Json(record.*field.text)
                         : field.length != nullptr ? Pixels(record.*field.length)
                         : field.repeats > 1       ? Json(std::vector<int>(field.repeats, record.*field.number))
                                                   : Json(record.*field.number);
  }
  return object;
}

// JsonLines writes one record on each line, so that a changed font makes a readable diff.
class JsonLines {
 public:
  void Add(std::string_view key, const Json& value) { AddText(key, value.dump()); }

  template <class Record, class ToJson>
  void AddList(std::string_view key, const std::vector<Record>& records, ToJson to_json) {
    std::string list = "[";
    for (const Record& record : records) list += (list.size() > 1 ? ",\n    " : "\n    ") + to_json(record).dump();
    AddText(key, list + (records.empty() ? "]" : "\n  ]"));
  }

  Bytes Finish() && {
    text_ += "\n}\n";
    return {text_.begin(), text_.end()};
  }

 private:
  void AddText(std::string_view key, const std::string& value) {
    text_ += (text_.empty() ? "{\n  " : ",\n  ") + Json(key).dump() + ": " + value;
  }

  std::string text_;
};

// The bounds run through the centres of the outer pixels, so that filtering never reads a neighbour. y grows upwards.
Json Bounds(int left, int top, const Char& c, double unit) {
  return {{"left", (left + 0.5) / unit},
          {"bottom", (top - c.height + 0.5) / unit},
          {"right", (left + c.width - 0.5) / unit},
          {"top", (top - 0.5) / unit}};
}

}  // namespace

Bytes WriteJson(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  JsonLines file;
  file.Add(kInfo.tag, ObjectOf(kInfo, header));
  file.Add(kCommon.tag, ObjectOf(kCommon, header));
  file.Add("pages", pages);
  file.Add("checksums", header.checksums);
  if (header.distance_range != 0) file.Add(kDistanceField.tag, ObjectOf(kDistanceField, header));
  file.AddList("chars", chars, [](const Char& c) { return ObjectOf(kChar, c); });
  file.AddList("kernings", kernings, [](const Kerning& k) { return ObjectOf(kKerning, k); });
  return std::move(file).Finish();
}

Bytes WriteAtlas(const Descriptor& descriptor) {
  const Header& header = descriptor.header;
  const double em = header.size;
  const auto in_ems = [em](Length length) { return length.in_64ths() / 64.0 / em; };
  JsonLines file;
  file.Add("atlas", {{"type", header.field_type},
                     {"distanceRange", header.distance_range},
                     {"distanceRangeMiddle", 0},
                     {"size", header.size},
                     {"width", header.page_width},
                     {"height", header.page_height},
                     {"yOrigin", "bottom"}});
  // These two keys are ours. They say which image belongs to this file, so that a later bake may replace it.
  file.Add("image", descriptor.pages[0]);
  file.Add("checksums", header.checksums);
  file.Add("name", header.face);
  // A Font records no underline, but readers require one. These are usual values.
  file.Add("metrics", {{"emSize", 1},
                       {"lineHeight", header.line_height / em},
                       {"ascender", header.base / em},
                       {"descender", (header.base - header.line_height) / em},
                       {"underlineY", -0.1},
                       {"underlineThickness", 0.05}});
  file.AddList("glyphs", descriptor.chars, [&](const Char& c) {
    Json glyph = {{"unicode", c.id}, {"advance", in_ems(c.advance)}};
    if (c.width == 0) return glyph;
    glyph["planeBounds"] = Bounds(c.x_offset, header.base - c.y_offset, c, em);
    glyph["atlasBounds"] = Bounds(c.x, header.page_height - c.y, c, 1);
    return glyph;
  });
  file.AddList("kerning", descriptor.kernings, [&](const Kerning& k) {
    return Json{{"unicode1", k.first}, {"unicode2", k.second}, {"advance", in_ems(k.amount)}};
  });
  return std::move(file).Finish();
}

}  // namespace fontbake::fnt
