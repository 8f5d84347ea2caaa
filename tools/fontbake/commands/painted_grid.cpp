#include "commands/painted_grid.hpp"

#include <algorithm>
#include <cstring>

#include <fontbake/file.hpp>
#include <fontbake/save.hpp>

#include "arrange/glyph_image.hpp"
#include "arrange/grid.hpp"
#include "files/formats.hpp"
#include "sources/sheet/ink.hpp"
#include "sources/sheet/pixels.hpp"

namespace fontbake::tool {
namespace {

constexpr Color kWhite, kBlack(0, 0, 0), kRed(255, 0, 0);

// Returns the picture with its background made transparent.
Image LiftArt(const StoredImage& picture, Color background) {
  Image art = Image::Blank(picture.width, picture.height, PixelKind::Rgba);
  ForEachPixel(art.bounds(), [&](int x, int y) {
    if (const Color color = VisibleColor(picture, x, y); color != background) std::memcpy(art.at(x, y), &color, 4);
  });
  return art;
}

// Returns whether `expected` predicts the pixels' colours. The tolerance allows for art that was saved in fewer
// colours.
template <class Expected>
bool Explains(const Image& art, Expected expected) {
  constexpr int kTolerance = 64, kMostStrays = 3;
  int strays = 0;
  ForEachPixel(art.bounds(), [&](int x, int y) {
    if (art.alpha(x, y) >= 128 && ColorDistance(art.color(x, y), expected(art.color(x, y))) > kTolerance) ++strays;
  });
  return strays <= kMostStrays;
}

bool IsOneInk(const Image& art, Color background) {
  if (background == kClear) {
    const auto is_all = [&art](Color ink) { return Explains(art, [ink](Color) { return ink; }); };
    const auto premultiplied = [](Color color) { return Color(color.a, color.a, color.a); };
    return is_all(kWhite) || is_all(kBlack) || is_all(kRed) || Explains(art, premultiplied);
  }
  Color ink = background;
  double reach = 1;
  ForEachPixel(art.bounds(), [&](int x, int y) {
    const double distance = art.alpha(x, y) != 0 ? ColorDistance(art.color(x, y), background) : 0;
    if (distance > reach) reach = distance, ink = art.color(x, y);
  });
  return Explains(art, [&](Color color) {
    const double share = ColorDistance(color, background) / reach;
    const auto mix = [share](int from, int to) { return static_cast<int>(from + (to - from) * share); };
    return Color(mix(background.r, ink.r), mix(background.g, ink.g), mix(background.b, ink.b));
  });
}

// The grid reader places the glyphs, so it gets the art's alpha as an image, along with the font's own widths files.
Font LoadWithArt(const std::vector<std::string>& paths, Image art, LoadOptions options) {
  std::vector<Bytes> contents{EncodeBmp({art.width, art.height, ColorType::Grey, AlphaOf(art).pixels, {}})};
  for (std::size_t i = 1; i < paths.size(); ++i) contents.push_back(ValueOrThrow(ReadFile(paths[i])));
  std::vector<MemoryFile> files(paths.size());
  for (std::size_t i = 0; i < paths.size(); ++i) files[i] = {paths[i].c_str(), contents[i].data(), contents[i].size()};
  options.channel = InkChannel::Red;
  FontParts parts = ValueOrThrow(LoadFontFromMemory(files.data(), files.size(), options)).parts();
  // The reader moves a page up if its glyphs have sunk out of their cells, but the art has not moved.
  const int raised = InkBounds(art, art.bounds()).y - InkBounds(parts.pages[0], art.bounds()).y;
  for (Glyph& glyph : parts.glyphs) {
    if (glyph.fill.rect.empty()) continue;
    glyph.fill.rect.y += raised;
    glyph.fill.kind = KindOfInk(art, glyph.fill.rect);
  }
  parts.pages[0] = std::move(art);
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace

Font WithPaintedColors(const Font& grid, const SheetOptions& options, Report& report) {
  const std::string& path = grid.info().files.front();
  const StoredImage picture = ValueOrThrow(DecodeImage(ValueOrThrow(ReadFile(path))));
  const Rect space = CellOfByte({picture.width / kCellsAcross, picture.height / kCellsAcross}, ' ');
  std::vector<Color> in_space;
  ForEachPixel(space, [&](int x, int y) { in_space.push_back(VisibleColor(picture, x, y)); });
  const Color background = FindBackground(in_space);
  Image art = LiftArt(picture, background);
  if (!options.keep_colors) {
    if (IsOneInk(art, background)) return grid;
    // On black or white, or with ink in the space's cell, colours may well be guide lines, subpixel smoothing, or a
    // white brush on red.
    if (background == kBlack || background == kWhite || !InkBounds(art, space).empty()) {
      report.warnings.push_back(path +
                                " has several colours, and one channel of it is taken as the glyphs' shapes; "
                                "--in-keep-colors keeps the colours, and --in-channel names the channel");
      return grid;
    }
  }
  report.notes.push_back(path + " keeps its painted colours here; a game gets them only from a " +
                         ListExtensions(Trait::Color) + " of it");
  return LoadWithArt(grid.info().files, std::move(art), options.load);
}

}  // namespace fontbake::tool
