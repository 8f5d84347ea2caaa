// A file's bytes, read from the disk only as they are touched: a bake needs little of a 20 MB font.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace fontbake::tool {

class MappedFile {
 public:
  explicit MappedFile(const std::string& path);  // UTF-8. Throws if the file cannot be read.
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::span<const std::uint8_t> bytes() const { return {static_cast<const std::uint8_t*>(data_), size_}; }

 private:
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace fontbake::tool
