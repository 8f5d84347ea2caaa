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
#include "characters/letter_case.hpp"
#include "characters/text_escapes.hpp"
#include "commands/font_output.hpp"
#include "effects/reach.hpp"
#include "files/bmfont_files.hpp"
#include "preview/one_pass.hpp"
#include "preview/page_files.hpp"
#include "preview/specimen.hpp"

namespace fontbake::tool {
namespace {

constexpr int kMargin = 8;
constexpr std::size_t kMostTextBytes = 64 << 10;

// Line feeds at the end of the file are dropped, because they would only add blank lines.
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

// Reads \n as a line break, and all other escapes as they are read in a game's text files.
std::string WithEscapesRead(std::string_view text) {
  std::string result;
  DecodedLine decoded;
  for (std::size_t start = 0, at = 0; start < text.size(); ++at) {
    const bool is_break = text.substr(at).starts_with("\\n"), is_backslash = text.substr(at).starts_with("\\\\");
    if (!is_break && !is_backslash && at < text.size()) continue;
    DecodeEscapes(text.substr(start, at - start), {TextSyntax::Plain, true}, decoded);
    if (!decoded.fault.empty()) throw UsageError("in the text, " + decoded.fault);
    result += Concat(decoded.text, is_break ? "\n" : is_backslash ? "\\" : "");
    start = ++at + 1;
  }
  return result;
}

std::optional<std::string> TextOf(const PreviewCommand& command, Report& report) {
  const bool has_file = !command.text_file.empty();
  if (command.text && has_file) throw UsageError("--text and --text-from both give the text; leave one of them out");
  if (!command.text && !has_file) {
    const char* idle = command.wrap ? "--wrap" : command.margin ? "--margin" : command.escapes ? "--escapes" : nullptr;
    if (idle != nullptr) throw UsageError(Concat(idle, " cannot apply without --text or --text-from"));
    return std::nullopt;
  }
  std::string text = has_file ? ReadPreviewText(command.text_file) : *command.text;
  if (command.escapes) return WithEscapesRead(text);
  if (text.contains("\\n") || text.contains("\\u")) {
    report.notes.emplace_back("The backslash is drawn as it is. To read \\n and \\uE000, give --escapes");
  }
  return text;
}

// Returns the distinct characters of the text that need a glyph, sorted.
std::vector<char32_t> CharactersOf(std::string_view text) {
  std::set<char32_t> characters;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char32_t c = DecodeUtf8(next, end);
    if (c == kBadUtf8) throw UsageError("--text is not UTF-8; set the terminal or the script to that encoding");
    if (NeedsGlyph(c)) characters.insert(c);
  }
  return {characters.begin(), characters.end()};
}

// The warning has `ending` after its list of characters.
void WarnOfMissingCharacters(const Font& font, std::string_view text, std::string_view ending, Report& report) {
  std::vector<char32_t> missing = CharactersOf(text);
  std::erase_if(missing, [&font](char32_t c) { return font.Find(c) != nullptr; });
  if (missing.empty()) return;
  // Beyond ASCII, a font that has both cases may still lack one letter's other case.
  const bool has_one_case = std::ranges::any_of(
      missing, [&font](char32_t c) { return c < 0x80 && font.Find(OtherCaseOf(c, "")) != nullptr; });
  report.warnings.push_back(
      Concat("the font lacks ", ListCharacters(missing), ending,
             has_one_case ? "; `fontbake convert --both-cases` lets one case serve for both" : ""));
}

void WarnIfColorIsIdle(const Font& font, const std::optional<std::string>& text, Report& report) {
  int lead = 0;  // The painted glyphs outnumber the others by this many.
  const auto count = [&](char32_t c) {
    const Glyph* glyph = font.Find(c);
    if (glyph != nullptr && !glyph->fill.rect.empty()) lead += glyph->fill.kind == InkKind::Colored ? 1 : -1;
  };
  if (text) {
    std::ranges::for_each(CharactersOf(*text), count);
  } else {
    std::ranges::for_each(font.characters(), count, &Character::code_point);
  }
  if (lead <= 0) return;
  report.warnings.emplace_back(
      "--color does not change glyphs that have their own colours; only white or grey glyphs take it");
}

// Returns what the picture shows of a text that is drawn at 0, 0.
Rect FrameOf(const Font& font, const Passage& passage, const PreviewCommand& command, Report& report) {
  const Rect extent = TextExtent(font, passage, command.colors.style(), command.zoom);
  if (!command.margin) return Expand(extent, Margins::All(static_cast<int>(kMargin * std::max(command.zoom, 1.0))));
  const Size lines = LinesSize(font, passage, command.colors.style(), command.zoom);
  const Rect frame = Expand({0, 0, std::max(lines.width, 1), lines.height}, Margins::All(*command.margin));
  if (!(Union(frame, extent) == frame)) report.warnings.emplace_back("some ink is cut off; give a larger --margin");
  return frame;
}

Canvas DrawGivenText(const Font& font, std::string_view text, const PreviewCommand& command, Report& report) {
  const ColorScheme& colors = command.colors;
  const double zoom = command.zoom;
  const Passage passage(text, command.wrap);
  const Rect frame = FrameOf(font, passage, command, report);
  const Size size{frame.width, frame.height};
  if (size.width > kMaxImageSide || size.height > kMaxImageSide ||
      static_cast<std::size_t>(size.width) * size.height > kMaxImagePixels) {
    throw Failure(Concat(command.text ? "--text" : command.text_file, " needs a picture of ", size,
                         ", which is past the limit of ", kMaxImageSide, " a side and ", kMaxImagePixels,
                         " pixels; shorten it, ", zoom > 1 ? "give a smaller --zoom, " : "",
                         command.wrap ? "or give another --wrap" : "or break it into lines with --wrap"));
  }
  Canvas canvas(size, colors.ground);
  canvas.Write(font, {-frame.x, -frame.y}, passage, colors.style(), zoom);
  return canvas;
}

PlannedFile PlanPicture(const Canvas& canvas, const std::string& path, const Permission& permission) {
  const StoredImage picture = canvas.WithStraightAlpha();
  PlannedFile file{path, ValueOrThrow(EncodePng(picture))};
  AddImageChecksums(picture, std::nullopt, file.bytes);
  file.may_replace = LowerCase(path).ends_with(kPreviewEnding);
  Vouch(std::span(&file, 1), permission);
  return file;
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

Font FontToDraw(const Font& font, const PreviewCommand& command) {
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

Canvas DrawUsualSpecimen(const Font& font, const Font& atlas, const PreviewCommand& command, Report& report) {
  if (atlas.pages().size() > kMostSpecimenPages) {
    report.notes.push_back(Concat("It shows ", kMostSpecimenPages, " of ", atlas.pages().size(), " pages"));
  }
  return DrawSpecimen(font, atlas, command.colors, command.zoom);
}

}  // namespace

PlannedFile PlanSpecimen(Outcome& outcome, std::string_view sample, const std::string& path) {
  const Font font = LoadOutput(outcome);
  WarnOfMissingCharacters(font, sample, ", which its \"sample\" has", outcome.report);
  return PlanPicture(DrawSpecimen(font, WithPagesOfFiles(font, FilesOf(outcome)), {}, 1, sample), path, {});
}

Outcome Run(const PreviewCommand& command) {
  const std::string path = command.output.empty() ? Concat(Stem(command.input.path), kPreviewEnding) : command.output;
  if (LowerExtension(path) != ".png") throw UsageError(path + ": a preview's name must end in .png");

  Outcome outcome;
  Report& report = outcome.report;
  const std::optional<std::string> text = TextOf(command, report);
  const Font loaded = LoadBitmapFont(command.input, report);
  const Font font = FontToDraw(loaded, command);
  if (text) WarnOfMissingCharacters(font, *text, "", report);
  if (!(command.colors.text == ColorScheme().text)) WarnIfColorIsIdle(font, text, report);
  const Canvas canvas = text ? DrawGivenText(font, *text, command, report)
                             : DrawUsualSpecimen(font, WithPagesOfFiles(loaded), command, report);
  outcome.changes.files.push_back(PlanPicture(canvas, path, command.permission));
  outcome.changes.inputs = font.info().files;
  if (!command.text_file.empty()) outcome.changes.inputs.push_back(command.text_file);
  FolderListings listings;
  RejectIfPage(outcome.changes.files.back(), outcome.changes.inputs, listings);
  return outcome;
}

}  // namespace fontbake::tool
