#include "manifest/watch.hpp"

#include <map>
#include <thread>

#include "manifest/input_hashes.hpp"

namespace fontbake::tool {
namespace {

using Stamps = std::map<std::string, FileStamp>;

constexpr std::chrono::milliseconds kInterval{100};

// Pauses, then says whether any file has changed or any output has gone. An output that has gone leaves the list.
bool Poll(Stamps& stamps, std::vector<std::string>& outputs) {
  std::this_thread::sleep_for(kInterval);
  std::error_code ignored;
  const auto is_gone = [&ignored](const std::string& path) { return !std::filesystem::exists(ToPath(path), ignored); };
  bool changed = std::erase_if(outputs, is_gone) > 0;
  for (auto& [path, stamp] : stamps) {
    const FileStamp now(path);
    changed = changed || now != stamp;
    stamp = now;
  }
  return changed;
}

}  // namespace

void Watch(const ListsFiles& list_inputs, const ListsFiles& work) {
  Stamps stamps;
  // A file that is already listed keeps its stamp, so that a save during the build is still noticed.
  const auto update_list = [&] {
    Stamps listed;
    for (const std::string& path : list_inputs()) {
      const auto known = stamps.find(path);
      listed.emplace(path, known != stamps.end() ? known->second : FileStamp(path));
    }
    stamps = std::move(listed);
  };
  while (true) {
    update_list();
    std::vector<std::string> outputs = work();
    update_list();
    while (!Poll(stamps, outputs)) continue;
    while (Poll(stamps, outputs)) continue;  // A save may take several writes.
  }
}

}  // namespace fontbake::tool
