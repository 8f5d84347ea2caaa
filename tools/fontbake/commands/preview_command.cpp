#include "commands/preview_command.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fontbake/checksum.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/save.hpp>
#include <fontbake/utf8.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/bmfont_files.hpp"
#include "preview/specimen.hpp"

namespace fontbake::tool {
namespace {

constexpr int kMargin = 8;

void WarnOfMissingCharacters(const Font& font, std::string_view text, Report& report) {
  std::set<char32_t> missing;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    if (c == kBadUtf8) throw UsageError("--text is not UTF-8; set the terminal or the script to that encoding");
    if (NeedsGlyph(c) && font.Find(c) == nullptr) missing.insert(c);
  }
  if (missing.empty()) return;
  report.warnings.push_back("the font lacks " + ListCharacters(std::vector(missing.begin(), missing.end())));
}

Canvas DrawGivenText(const Font& font, std::string_view text, const ColorScheme& colors, double zoom) {
  const Rect extent = TextExtent(font, text, {}, zoom);
  const int margin = static_cast<int>(kMargin * std::max(zoom, 1.0));
  const Size size{extent.width + 2 * margin, extent.height + 2 * margin};
  if (size.width > kMaxImageSide || size.height > kMaxImageSide ||
      static_cast<std::size_t>(size.width) * size.height > kMaxImagePixels) {
    throw Failure(Concat("--text needs a picture of ", size, ", which is past the limit of ", kMaxImageSide,
                         " a side and ", kMaxImagePixels, " pixels; shorten it, ",
                         zoom > 1 ? "give a smaller --zoom, " : "", "or break it into lines"));
  }
  Canvas canvas(size, colors.ground);
  canvas.Write(font, {margin - extent.x, margin - extent.y}, text, colors.style(), zoom);
  return canvas;
}

PlannedFile PlanPicture(const Canvas& canvas, const std::string& path, const Permission& permission) {
  PlannedFile file{path, ValueOrThrow(EncodePng(canvas.picture()))};
  AddImageChecksums(canvas.picture(), std::nullopt, file.bytes);
  file.may_replace = LowerCase(path).ends_with(".preview.png");
  Vouch(std::span(&file, 1), permission);
  return file;
}

}  // namespace

PlannedFile PlanSpecimen(const Font& font, const std::string& path) {
  return PlanPicture(DrawSpecimen(font, {}), path, {});
}

Outcome Run(const PreviewCommand& command) {
  const std::string path = command.output.empty() ? Stem(command.input.path) + ".preview.png" : command.output;
  if (LowerExtension(path) != ".png") throw UsageError(path + ": a preview's name must end in .png");

  Outcome outcome;
  const Font font = LoadBitmapFont(command.input, outcome.report);
  const bool is_field = font.info().distance_range != 0;
  if (!is_field && command.zoom != std::floor(command.zoom)) {
    throw UsageError(Concat("--zoom must be a whole number for ", command.input.path,
                            ", whose pixels it repeats; a font that is baked with --msdf takes any zoom"));
  }
  if (command.colors.outline && font.info().outline_kind != OutlineKind::Plain) {
    throw UsageError(Concat("--outline-color cannot apply to ", command.input.path,
                            is_field ? ", which is a distance field; the game draws its outline"
                                     : ", which has no plain outline; bake it with --outline PX and no colours"));
  }
  if (command.text) {
    WarnOfMissingCharacters(font, *command.text, outcome.report);
  } else if (font.pages().size() > kMostSpecimenPages) {
    outcome.report.notes.push_back(Concat("It shows ", kMostSpecimenPages, " of ", font.pages().size(), " pages"));
  }
  const Canvas canvas = command.text ? DrawGivenText(font, *command.text, command.colors, command.zoom)
                                     : DrawSpecimen(font, command.colors, command.zoom);
  outcome.changes.files.push_back(PlanPicture(canvas, path, command.permission));
  outcome.changes.inputs = font.info().files;
  FolderListings listings;
  RejectIfPage(outcome.changes.files.back(), outcome.changes.inputs, listings);
  return outcome;
}

}  // namespace fontbake::tool
