// Where a reader gets its files, so that each is written once for the disk and for memory.
#pragma once

#include <string>
#include <string_view>

#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

class FileSource {
 public:
  // The true path of the file that `path` names without regard to case, or "" if there is none.
  virtual std::string Find(const std::string& path) const = 0;

  // Finds a font's other file: `name` in the font's folder, or else that name spelled like the font's own.
  std::string FindBeside(std::string_view font_path, std::string_view name) const;

  // The bytes may be kept in `storage`, so they last only as long as that is left alone.
  virtual Result<ByteView> Read(const std::string& path, Bytes& storage) const = 0;

 protected:
  ~FileSource() = default;
};

class DiskFiles final : public FileSource {
 public:
  std::string Find(const std::string& path) const override;
  Result<ByteView> Read(const std::string& path, Bytes& storage) const override;
};

class MemoryFiles final : public FileSource {
 public:
  MemoryFiles(const MemoryFile* files, std::size_t count) : files_(files), count_(count) {}

  std::string main_name() const;
  std::string Find(const std::string& path) const override;
  Result<ByteView> Read(const std::string& path, Bytes& storage) const override;

 private:
  const MemoryFile* Lookup(const std::string& path) const;

  const MemoryFile* files_;
  std::size_t count_;
};

// `error` with the file's name before it.
Error InFile(const std::string& path, const Error& error);
inline Result<Font> InFile(const std::string& path, Result<Font> font) {
  if (!font) return InFile(path, font.error());
  return font;
}

// For the formats that record their own widths and alignment.
inline std::optional<Error> RejectGridOptions(const LoadOptions& options) {
  if (!options.align && options.widths == WidthSource::File && options.widths_path.empty()) return std::nullopt;
  return MakeError(ErrorCode::BadOption, "this format records its own widths and alignment, so neither can be given");
}

}  // namespace fontbake
