#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fontbake/stored_image.hpp>

namespace fontbake::test {

// A Scratch is a new, empty folder, which is removed with its contents at the end of the scope. Names and paths are
// UTF-8.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& folder() const { return folder_; }
  std::string Path(const std::string& name) const { return folder_ + "/" + name; }

  // Write returns the file's path.
  std::string Write(const std::string& name, ByteView bytes) const;
  std::string Write(const std::string& name, std::string_view text) const;

  Bytes Read(const std::string& name) const;
  std::vector<std::string> Names() const;  // The names are sorted.

 private:
  std::string folder_;
};

// Fails the test if the file cannot be read.
Bytes ReadBytes(const std::string& path);

}  // namespace fontbake::test
