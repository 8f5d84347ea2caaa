#include "commands/bitmap_input.hpp"

#include <fontbake/file.hpp>
#include <fontbake/utf8.hpp>

#include "arrange/packed.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/painted_grid.hpp"
#include "files/folder_listings.hpp"
#include "sources/outline/source_info.hpp"
#include "sources/sheet/folder.hpp"

namespace fontbake::tool {
namespace {

Font LoadSheet(const BitmapInput& input, Report& report) {
  GlyphSet glyphs = (IsFolder(input.path) ? ReadGlyphFolder : SliceSheet)(input.path, input.sheet, report);
  Report unseen;  // A note about these pages would mislead, because they are never written.
  return ArrangePacked(std::move(glyphs), {}, Workers(1), unseen);
}

bool IsImage(const std::string& path) {
  const Result<Bytes> bytes = ReadFile(path);
  return bytes && DecodeImage(*bytes);
}

}  // namespace

bool BitmapInput::has_options() const {
  const LoadOptions& load = sheet.load;
  return sheet.given() || sheet.keep_colors || load.code_page || load.align || load.channel || load.field ||
         load.widths != WidthSource::File || !load.widths_path.empty();
}

Font LoadBitmapFont(const BitmapInput& input, Report& report) {
  if (input.sheet.given() || IsFolder(input.path)) return LoadSheet(input, report);
  const SheetOptions& options = input.sheet;
  if (options.keep_colors && options.load.channel) throw UsageError(kChannelOrColors);
  Result<Font> font = LoadFont(input.path, options.load);
  if (font && options.load.field && font->info().distance_range == 0) {
    throw UsageError(Concat("--in-field is for a BMFont, and cannot apply to ", input.path));
  }
  if (font && font->info().format == FileFormat::Grid) {
    return options.load.channel ? *font : WithPaintedColors(*font, options, report);
  }
  if (font && options.keep_colors) {
    throw UsageError(Concat("--in-keep-colors is for a grid's image or a sheet, and cannot apply to ", input.path));
  }
  if (font) return *font;
  if (IsImage(input.path)) {
    if (const std::optional<std::string> owner = FolderListings().FontWithPage(input.path)) {
      throw Failure(Concat(input.path, " is only a page of the font ", *owner, "; give ", *owner, " in its place"));
    }
    throw Failure(Concat(Explain(font.error()),
                         "\nIf it is a drawn sheet, say how it is laid out: --in-cell WxH with --in-chars TEXT or ",
                         "--in-first CHAR; or --in-row for each row; or --in-separator COLOR with --in-chars."));
  }
  if (DescribeSource(input.path)) {
    throw Failure(
        Concat(input.path, " is a source font, not a bitmap font: bake it first, with `fontbake ", input.path, "`"));
  }
  throw Failure(Explain(font.error()));
}

bool NeedsGlyph(char32_t c) {
  return c != '\n' && c != '\r' && c != '\t' && !IsDefaultIgnorable(c) && !IsSpaceVariant(c);
}

}  // namespace fontbake::tool
