#include "manifest/record.hpp"

#include <nlohmann/json.hpp>

#include <fontbake/file.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/hash.hpp"
#include "manifest/manifest.hpp"

namespace fontbake::tool {

constexpr std::string_view kRecordEnding = ".fontbake";

// NOLINTNEXTLINE(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RecordedEntry, inputs, outputs, warnings, state, hashes, seal)

RecordNames::RecordNames(const std::string& manifest) : manifest_(manifest), folder_(FromManifest(manifest, "")) {}

std::string RecordNames::ToRecord(const std::string& path) const {
  return path.substr(path.starts_with(folder_) ? folder_.size() : 0);
}

std::string RecordNames::FromRecord(const std::string& name) const {
  return ToPath(name).has_root_path() ? name : folder_ + name;
}

std::string RecordNames::SealOf(const RecordedEntry& recorded, Claims& claims) const {
  std::string sealed = claims.RealPath(manifest_);
  for (const std::string& name : recorded.outputs) sealed += Concat("\n", claims.RealPath(FromRecord(name)));
  for (const std::string& hash : recorded.hashes) sealed += Concat("\n", hash);
  return ToHex(HashOf(sealed));
}

Record ReadRecord(const std::string& path) {
  const Result<Bytes> bytes = ReadFile(path);
  try {
    return bytes ? nlohmann::json::parse(*bytes).get<Record>() : Record();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

std::string UsualRecordPath(const std::string& manifest) {
  return FromManifest(manifest, Concat(".", ToUtf8(ToPath(manifest).filename()), kRecordEnding));
}

std::vector<std::string> FilesOfOtherManifests(const std::string& manifest) {
  namespace fs = std::filesystem;
  std::vector<std::string> paths;
  std::error_code ignored;
  for (const fs::directory_entry& file : fs::directory_iterator(ToPath(manifest).parent_path() / ".", ignored)) {
    if (file.path().extension() != kRecordEnding || !file.is_regular_file(ignored)) continue;
    const std::string other = FromManifest(manifest, ToUtf8(file.path().stem()).substr(1));
    if (!fs::exists(ToPath(other), ignored) || fs::equivalent(ToPath(other), ToPath(manifest), ignored)) continue;
    for (const auto& [key, entry] : ReadRecord(ToUtf8(file.path()))) {
      for (const std::string& name : entry.inputs) paths.push_back(FromManifest(manifest, name));
      for (const std::string& name : entry.outputs) paths.push_back(FromManifest(manifest, name));
    }
  }
  return paths;
}

PlannedFile PlanRecord(const Record& record, const std::string& path) {
  const std::string text = nlohmann::json(record).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
  return {path, Bytes(text.begin(), text.end())};
}

}  // namespace fontbake::tool
