#include "files/temporary.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>

#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = ".fontbake-", kSuffix = ".tmp";

bool IsRunning(int process) {
#ifdef _WIN32
  HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, process);
  if (handle == nullptr) return GetLastError() == ERROR_ACCESS_DENIED;
  const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
  CloseHandle(handle);
  return running;
#else
  return kill(process, 0) == 0 || errno != ESRCH;
#endif
}

int OpenNew(const fs::path& path) {
#ifdef _WIN32
  return _wopen(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_BINARY, S_IREAD | S_IWRITE);
#else
  return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
#endif
}

// Returns 0 on success, and otherwise the errno.
int WriteAndClose(int file, const Bytes& bytes) {
  constexpr std::size_t kMostAtOnce = 1 << 30;
  int error = 0;
  for (std::size_t done = 0; done < bytes.size() && error == 0;) {
    const auto count =
        write(file, &bytes[done], static_cast<unsigned>(std::min<std::size_t>(bytes.size() - done, kMostAtOnce)));
    if (count >= 0) {
      done += count;
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  return close(file) != 0 && error == 0 ? errno : error;
}

}  // namespace

fs::path TemporaryName(const fs::path& target) {
  // The serial starts from the time, because containers that share a folder may have the same process number.
  static std::atomic<std::int64_t> serial = std::chrono::system_clock::now().time_since_epoch().count();
  return target.parent_path() / Concat(kPrefix, getpid(), "-", serial++, kSuffix);
}

fs::path WriteTemporary(const fs::path& target, const Bytes& bytes) {
  fs::path path = TemporaryName(target);
  const int file = OpenNew(path);
  if (file < 0) throw std::system_error(errno, std::generic_category());

  std::error_code ignored;  // Some file systems have no permissions to set.
  const fs::file_status replaced = fs::status(target, ignored);
  if (fs::exists(replaced)) fs::permissions(path, replaced.permissions(), ignored);

  if (const int error = WriteAndClose(file, bytes)) {
    fs::remove(path, ignored);
    throw std::system_error(error, std::generic_category());
  }
  return path;
}

void RemoveAbandonedTemporaries(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = ToUtf8(entry.path().filename());
    if (!name.starts_with(kPrefix) || !name.ends_with(kSuffix)) continue;
    int process = 0;
    std::from_chars(name.data() + kPrefix.size(), name.data() + name.size(), process);
    // In a container, an earlier run may have had this process's own number.
    if (process > 0 && (process == getpid() || !IsRunning(process))) fs::remove(entry.path(), ignored);
  }
}

}  // namespace fontbake::tool
