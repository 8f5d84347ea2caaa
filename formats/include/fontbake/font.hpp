// The one model of a bitmap font: every reader makes one, every writer takes one, and the runtime draws one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/code_page.hpp>
#include <fontbake/image.hpp>
#include <fontbake/result.hpp>

namespace fontbake {

using GlyphIndex = std::uint32_t;  // A position in Font::glyphs().
using InkIndex = std::uint32_t;    // A glyph's index for its fill; that plus the glyph count for its outline.
inline constexpr GlyphIndex kNoGlyph = 0xFFFFFFFF;

// Not a character: the code point of a glyph that a font has only to draw for missing ones.
inline constexpr char32_t kFallbackCodePoint = 0x110000;

// How the text's colour acts on a glyph's pixels. Its alpha always applies.
enum class InkKind : std::uint8_t {
  White,    // Coverage, or white with alpha: drawn in the text's colour.
  Grey,     // Multiplied by the text's colour.
  Colored,  // Keeps its own colours.
};

// By the pixels of `rect` that are not transparent. It must lie in `page`.
InkKind KindOfInk(const Image& page, const Rect& rect);

// One layer of a glyph.
struct Ink {
  Rect rect;     // In the page. Font::Make shrinks it to the pixels that are not transparent.
  Point offset;  // Of the rectangle's top left, from the pen and the line's top.
  std::uint16_t page = 0;
  InkKind kind = InkKind::White;  // Font::Make finds this.
};

struct Glyph {
  char32_t code_point = 0;
  int advance = 0;
  Ink fill;
  Ink outline;  // Drawn under every fill of the text; empty in most fonts.
};

// What a glyph takes at a fixed pitch: no cell for a combining mark, and more than one where it would overhang its cell
// by over a quarter, as a full-width character does.
constexpr int FixedPitchAdvance(int advance, int pitch) {
  if (advance == 0) return 0;
  return 4 * advance <= 5 * pitch ? pitch : (4 * advance + 3 * pitch - 1) / (4 * pitch) * pitch;
}

struct KerningPair {
  char32_t left = 0, right = 0;
  int amount = 0;  // Added to the pen between the two.
};

enum class CellAlign : std::uint8_t {
  Center,  // The pen is at floor((cell width - advance) / 2).
  Left,    // The pen is at the cell's left edge.
};

// The shape of a font whose one page is a grid of equal cells, indexed by byte.
struct GridShape {
  Size cell;
  CellAlign align = CellAlign::Center;
};

// From the cell's left edge. Negative where a centred advance is wider than the cell.
constexpr int PenInCell(const GridShape& shape, int advance) {
  const int spare = shape.cell.width - advance;
  return shape.align == CellAlign::Left ? 0 : (spare - (spare & 1)) / 2;
}

// How one bitmap holds a glyph and what lies under it. Files keep that one bitmap; readers split it into two layers.
enum class OutlineKind : std::uint8_t {
  NoOutline,
  Plain,  // The outline's coverage is in alpha and the glyph's in RGB. Style has the outline's colour.
  Baked,  // The colours are in the pixels. Those that are fully opaque are the fill; the rest lie under every fill.
};

enum class FileFormat : std::uint8_t { InMemory, Grid, Bff, FntText, FntXml, FntBinary, FntJson };

// What files record about a font, beside its glyphs.
struct FontInfo {
  std::string face;
  int size = 0;  // The em size in pixels, or 0 where it is not known.
  CodePage code_page;
  std::optional<GridShape> grid;
  std::vector<std::string> files;  // What it was read from, its main file first.
  FileFormat format = FileFormat::InMemory;
  bool bold = false, italic = false, smooth = true;
  int padding = 0, spacing = 0;  // Blank pixels round each ink in its page, and between those borders.
  OutlineKind outline_kind = OutlineKind::NoOutline;
  int outline = 0;         // How far the under layer reaches past the fill, in pixels.
  int distance_range = 0;  // If not 0, pages hold a distance field in which 0 to 255 spans this many pixels.
};

// Everything that a Font is made of.
struct FontParts {
  FontInfo info;
  int line_height = 0;
  int baseline = 0;  // Rows from the line's top to the baseline.
  std::vector<Image> pages;
  std::vector<Glyph> glyphs;
  std::vector<KerningPair> kerning;
};

struct FontTables;

// A cheap handle to immutable data: pass and keep it by value, and share it between threads.
class Font {
 public:
  // Checks the parts against each other and against limits.hpp. Glyphs and kerning get sorted; of two with one key the
  // later wins; pairs that do nothing are dropped. A font without a space gets one: its pitch if all advances are
  // equal, else a third of its line height.
  static Result<Font> Make(FontParts parts);

  // Copies only: a Font is never empty.
  Font(const Font&) = default;
  Font& operator=(const Font&) = default;

  const FontParts& parts() const { return *parts_; }
  const FontInfo& info() const { return parts_->info; }
  int line_height() const { return parts_->line_height; }
  int baseline() const { return parts_->baseline; }
  const std::vector<Image>& pages() const { return parts_->pages; }
  const std::vector<Glyph>& glyphs() const { return parts_->glyphs; }          // By code point.
  const std::vector<KerningPair>& kerning() const { return parts_->kerning; }  // By left, then right.

  // Null if the font lacks the character.
  const Glyph* Find(char32_t code_point) const;
  int Kerning(char32_t left, char32_t right) const;

  // The glyph for a missing character: the font's own, or `?`, or the space.
  const Glyph& fallback() const;
  // The widest ASCII advance, which fixed-pitch text gives to each character.
  int pitch() const;
  bool has_outline() const;

  // Fills and outlines under one index, which is all that a target needs to know of a glyph.
  InkIndex ink_count() const;
  const Ink& ink(InkIndex index) const {
    const std::vector<Glyph>& all = glyphs();
    return index < all.size() ? all[index].fill : all[index - all.size()].outline;
  }

  // Layout's look-up tables.
  const FontTables& tables() const { return *tables_; }

 private:
  friend class FontIdentity;
  Font(std::shared_ptr<const FontParts> parts, const FontTables* tables) : parts_(std::move(parts)), tables_(tables) {}

  std::shared_ptr<const FontParts> parts_;
  const FontTables* tables_;  // In the allocation that parts_ owns.
};

// Recognizes a font and its copies without keeping its pixels alive. A font loaded later never matches.
class FontIdentity {
 public:
  explicit FontIdentity(const Font& font) : owner_(font.parts_), address_(font.parts_.get()) {}

  bool Is(const Font& font) const { return address_ == font.parts_.get(); }
  bool expired() const { return owner_.expired(); }

 private:
  std::weak_ptr<const FontParts> owner_;  // Holds on to the allocation, so that its address is not used again.
  const FontParts* address_;
};

}  // namespace fontbake
