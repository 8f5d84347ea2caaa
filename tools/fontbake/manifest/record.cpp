#include "manifest/record.hpp"

#include <nlohmann/json.hpp>

#include <fontbake/file.hpp>

namespace fontbake::tool {

using Json = nlohmann::json;

// NOLINTNEXTLINE(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RecordedEntry, inputs, outputs, warnings, state, hashes)

Record ReadRecord(const std::string& path) {
  const Result<Bytes> bytes = ReadFile(path);
  try {
    return bytes ? Json::parse(*bytes).get<Record>() : Record();
  } catch (const Json::exception&) {
    return {};
  }
}

PlannedFile PlanRecord(const Record& record, const std::string& path) {
  const std::string text = Json(record).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
  return {path, Bytes(text.begin(), text.end())};
}

}  // namespace fontbake::tool
