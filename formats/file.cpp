// Files are read through descriptors, because stdio asks for a file's status, which is unstable on a PlayStation 2.
#include <fontbake/file.hpp>

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>
#else
#include <dirent.h>
#include <unistd.h>
#endif

#include <fontbake/limits.hpp>

#include "file_source.hpp"
#include "names.hpp"

namespace fontbake {
namespace {

#ifdef _WIN32

std::wstring Widen(const std::string& path) {
  std::wstring wide(path.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  return wide;
}

int OpenToRead(const std::string& path) {
  const std::wstring wide = Widen(path);
  const int file = _wopen(wide.c_str(), O_RDONLY | O_BINARY);
  const DWORD attributes = file < 0 ? GetFileAttributesW(wide.c_str()) : INVALID_FILE_ATTRIBUTES;
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) errno = EISDIR;
  return file;
}

std::int64_t SeekTo(int file, int end) { return _lseeki64(file, 0, end); }
int ReadSome(int file, void* bytes, std::size_t most) { return _read(file, bytes, static_cast<unsigned>(most)); }
void CloseFile(int file) { _close(file); }

#else

int OpenToRead(const std::string& path) { return open(path.c_str(), O_RDONLY); }
off_t SeekTo(int file, int end) { return lseek(file, 0, end); }
ssize_t ReadSome(int file, void* bytes, std::size_t most) { return read(file, bytes, most); }
void CloseFile(int file) { close(file); }

#endif

#if defined(_WIN32)

bool Exists(const std::string& path) { return GetFileAttributesW(Widen(path).c_str()) != INVALID_FILE_ATTRIBUTES; }

// Windows ignores case itself, so there is no other spelling to find.
std::string FindInOtherCase(const std::string& /*path*/) { return {}; }

#elif defined(_EE)

// This does not call access(), because ps2sdk's access() asks for the file's status, which is unstable.
bool Exists(const std::string& path) {
  const int file = OpenToRead(path);
  if (file >= 0) CloseFile(file);
  return file >= 0;
}

// The console's driver is unstable when it lists a folder.
std::string FindInOtherCase(const std::string& /*path*/) { return {}; }

#else

bool Exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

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
      // If several names match, the first in byte order wins, because a listing has no fixed order.
      const bool is_least = found.empty() || std::strcmp(entry->d_name, found.c_str() + folder.size()) < 0;
      if (is_least && SameName(entry->d_name, name)) found = Concatenate(folder, entry->d_name);
    }
    closedir(listing);
  }
  return found;
}

#endif

// Returns errno's value, or 0.
int ReadToEnd(int file, Bytes& bytes) {
  const auto length = SeekTo(file, SEEK_END);  // A pipe has no length.
  if (length > 0 && SeekTo(file, SEEK_SET) != 0) return errno;
  if (length > static_cast<int>(kMaxFileBytes)) {
    // A folder may claim any length, but cannot be read.
    char first = 0;
    return ReadSome(file, &first, 1) < 0 ? errno : EFBIG;
  }
  std::size_t size = 0, room = length > 0 ? static_cast<std::size_t>(length) + 1 : 1;
  while (size <= kMaxFileBytes) {
    if (size == room) room = std::min(2 * room + 4096, kMaxFileBytes + 1);
    bytes.resize(room);
    const auto count = ReadSome(file, bytes.data() + size, room - size);
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) size += count;
    if (count == 0) {
      bytes.resize(size);
      return 0;
    }
  }
  return EFBIG;
}

int ReadInto(const std::string& path, Bytes& bytes) {
  const int file = OpenToRead(path);
  if (file < 0) return errno;
  const int failure = ReadToEnd(file, bytes);
  CloseFile(file);
  return failure;
}

}  // namespace

std::string DiskFiles::Find(const std::string& path) const { return Exists(path) ? path : FindInOtherCase(path); }

Result<ByteView> DiskFiles::Read(const std::string& path, Bytes& storage) const {
  storage.clear();
  const int failure = ReadInto(path, storage);
  if (failure == EFBIG) {
    return MakeError(ErrorCode::TooLarge, "%s: the file is past the limit of %d MiB", path.c_str(),
                     static_cast<int>(kMaxFileBytes >> 20));
  }
  if (failure == EISDIR)
    return MakeError(ErrorCode::CannotRead, "%s: it is a folder, and a file is needed", path.c_str());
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
