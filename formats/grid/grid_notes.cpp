#include "widths.hpp"

#include "../names.hpp"

namespace fontbake {
namespace {

// A Gatherer collects notes from several files. If two files give the same fact, the earlier one wins.
struct Gatherer {
  const FileSource& source;
  std::vector<std::string>& files;
  GridNotes notes;

  std::optional<Error> Add(const std::string& path, bool use_widths) {
    if (path.empty()) return std::nullopt;
    Bytes storage;
    const Result<ByteView> bytes = source.Read(path, storage);
    if (!bytes) return bytes.error();
    Result<GridNotes> read = (HasSuffix(path, ".ini") ? DecodeIni : DecodeDat)(*bytes);
    if (!read) return InFile(path, read.error());
    GridNotes& more = *read;
    if (!use_widths) more.widths.reset();
    for (int byte = 0; notes.widths && more.widths && byte < kCellCount; ++byte) {
      const int first = (*notes.widths)[byte], second = (*more.widths)[byte];
      if (second == kNoWidth || second == first) continue;
      return MakeError(ErrorCode::WidthsDisagree, "%s and %s disagree: cell %d is %d or %d wide", files.back().c_str(),
                       path.c_str(), byte, first, second);
    }
    if (!notes.widths) notes.widths = more.widths;
    if (!notes.code_page) notes.code_page = more.code_page;
    if (!notes.align) notes.align = more.align;
    if ((more.widths || more.code_page || more.align) && path != files.back()) files.push_back(path);
    return std::nullopt;
  }
};

// StepMania names the image "NAME 16x16.png", and the widths "NAME.ini".
constexpr std::string_view kCellsSuffix = " 16x16";

}  // namespace

Result<GridNotes> FindGridNotes(const FileSource& source, const LoadOptions& options, std::vector<std::string>& files) {
  const bool from_file = options.widths == WidthSource::File;
  const bool from_sibling = from_file && options.widths_path.empty();
  const std::string image = files[0];
  const std::string_view stem = StemOf(image);
  std::string dat, ini;
  for (std::string_view name = stem;; name.remove_suffix(kCellsSuffix.size())) {
    if (from_sibling) dat = source.FindBeside(image, Concatenate(name, ".dat"));
    ini = source.FindBeside(image, Concatenate(name, ".ini"));
    if (!dat.empty() || !ini.empty() || !HasSuffix(name, kCellsSuffix)) break;
  }

  Gatherer gatherer{source, files, {}};
  for (const bool is_ini : {false, true}) {
    const std::string& path = is_ini ? ini : from_sibling ? dat : options.widths_path;
    if (std::optional<Error> error = gatherer.Add(path, !is_ini || from_sibling)) return std::move(*error);
  }
  if (!from_file || gatherer.notes.widths) return gatherer.notes;
  if (!from_sibling)
    return MakeError("%s: it lists no widths under [Char Widths] or [main]", options.widths_path.c_str());
  return MakeError(ErrorCode::NoWidths, "%s: found no widths: no %s, and no %s with [Char Widths]", image.c_str(),
                   SpelledLike(image, Concatenate(stem, ".dat")).c_str(),
                   SpelledLike(image, Concatenate(stem, ".ini")).c_str());
}

}  // namespace fontbake
