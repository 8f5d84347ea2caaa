// A drawn sheet is a picture of glyphs, in whatever layout suited the artist.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"

namespace fontbake::tool {

// A SheetColor names a colour of the picture in one of the ways that an artist would point it out.
struct SheetColor {
  enum class Kind : std::uint8_t { Corner, Rgb, PaletteIndex, Transparent };

  Kind kind = Kind::Corner;
  Color rgb = {};
  int index = 0;
};

// A row has equal cells side by side, one for each character.
struct SheetRow {
  Size cell;
  std::u32string characters;
  std::optional<Point> origin = {};  // By default, the row starts under the row before it.
  std::optional<int> baseline = {};  // The baseline is this many rows below the cell's top.
};

// The layout comes from `rows`, or from `separator`, or else from one or both of `cell` and `grid`.
struct SheetOptions {
  std::optional<Size> cell;
  std::optional<Size> grid;  // This counts columns and rows.
  std::vector<SheetRow> rows;
  std::optional<SheetColor> separator;
  std::optional<Point> origin;   // The first cell starts here.
  std::optional<Point> spacing;  // Cells have this gap between them.

  std::u32string characters;
  std::string characters_path;
  bool skips_stray_spaces = false;  // SliceSheet sets this when it has read `characters` from a file.
  std::optional<char32_t> first;

  std::optional<SheetColor> key;
  bool keep_colors = false;
  std::optional<int> gap, space, baseline;

  LoadOptions load;

  // The input is a sheet if any option but `load` and `keep_colors` is set.
  bool given() const {
    return cell || grid || !rows.empty() || separator || origin || spacing || !characters.empty() ||
           !characters_path.empty() || first || key || gap || space || baseline;
  }
};

inline constexpr const char* kChannelOrColors = "--in-channel drops the colours that --in-keep-colors keeps";

// Throws UsageError for options that do not go together, and Failure where the picture does not match them.
GlyphSet SliceSheet(const std::string& path, const SheetOptions& options, Report& report);

// Slices a sheet that is already decoded. It reads no file, so the characters must be in `options`.
GlyphSet SlicePicture(const StoredImage& picture, const SheetOptions& options, Report& report);

}  // namespace fontbake::tool
