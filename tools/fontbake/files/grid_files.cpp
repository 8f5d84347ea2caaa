#include "files/grid_files.hpp"

#include <algorithm>

#include <fontbake/file.hpp>
#include <fontbake/load.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/bmfont_files.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

struct Neighbours {
  std::vector<std::string> images;      // The image that is being written is left out.
  std::vector<std::string> companions;  // These are the .dat and .ini files.
};

Neighbours FindNeighbours(const fs::path& image, FolderListings& listings) {
  const fs::path folder = image.parent_path();
  const std::string own_stem = LowerCase(ToUtf8(image.stem()));
  Neighbours found;
  std::error_code ignored;
  // StepMania's "hud 16x16.png" also takes its widths from hud.ini.
  for (const std::string& stem : {own_stem, own_stem + " 16x16"}) {
    for (const fs::path& name : listings.NamesWithStem(folder, stem)) {
      const std::string path = ToUtf8(folder / name);
      const std::string extension = LowerExtension(path);
      if (stem == own_stem && (extension == ".dat" || extension == ".ini")) found.companions.push_back(path);
      if (ImageFormatOf(path) && !fs::equivalent(folder / name, image, ignored)) found.images.push_back(path);
    }
  }
  std::ranges::sort(found.images);
  std::ranges::sort(found.companions);
  return found;
}

bool IsAtlas(const std::string& path) {
  const Result<StoredImage> picture = DecodeImage(ValueOrThrow(ReadFile(path)));
  return picture && picture->width % 16 == 0 && picture->height % 16 == 0;
}

// Returns whether the planned font loads the same with the file at `path` beside it.
bool IsHarmless(const std::string& path, const std::vector<PlannedFile>& planned) {
  std::vector<MemoryFile> files;
  files.reserve(planned.size() + 1);
  for (const PlannedFile& file : planned) files.push_back({file.path.c_str(), file.bytes.data(), file.bytes.size()});
  std::swap(files.front(), files.back());  // The image is planned last, and loaded first.
  const Result<Font> alone = LoadFontFromMemory(files.data(), files.size());
  const Result<Bytes> bytes = ReadFile(path);
  if (!bytes) return false;
  files.push_back({path.c_str(), bytes->data(), bytes->size()});
  const Result<Font> beside = LoadFontFromMemory(files.data(), files.size());
  const auto metrics = [](const Glyph& glyph) { return std::pair(glyph.advance, glyph.fill.offset.x); };
  return alone && beside && alone->info().code_page == beside->info().code_page &&
         std::ranges::equal(alone->glyphs(), beside->glyphs(), {}, metrics, metrics);
}

// A game that opens FONT.DAT must get the new widths, so they go there and not into a second file beside it.
std::string ExistingSpelling(const std::string& path, const std::vector<std::string>& existing) {
  if (std::ranges::find(existing, path) != existing.end()) return path;
  const auto twin = std::ranges::find(existing, LowerCase(path), LowerCase);
  return twin != existing.end() ? *twin : path;
}

// Adds the stale companions to `changes`. Returns a companion whose change would affect other images, or "" if none
// does.
std::string ReconcileCompanions(const std::vector<std::string>& existing, const std::vector<std::string>& left_over,
                                const Permission& permission, ChangeSet& changes) {
  std::string changed;
  bool in_use = false;
  for (const std::string& path : existing) {
    if (const auto planned = std::ranges::find(changes.files, path, &PlannedFile::path);
        planned != changes.files.end()) {
      if (!IsUpToDate(*planned)) changed = path;
    } else {
      const bool ours =
          std::ranges::count(left_over, path) > 0 || permission.recorded.contains(path) || IsOursUnchanged(path);
      if (!ours && IsHarmless(path, changes.files)) continue;
      if (!ours && !permission.force) {
        throw Failure(path +
                      " would make the new font load wrong. fontbake did not write it, or it was changed since. Choose "
                      "another name, or give --force to delete it");
      }
      changes.stale.push_back(changed = path);
    }
    in_use = true;
  }
  // A new .ini changes the code page of every image that uses the .dat.
  for (auto file = changes.files.begin(); in_use && changed.empty() && file + 1 != changes.files.end(); ++file) {
    if (std::ranges::find(existing, file->path) == existing.end()) changed = file->path;
  }
  return changed;
}

}  // namespace

std::vector<std::string> WidthFilesOf(const std::string& image) {
  return {WithEnding(image, ".dat"), WithEnding(image, ".ini")};
}

ChangeSet PlanGridFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                        Report& /*report*/) {
  const GridFileOptions format{ImageFormatOf(output.path).value_or(ImageFormat::Bmp), output.depth, output.widths,
                               output.white_ink};
  const fs::path image = ToPath(output.path);
  const Neighbours neighbours = FindNeighbours(image, *output.listings);
  ChangeSet changes;
  for (OutputFile& file : ValueOrThrow(EncodeGrid(font, ToUtf8(image.filename()), format))) {
    const std::string path = ToUtf8(image.parent_path() / ToPath(file.name));
    changes.files.push_back({ExistingSpelling(path, neighbours.companions), std::move(file.bytes)});
  }
  std::rotate(changes.files.begin(), changes.files.begin() + 1, changes.files.end());
  const std::vector<std::string> left_over = Vouch(changes.files, output.permission);
  RejectIfPage(changes.files.back(), inputs, *output.listings);
  const std::string changed = ReconcileCompanions(neighbours.companions, left_over, output.permission, changes);
  if (changed.empty() || output.permission.force) return changes;
  const auto atlas = std::ranges::find_if(neighbours.images, IsAtlas);
  if (atlas == neighbours.images.end()) return changes;
  throw Failure(Concat(changed, ": this bake would change the widths or the code page that ", *atlas,
                       " uses; choose another name, or give --force"));
}

}  // namespace fontbake::tool
