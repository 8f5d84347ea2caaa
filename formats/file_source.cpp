#include "file_source.hpp"

#include "names.hpp"

namespace fontbake {
namespace {

const char* NameOf(const MemoryFile& file) { return file.name != nullptr ? file.name : ""; }

}  // namespace

std::string FileSource::FindBeside(std::string_view font_path, std::string_view name) const {
  const std::string as_named = Concatenate(FolderOf(font_path), name), respelled = SpelledLike(font_path, name);
  std::string found = Find(as_named);
  if (!found.empty() || respelled == as_named) return found;
  return Find(respelled);
}

std::string MemoryFiles::main_name() const { return count_ > 0 ? NameOf(files_[0]) : "the font"; }

const MemoryFile* MemoryFiles::Lookup(const std::string& path) const {
  const MemoryFile* found = nullptr;
  for (const MemoryFile* file = files_; file != files_ + count_; ++file) {
    if (path == NameOf(*file)) return file;
    if (found == nullptr && SameName(path, NameOf(*file))) found = file;
  }
  return found;
}

std::string MemoryFiles::Find(const std::string& path) const {
  const MemoryFile* file = Lookup(path);
  return file != nullptr ? NameOf(*file) : "";
}

Result<ByteView> MemoryFiles::Read(const std::string& path, Bytes& /*storage*/) const {
  const MemoryFile* file = Lookup(path);
  if (file == nullptr || file->data == nullptr)
    return MakeError(ErrorCode::CannotRead, "%s: not among the files in memory", path.c_str());
  return ByteView(file->data, file->size);
}

Error InFile(const std::string& path, const Error& error) {
  return MakeError(error.code, "%s: %s", path.c_str(), error.message.c_str());
}

}  // namespace fontbake
