#include "base/json.hpp"
#include "manifest/build_command.hpp"

namespace fontbake::tool {
namespace {

// The order is EntryStatus's.
constexpr const char* kStatuses[] = {"built", "unchanged", "skipped", "stale", "failed"};
constexpr const char* kFates[] = {"written", "unchanged", "removed"};  // The order is FileFate's.

OrderedJson ErrorOrNull(const std::string& error) { return error.empty() ? OrderedJson() : OrderedJson(error); }

}  // namespace

std::string BuildAsJson(const BuildResult& built, const std::string& failure) {
  OrderedJson fonts = OrderedJson::array();
  for (std::size_t i = 0; i < built.entries.size(); ++i) {
    const Entry& entry = built.entries[i];
    const EntryResult& result = built.results[i];
    OrderedJson files = OrderedJson::array();
    for (const FileResult& file : result.files) {
      files.push_back({{"path", file.path}, {"status", kFates[static_cast<int>(file.fate)]}});
    }
    fonts.push_back({{"place", entry.place},
                     {"font", entry.font},
                     {"output", entry.output().path},
                     {"status", kStatuses[static_cast<int>(result.status)]},
                     {"inputs", result.inputs},
                     {"files", files},
                     {"notes", result.report.notes},
                     {"warnings", result.report.warnings},
                     {"error", ErrorOrNull(result.error)}});
  }
  OrderedJson orphans = OrderedJson::array();
  for (const Orphans& font : built.orphans) {
    for (const std::string& path : font.paths) {
      orphans.push_back({{"path", path}, {"status", font.why_kept.empty() ? "removed" : "kept"}});
    }
  }
  const OrderedJson report{
      {"ok", failure.empty()}, {"error", ErrorOrNull(failure)}, {"fonts", fonts}, {"orphans", orphans}};
  return JsonText(report, kOnOneLine);
}

}  // namespace fontbake::tool
