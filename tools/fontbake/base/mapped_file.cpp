#include "base/mapped_file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <fontbake/limits.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
void* Map(const fs::path& path, std::size_t size, std::error_code& error) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
  const bool opened = file != INVALID_HANDLE_VALUE;
  HANDLE mapping = opened ? CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr) : nullptr;
  void* data = mapping != nullptr ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : nullptr;
  if (data == nullptr) error.assign(static_cast<int>(GetLastError()), std::system_category());
  if (mapping != nullptr) CloseHandle(mapping);
  if (opened) CloseHandle(file);
  return data;
}

void Unmap(void* data, std::size_t /*size*/) { UnmapViewOfFile(data); }
#else
void* Map(const fs::path& path, std::size_t size, std::error_code& error) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  void* data = file >= 0 ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
  if (data == MAP_FAILED) error.assign(errno, std::generic_category());
  if (file >= 0) close(file);
  return data != MAP_FAILED ? data : nullptr;
}

void Unmap(void* data, std::size_t size) { munmap(data, size); }
#endif

}  // namespace

MappedFile::MappedFile(const std::string& path) {
  const fs::path native(std::u8string(path.begin(), path.end()));
  std::error_code error;
  const std::uintmax_t size = fs::file_size(native, error);
  if (!error && size > kMaxFileBytes) {
    throw Failure(Concat(path, ": the file has ", size, " bytes; the limit is ", kMaxFileBytes));
  }
  if (!error && size > 0) data_ = Map(native, size, error);
  if (error) throw Failure(Concat(path, ": cannot read the file: ", error.message()));
  size_ = size;
}

MappedFile::~MappedFile() {
  if (data_ != nullptr) Unmap(data_, size_);
}

}  // namespace fontbake::tool
