// A reader gets its files from a FileSource, so the same reader works for the disk and for memory.
#pragma once

#include <string>
#include <string_view>

#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake {

class FileSource {
 public:
  // Returns the real path of the file that `path` names, ignoring case. Returns "" if there is no such file.
  virtual std::string Find(const std::string& path) const = 0;

  // Finds a font's other file: `name` in the font's folder, or else that name spelled like the font's own.
  std::string FindBeside(std::string_view font_path, std::string_view name) const;

  // The bytes may be kept in `storage`, so they are valid only until that changes.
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

// Returns `error` with the file's name before its message.
Error InFile(const std::string& path, const Error& error);
inline Result<Font> InFile(const std::string& path, Result<Font> font) {
  if (!font) return InFile(path, font.error());
  return font;
}

// Refuses the options for grids. Call it for a format that records its own widths and alignment.
inline std::optional<Error> RejectGridOptions(const LoadOptions& options) {
  if (!options.align && options.widths == WidthSource::File && options.widths_path.empty()) return std::nullopt;
  return MakeError(ErrorCode::BadOption, "this format records its own widths and alignment, so neither can be given");
}

}  // namespace fontbake
