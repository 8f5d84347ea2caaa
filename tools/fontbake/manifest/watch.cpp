#include "manifest/watch.hpp"

#include <map>
#include <thread>

#include "manifest/input_hashes.hpp"

namespace fontbake::tool {
namespace {

using Stamps = std::map<std::string, FileStamp>;

constexpr std::chrono::milliseconds kInterval{100};

// Pauses, then says whether any file has changed.
bool Poll(Stamps& stamps) {
  std::this_thread::sleep_for(kInterval);
  bool changed = false;
  for (auto& [path, stamp] : stamps) {
    const FileStamp now(path);
    changed = changed || now != stamp;
    stamp = now;
  }
  return changed;
}

}  // namespace

void Watch(const std::function<std::vector<std::string>()>& list_files, const std::function<void()>& work) {
  Stamps stamps;
  // A file that is known keeps its stamp, so that no save falls between two looks.
  const auto update_list = [&] {
    Stamps listed;
    for (const std::string& path : list_files()) {
      const auto known = stamps.find(path);
      listed.emplace(path, known != stamps.end() ? known->second : FileStamp(path));
    }
    stamps = std::move(listed);
  };
  while (true) {
    update_list();
    work();
    update_list();
    while (!Poll(stamps)) continue;
    while (Poll(stamps)) continue;  // A save may take several writes.
  }
}

}  // namespace fontbake::tool
