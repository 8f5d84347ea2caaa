#include "scratch.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include <doctest/doctest.h>

#include "tools/fontbake/base/paths.hpp"

namespace fontbake::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::random_device random;
  fs::path path;
  do {
    path = fs::temp_directory_path() / ("fontbake-test-" + std::to_string(random()));
  } while (!fs::create_directory(path));
  folder_ = tool::ToUtf8(path.generic_u8string());
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(tool::ToPath(folder_), ignored);
}

std::string Scratch::Write(const std::string& name, ByteView bytes) const {
  const fs::path path = tool::ToPath(Path(name));
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data), static_cast<std::streamsize>(bytes.size));
  REQUIRE(file.flush().good());
  return Path(name);
}

std::string Scratch::Write(const std::string& name, std::string_view text) const {
  return Write(name, ByteView(text.data(), text.size()));
}

Bytes Scratch::Read(const std::string& name) const { return ReadBytes(Path(name)); }

std::vector<std::string> Scratch::Names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(tool::ToPath(folder_))) {
    names.push_back(tool::ToUtf8(entry.path().filename()));
  }
  std::sort(names.begin(), names.end());
  return names;
}

Bytes ReadBytes(const std::string& path) {
  std::ifstream file(tool::ToPath(path), std::ios::binary);
  REQUIRE_MESSAGE(file.is_open(), path);
  Bytes bytes(fs::file_size(tool::ToPath(path)));
  file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

}  // namespace fontbake::test
