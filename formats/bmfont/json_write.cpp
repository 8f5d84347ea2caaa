#include <nlohmann/json.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {
namespace {

using Json = nlohmann::ordered_json;

template <class Record, std::size_t kCount>
std::string ObjectOf(const Schema<Record, kCount>& schema, const Record& record) {
  Json object;
  for (const Field<Record>& field : schema.fields) {
    if (field.is_ours) continue;
    object[field.name] = field.text != nullptr ? Json(record.*field.text)
                         : field.repeats > 1   ? Json(std::vector<int>(field.repeats, record.*field.number))
                                               : Json(record.*field.number);
  }
  return object.dump();
}

// A record a line, so that a changed font makes a readable diff.
template <class Record, std::size_t kCount>
std::string ArrayOf(const Schema<Record, kCount>& schema, const std::vector<Record>& records) {
  std::string array = "[";
  for (const Record& record : records) array += (array.size() > 1 ? ",\n    " : "\n    ") + ObjectOf(schema, record);
  return array + (records.empty() ? "]" : "\n  ]");
}

}  // namespace

Bytes WriteJson(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  std::string file;
  const auto append = [&file](std::string_view key, const std::string& value) {
    file += (file.empty() ? "{\n  " : ",\n  ") + Json(key).dump() + ": " + value;
  };
  append(kInfo.tag, ObjectOf(kInfo, header));
  append(kCommon.tag, ObjectOf(kCommon, header));
  append("pages", Json(pages).dump());
  append("checksums", Json(header.checksums).dump());
  if (header.distance_range != 0) append(kDistanceField.tag, ObjectOf(kDistanceField, header));
  append("chars", ArrayOf(kChar, chars));
  append("kernings", ArrayOf(kKerning, kernings));
  file += "\n}\n";
  return {file.begin(), file.end()};
}

}  // namespace fontbake::fnt
