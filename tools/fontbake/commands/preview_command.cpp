#include "commands/preview_command.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fontbake/checksum.hpp>
#include <fontbake/distance_field.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/save.hpp>
#include <fontbake/utf8.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "base/text_file.hpp"
#include "files/bmfont_files.hpp"
#include "preview/one_pass.hpp"
#include "preview/specimen.hpp"

namespace fontbake::tool {
namespace {

constexpr int kMargin = 8;
constexpr std::size_t kMostTextBytes = 64 << 10;

// The file's last line feed only ends its last line.
std::string ReadPreviewText(const std::string& path) {
  const auto check_size = [&path](std::uintmax_t size) {
    if (size <= kMostTextBytes) return;
    throw Failure(
        Concat(path, ": a preview's text may have ", kMostTextBytes >> 10, " KiB; give it a part of the file"));
  };
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(ToPath(path), no_size); !no_size) check_size(size);
  std::string text = ReadTextFile(path);
  if (no_size) check_size(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';  // The runtime does not break a line at a lone CR.
  }
  text.erase(text.find_last_not_of("\r\n") + 1);
  if (text.empty()) throw Failure(path + ": it has no text to draw");
  return text;
}

// `ending` ends the warning.
void WarnOfMissingCharacters(const Font& font, std::string_view text, std::string_view ending, Report& report) {
  std::set<char32_t> missing;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    if (c == kBadUtf8) throw UsageError("--text is not UTF-8; set the terminal or the script to that encoding");
    if (NeedsGlyph(c) && font.Find(c) == nullptr) missing.insert(c);
  }
  if (missing.empty()) return;
  report.warnings.push_back(
      Concat("the font lacks ", ListCharacters(std::vector(missing.begin(), missing.end())), ending));
}

Canvas DrawGivenText(const Font& font, std::string_view text, const PreviewCommand& command) {
  const ColorScheme& colors = command.colors;
  const double zoom = command.zoom;
  const Passage passage(text, command.wrap);
  const Rect extent = TextExtent(font, passage, colors.style(), zoom);
  const int margin = static_cast<int>(kMargin * std::max(zoom, 1.0));
  const Size size{extent.width + 2 * margin, extent.height + 2 * margin};
  if (size.width > kMaxImageSide || size.height > kMaxImageSide ||
      static_cast<std::size_t>(size.width) * size.height > kMaxImagePixels) {
    throw Failure(Concat(command.text ? "--text" : command.text_file, " needs a picture of ", size,
                         ", which is past the limit of ", kMaxImageSide, " a side and ", kMaxImagePixels,
                         " pixels; shorten it, ", zoom > 1 ? "give a smaller --zoom, " : "",
                         command.wrap ? "or give another --wrap" : "or break it into lines with --wrap"));
  }
  Canvas canvas(size, colors.ground);
  canvas.Write(font, {margin - extent.x, margin - extent.y}, passage, colors.style(), zoom);
  return canvas;
}

PlannedFile PlanPicture(const Canvas& canvas, const std::string& path, const Permission& permission) {
  const StoredImage picture = canvas.WithStraightAlpha();
  PlannedFile file{path, ValueOrThrow(EncodePng(picture))};
  AddImageChecksums(picture, std::nullopt, file.bytes);
  file.may_replace = LowerCase(path).ends_with(".preview.png");
  Vouch(std::span(&file, 1), permission);
  return file;
}

bool IsBmFont(FileFormat format) {
  using enum FileFormat;
  return format == FntText || format == FntXml || format == FntBinary || format == FntJson || format == FntAtlas;
}

void CheckOutline(const PreviewCommand& command, const FontInfo& info) {
  const std::string& path = command.input.path;
  const bool is_field = info.distance_range != 0;
  const float width = command.colors.outline_width;
  if (command.one_pass && (command.colors.outline || width > 0)) {
    throw UsageError(Concat(width > 0 ? "--outline-width" : "--outline-color",
                            " cannot apply with --one-pass, which draws the pages as they are"));
  }
  if (width > 0 && !is_field) {
    throw UsageError(
        Concat("--outline-width cannot apply to ", path, ", which is no distance field; bake it with --outline PX"));
  }
  if (width > 0 && width > WidestOutline(info.distance_range)) {
    throw UsageError(Concat("--outline-width is too wide for ", path, ", whose range is ", info.distance_range,
                            " px; bake it with --sdf-range ", static_cast<int>(std::ceil(2 * width + 2))));
  }
  if (command.colors.outline && info.outline_kind != OutlineKind::Plain && width == 0) {
    throw UsageError(Concat("--outline-color cannot apply to ", path,
                            is_field ? ", which is a distance field, without --outline-width"
                                     : ", which has no plain outline; bake it with --outline PX and no colours"));
  }
}

Font LoadFontToDraw(const PreviewCommand& command, Report& report) {
  Font font = LoadBitmapFont(command.input, report);
  if (font.info().distance_range == 0 && command.zoom != std::floor(command.zoom)) {
    throw UsageError(Concat("--zoom must be a whole number for ", command.input.path,
                            ", whose pixels it repeats; a font that is baked with --msdf takes any zoom"));
  }
  CheckOutline(command, font.info());
  if (!command.one_pass) return font;
  if (!IsBmFont(font.info().format)) {
    throw UsageError(
        Concat("--one-pass is for a BMFont, and cannot apply to ", command.input.path, "; convert it to a .fnt"));
  }
  return WithWholeGlyphs(font);
}

}  // namespace

PlannedFile PlanSpecimen(const Font& font, std::string_view sample, const std::string& path, Report& report) {
  WarnOfMissingCharacters(font, sample, ", which its \"sample\" has", report);
  return PlanPicture(DrawSpecimen(font, {}, 1, sample), path, {});
}

Outcome Run(const PreviewCommand& command) {
  const std::string path = command.output.empty() ? Stem(command.input.path) + ".preview.png" : command.output;
  if (LowerExtension(path) != ".png") throw UsageError(path + ": a preview's name must end in .png");
  const bool has_file = !command.text_file.empty();
  if (command.text && has_file) throw UsageError("--text and --text-from both give the text; leave one of them out");
  if (command.wrap && !command.text && !has_file) throw UsageError("--wrap cannot apply without --text or --text-from");

  Outcome outcome;
  const std::optional<std::string> text = has_file ? ReadPreviewText(command.text_file) : command.text;
  const Font font = LoadFontToDraw(command, outcome.report);
  if (text) {
    WarnOfMissingCharacters(font, *text, "", outcome.report);
  } else if (font.pages().size() > kMostSpecimenPages) {
    outcome.report.notes.push_back(Concat("It shows ", kMostSpecimenPages, " of ", font.pages().size(), " pages"));
  }
  const Canvas canvas = text ? DrawGivenText(font, *text, command) : DrawSpecimen(font, command.colors, command.zoom);
  outcome.changes.files.push_back(PlanPicture(canvas, path, command.permission));
  outcome.changes.inputs = font.info().files;
  if (has_file) outcome.changes.inputs.push_back(command.text_file);
  FolderListings listings;
  RejectIfPage(outcome.changes.files.back(), outcome.changes.inputs, listings);
  return outcome;
}

}  // namespace fontbake::tool
