#include <fontbake/file.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <dirent.h>
#endif

#include <fontbake/limits.hpp>

#include "file_source.hpp"
#include "names.hpp"

namespace fontbake {
namespace {

#ifdef _WIN32

using FileStatus = struct _stat64;

std::wstring Widen(const std::string& path) {
  std::wstring wide(path.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  return wide;
}

bool GetStatus(const std::string& path, FileStatus& status) { return _wstat64(Widen(path).c_str(), &status) == 0; }
std::FILE* Open(const std::string& path) { return _wfopen(Widen(path).c_str(), L"rb"); }

// Windows has already disregarded case.
std::string FindInOtherCase(const std::string& /*path*/) { return {}; }

#else

using FileStatus = struct stat;

bool GetStatus(const std::string& path, FileStatus& status) { return stat(path.c_str(), &status) == 0; }
std::FILE* Open(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

std::string FindInOtherCase(const std::string& path) {
  std::string folder(FolderOf(path));
  const char* name = path.c_str() + folder.size();
  if (folder.size() > 1) {
    folder.pop_back();
    folder = DiskFiles().Find(folder);
    if (folder.empty()) return folder;
    folder += '/';
  }
  std::string found;
  if (DIR* listing = opendir(folder.empty() ? "." : folder.c_str())) {
    while (const dirent* entry = readdir(listing)) {
      // The least of several, since a listing has no order.
      const bool is_least = found.empty() || std::strcmp(entry->d_name, found.c_str() + folder.size()) < 0;
      if (is_least && SameName(entry->d_name, name)) found = Concatenate(folder, entry->d_name);
    }
    closedir(listing);
  }
  return found;
}

#endif

// Returns errno's value, or 0. A pipe holds more than its status says.
int ReadToEnd(std::FILE* file, std::size_t expected, Bytes& bytes) {
  std::size_t size = 0;
  for (std::size_t room = expected + 1; size == bytes.size(); room = std::min(2 * room + 4096, kMaxFileBytes + 1)) {
    if (size > kMaxFileBytes) return EFBIG;
    bytes.resize(room);
    size += std::fread(bytes.data() + size, 1, room - size, file);
  }
  bytes.resize(size);
  return std::ferror(file) != 0 ? errno : 0;
}

int ReadInto(const std::string& path, Bytes& bytes) {
  FileStatus status;
  if (!GetStatus(path, status)) return errno;
  if ((status.st_mode & S_IFMT) == S_IFDIR) return EISDIR;
  if (static_cast<std::uint64_t>(status.st_size) > kMaxFileBytes) return EFBIG;
  std::FILE* file = Open(path);
  if (file == nullptr) return errno;
  const int failure = ReadToEnd(file, static_cast<std::size_t>(status.st_size), bytes);
  std::fclose(file);
  return failure;
}

}  // namespace

std::string DiskFiles::Find(const std::string& path) const {
  FileStatus status;
  return GetStatus(path, status) ? path : FindInOtherCase(path);
}

Result<ByteView> DiskFiles::Read(const std::string& path, Bytes& storage) const {
  storage.clear();
  const int failure = ReadInto(path, storage);
  if (failure == EFBIG) {
    return MakeError(ErrorCode::TooLarge, "%s: the file is past the limit of %d MiB", path.c_str(),
                     static_cast<int>(kMaxFileBytes >> 20));
  }
  if (failure != 0)
    return MakeError(ErrorCode::CannotRead, "%s: cannot read it: %s", path.c_str(), std::strerror(failure));
  return ByteView(storage);
}

Result<Bytes> ReadFile(const std::string& path) {
  Bytes bytes;
  const Result<ByteView> read = DiskFiles().Read(path, bytes);
  if (!read) return read.error();
  return bytes;
}

}  // namespace fontbake
