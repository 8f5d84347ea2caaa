#include "files/ownership.hpp"

#include <algorithm>
#include <unordered_map>

#include <fontbake/checksum.hpp>
#include <fontbake/file.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

std::string NameOf(const std::string& path) { return ToUtf8(ToPath(path).filename()); }

std::vector<RecordedChecksum> ChecksumsIn(const std::string& path) {
  const std::optional<Bytes> bytes = ReadPlainFile(path);
  return bytes ? ReadChecksums(NameOf(path), *bytes) : std::vector<RecordedChecksum>();
}

bool Holds(const RecordedChecksum& checksum, const std::string& path) {
  const std::optional<Bytes> bytes = ReadPlainFile(path);
  return bytes && checksum.Matches(*bytes);
}

bool IsSame(const RecordedChecksum& a, const RecordedChecksum& b) {
  return a.name == b.name && a.value == b.value && a.mask == 0xFFFFFFFF;
}

// An image that has lost its checksum, or never had one, may still be just what would be written.
bool ShowsSamePixels(const PlannedFile& file) {
  const std::optional<Bytes> bytes = ReadPlainFile(file.path);
  const Result<StoredImage> present = DecodeImage(bytes ? *bytes : ByteView());
  const Result<StoredImage> planned = present ? DecodeImage(file.bytes) : present;
  if (!planned || present->width != planned->width || present->height != planned->height) return false;
  for (int y = 0; y < present->height; ++y) {
    for (int x = 0; x < present->width; ++x) {
      const Color a = present->color(x, y), b = planned->color(x, y);
      if (a != b && (a.a | b.a) != 0) return false;
    }
  }
  return true;
}

// Git may add or take out carriage returns.
bool IsSameButForLineEndings(const PlannedFile& file) {
  std::optional<Bytes> present = ReadPlainFile(file.path);
  Bytes planned = file.bytes;
  if (!present || std::ranges::count(planned, 0) > 0) return false;
  for (Bytes* text : {&*present, &planned}) std::erase(*text, '\r');
  return present == planned;
}

}  // namespace

std::optional<Bytes> ReadPlainFile(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(ToPath(path), ignored)) return std::nullopt;
  Result<Bytes> bytes = ReadFile(path);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

bool IsOursUnchanged(const std::string& path) {
  const std::optional<Bytes> bytes = ReadPlainFile(path);
  if (!bytes || bytes->empty()) return bytes.has_value();
  const std::vector<RecordedChecksum> checksums = ReadChecksums(NameOf(path), *bytes);
  return !checksums.empty() && checksums.front().Matches(*bytes);
}

std::optional<std::string> FindWithoutChecksum(std::span<const std::string> paths) {
  // The key is the name of the file that the checksum is about.
  std::unordered_multimap<std::string, RecordedChecksum> checksums;
  for (const std::string& path : paths) {
    for (const RecordedChecksum& checksum : ChecksumsIn(path)) checksums.emplace(LowerCase(checksum.name), checksum);
  }
  for (const std::string& path : paths) {
    const Bytes bytes = ReadPlainFile(path).value_or(Bytes());
    const auto [first, end] = checksums.equal_range(LowerCase(NameOf(path)));
    const bool holds = std::any_of(first, end, [&bytes](const auto& named) { return named.second.Matches(bytes); });
    if (!holds && !IsUnchangedPage(NameOf(path), bytes)) return path;
  }
  return std::nullopt;
}

std::vector<std::string> Vouch(std::span<PlannedFile> files, const Permission& permission, const Workers& workers) {
  const PlannedFile& main = files.back();
  const std::vector<RecordedChecksum> old = ChecksumsIn(main.path);
  const auto is_named = [](const std::string& name) {
    return [lower = LowerCase(NameOf(name))](const RecordedChecksum& c) { return LowerCase(c.name) == lower; };
  };
  const bool may_leave = !permission.force;
  const bool is_same_font = may_leave && std::ranges::equal(old, ReadChecksums(NameOf(main.path), main.bytes), IsSame);
  workers.ForEach(files.size(), [&](std::size_t index, int) {
    PlannedFile& file = files[index];
    std::error_code absent;
    if (!std::filesystem::exists(ToPath(file.path), absent)) return;
    file.is_there = IsUpToDate(file);
    if (file.is_there) return;
    const auto checksum = std::ranges::find_if(old, is_named(file.path));
    const bool is_listed = checksum != old.end();
    const bool unchanged =
        is_listed ? Holds(*checksum, file.path) : LowerExtension(file.path) == ".ini" && IsOursUnchanged(file.path);
    file.may_replace = file.may_replace || unchanged || permission.Covers(file.path) || ShowsSamePixels(file);
    const bool is_optimised = is_listed && is_same_font && LowerExtension(file.path) == ".png";
    file.is_there = unchanged && may_leave && (is_optimised || IsSameButForLineEndings(file));
  });

  std::vector<std::string> left_over;
  for (const RecordedChecksum& checksum : old) {
    const auto is_it = [&](const PlannedFile& file) { return is_named(file.path)(checksum); };
    if (std::ranges::any_of(files, is_it) || NameOf(checksum.name) != checksum.name) continue;
    const std::string path = ToUtf8(ToPath(main.path).parent_path() / ToPath(checksum.name));
    if (Holds(checksum, path) && Holds(old.front(), main.path)) left_over.push_back(path);
  }
  return left_over;
}

}  // namespace fontbake::tool
