// Font is a bitmap font in memory. Every reader makes one, every writer takes one, and the runtime draws one.
//
// These words are used in all headers:
// - A page is one image of the font's atlas.
// - The pen is the x position where a glyph starts. After each glyph, it moves right by that glyph's advance.
// - Ink is the pixels of a glyph that are not transparent. The struct Ink says where one layer of them is.
// - Coverage is how much of a pixel a glyph covers, from 0 to 255. It is drawn as alpha.
// - The fill is the layer with the letter itself. The outline is the layer under it.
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

using GlyphId = std::uint32_t;  // This is an index into Font::glyphs().
// This names one layer of one glyph. With n glyphs, a glyph's fill is id, its outline is id + n, and its hollow outline
// is id + 2 * n.
using InkIndex = std::uint32_t;
inline constexpr GlyphId kNoGlyph = 0xFFFFFFFF;

// A Length is an advance or a kerning amount. It is exact to a 64th of a pixel.
class Length {
 public:
  // A value is clamped to about a million pixels. That cannot overflow, and it is still past every limit.
  constexpr Length(int pixels = 0) : units_((pixels < -kMost ? -kMost : pixels > kMost ? kMost : pixels) * 64) {}
  static constexpr Length From64ths(std::int32_t units) {
    Length length;
    length.units_ = units;
    return length;
  }

  constexpr std::int32_t in_64ths() const { return units_; }
  constexpr int pixels() const { return ((units_ >> 5) + 1) >> 1; }  // This rounds to the nearest pixel.

  friend constexpr bool operator==(Length a, Length b) { return a.units_ == b.units_; }
  friend constexpr bool operator!=(Length a, Length b) { return a.units_ != b.units_; }

 private:
  static constexpr int kMost = 1 << 20;
  std::int32_t units_;
};

// This says what a page's bytes mean. In a distance field, a glyph's edge has the value 127.5, and
// FontInfo::distance_range gives the scale of the values.
enum class PageKind : std::uint8_t {
  Coverage,  // A pixel is one byte of alpha.
  Rgba,      // A pixel is four bytes, which are not premultiplied.
  Sdf,       // A pixel is one byte: the distance to the glyph's edge.
  Msdf,      // A pixel is four bytes. The median of R, G and B is the distance.
  Mtsdf,     // This is like Msdf, and alpha also holds the true distance.
};

constexpr bool IsField(PageKind kind) { return kind >= PageKind::Sdf; }
constexpr PixelKind PixelKindOf(PageKind kind) {
  return kind == PageKind::Coverage || kind == PageKind::Sdf ? PixelKind::Coverage : PixelKind::Rgba;
}

// A Page is one image of a font's atlas. Copies of a page share its pixels.
struct Page : ImageView {
  // Takes over the image's pixels. If they are a distance field, give its kind in `field`.
  Page(Image image, std::optional<PageKind> field = {});
  // Uses pixels without copying them. `keeper` owns the pixels. It may be null if the pixels outlive every font that
  // has this page.
  Page(Size size, PageKind page_kind, PixelSpan bytes, std::shared_ptr<const void> keeper)
      : ImageView(size.width, size.height, PixelKindOf(page_kind), bytes), holds(page_kind), owner(std::move(keeper)) {}

  PageKind holds;
  std::shared_ptr<const void> owner;
};

// An Ink is one layer of a glyph: where its pixels are in the atlas, and where to draw them.
struct Ink {
  Rect rect;     // This is the layer's place in the page. Font::Make trims its transparent edges.
  Point offset;  // The rectangle is drawn this far right of the pen, and this far below the top of the line.
  std::uint16_t page = 0;
  InkKind kind = InkKind::Colored;  // Font::Make sets this to White, unless the page is RGBA.
};

// A glyph has no character of its own, so a ligature or a joined form is a glyph like any other.
struct Glyph {
  Length advance;
  Ink fill;
  // This layer has the outline, and any baked shadow or glow. It is drawn under the fills of all glyphs in the text. In
  // most fonts it is empty.
  Ink outline;
  // This is the outline with a hole where the fill covers it. Translucent text uses it, so that the outline does not
  // show through the fill. If it is empty, `outline` is used instead.
  Ink hollow{};
};

// Returns the alpha of a pixel of Glyph::hollow, from the alphas of the outline and the fill. The result is exact for
// text of 70% opacity, and close enough for any other.
constexpr std::uint8_t HollowAlpha(int outline, int fill) {
  return static_cast<std::uint8_t>(outline * 10 * (255 - fill) / (2550 - 7 * fill));
}

struct Character {
  char32_t code_point = 0;
  GlyphId glyph = 0;  // Several characters may share one glyph.
};

// Returns a glyph's advance in fixed-pitch text, where a cell is `pitch` wide. A combining mark takes no cell. A glyph
// that is more than 25% wider than a cell, such as a full-width character, takes several cells.
constexpr int FixedPitchAdvance(int advance, int pitch) {
  if (advance == 0) return 0;
  return 4 * advance <= 5 * pitch ? pitch : (4 * advance + 3 * pitch - 1) / (4 * pitch) * pitch;
}

struct KerningPair {
  GlyphId left = 0, right = 0;
  Length amount;  // This is added to the advance of `left` when `right` follows it.
};

// These are the data that a shaper needs from one source font.
struct ShapingTables {
  std::vector<std::uint8_t> opentype;  // This is the font file without its outlines.
  std::vector<GlyphId> glyphs;         // For each glyph of that file, this has the baked glyph's id, or kNoGlyph.
  std::vector<std::int16_t> axes;      // These are a variable font's normalized coordinates, in 16384ths.
  Length em_width, em_height;          // The glyphs were baked at this em size.
  Length added_advance;    // An outline, bold or letter spacing adds this to each advance, except where letters join.
  std::string language;    // This is a BCP 47 tag, or it is empty.
  std::string features;    // These are in HarfBuzz's syntax, separated by commas.
  std::int32_t slant = 0;  // The bake slanted the glyphs this far to the right, in 65536ths of their height.
};

enum class CellAlign : std::uint8_t {
  Center,  // The pen is at floor((cell width - advance) / 2).
  Left,    // The pen is at the cell's left edge.
};

// This describes a grid font. Its one page is a grid of equal cells, with one cell for each byte value.
struct GridShape {
  Size cell;
  CellAlign align = CellAlign::Center;
};

// Returns the distance from a cell's left edge to the pen. It is negative if a centred glyph's advance is wider than
// the cell.
constexpr int PenInCell(const GridShape& shape, int advance) {
  const int spare = shape.cell.width - advance;
  return shape.align == CellAlign::Left ? 0 : (spare - (spare & 1)) / 2;
}

// This says which colour of a Style applies to the glyphs' outline layers.
enum class OutlineKind : std::uint8_t {
  NoOutline,
  Plain,  // The outline is drawn in Style::outline_color.
  Baked,  // The outline has baked colours or greys. The text's colour applies to it as it does to the fill.
};

enum class FileFormat : std::uint8_t { InMemory, Grid, Bff, FntText, FntXml, FntBinary, FntJson, Fbf, FntAtlas };

// These are the facts that files record about a font, apart from its glyphs.
struct FontInfo {
  std::string face;
  int size = 0;  // This is the em size in pixels, or 0 if it is not known.
  CodePage code_page;
  std::optional<GridShape> grid;
  std::vector<std::string> files;  // The font was read from these files. The main file is first.
  FileFormat format = FileFormat::InMemory;
  bool bold = false, italic = false, smooth = true;
  // Padding is the blank border round each glyph in its page. Spacing is the gap between two such borders.
  int padding = 0, spacing = 0;
  OutlineKind outline_kind = OutlineKind::NoOutline;
  int outline = 0;  // The outline layer reaches this many pixels past the fill.
  // In a distance field, the values from 0 to 255 span this many pixels. In other fonts, this is 0.
  int distance_range = 0;
};

// FontParts holds everything that a Font is made of. Fill one in for Font::Make.
struct FontParts {
  FontInfo info;
  int line_height = 0;
  int baseline = 0;  // The baseline is this many pixels below the top of the line.
  std::vector<Page> pages;
  std::vector<Glyph> glyphs;
  std::vector<Character> characters;
  std::vector<KerningPair> kerning;
  GlyphId fallback = kNoGlyph;  // This is the font's own glyph for missing characters, if it has one.
  std::vector<ShapingTables> shaping{};
  // Text that has one of these characters can be drawn only with a shaper. The list is sorted.
  std::vector<char32_t> shaped_characters{};

  // Adds a glyph for one character.
  GlyphId Add(char32_t code_point, const Glyph& glyph);
};

// This says whether Font::Make trims the transparent edges of each Ink's rectangle. Keep is faster, and is for
// rectangles that were trimmed before. It reads only the top row of each, and trims it only if that row is blank.
enum class InkRects : std::uint8_t { Shrink, Keep };

struct FontTables;

// A Font is a cheap handle to data that never changes. Pass it and keep it by value. Threads can share it.
class Font {
 public:
  // Makes a font, after checking the parts against each other and against limits.hpp.
  // - Glyphs keep their ids.
  // - Characters and kerning pairs are sorted. If one is listed twice, the later entry wins.
  // - Kerning pairs that have no effect are dropped.
  // - A font without a space gets one. If all glyphs have the same advance, the space has it too. Otherwise the space
  //   is a third of the line height.
  static Result<Font> Make(FontParts parts, InkRects rects = InkRects::Shrink);

  // A Font has no move operations, so it is never empty.
  Font(const Font&) = default;
  Font& operator=(const Font&) = default;

  const FontParts& parts() const { return *parts_; }
  const FontInfo& info() const { return parts_->info; }
  int line_height() const { return parts_->line_height; }
  int baseline() const { return parts_->baseline; }
  const std::vector<Page>& pages() const { return parts_->pages; }
  const std::vector<Glyph>& glyphs() const { return parts_->glyphs; }
  const std::vector<Character>& characters() const { return parts_->characters; }  // These are sorted by code point.
  // These are sorted by `left`, then by `right`.
  const std::vector<KerningPair>& kerning() const { return parts_->kerning; }

  // These look up a character's glyph. If the font lacks the character, they return kNoGlyph and null.
  GlyphId IdOf(char32_t code_point) const;
  const Glyph* Find(char32_t code_point) const;

  // These return the kerning between two glyphs or two characters. It is 0 if the font has no such pair.
  Length GlyphKerning(GlyphId left, GlyphId right) const;
  int Kerning(char32_t left, char32_t right) const { return GlyphKerning(IdOf(left), IdOf(right)).pixels(); }

  // Returns the glyph that is drawn for a missing character. That is FontParts::fallback if the font has one, or else
  // `?`, or else the space.
  const Glyph& fallback() const;
  // Returns the widest ASCII advance. Fixed-pitch text uses it as the width of a cell.
  int pitch() const;
  bool has_outline() const;

  // These give access to all layers of all glyphs by InkIndex. A target needs nothing else from a glyph.
  InkIndex ink_count() const;
  const Ink& ink(InkIndex index) const {
    const std::vector<Glyph>& all = glyphs();
    if (index < all.size()) return all[index].fill;
    if (index < 2 * all.size()) return all[index - all.size()].outline;
    const Glyph& glyph = all[index - 2 * all.size()];
    return glyph.hollow.rect.empty() ? glyph.outline : glyph.hollow;
  }

  // Returns the look-up tables that the runtime uses to lay out text.
  const FontTables& tables() const { return *tables_; }

 private:
  friend class FontIdentity;
  Font(std::shared_ptr<const FontParts> parts, const FontTables* tables) : parts_(std::move(parts)), tables_(tables) {}

  std::shared_ptr<const FontParts> parts_;
  const FontTables* tables_;  // This points into the allocation that parts_ owns.
};

// Returns a new font with the characters of `font` and of its fallbacks. A character that `font` lacks comes from the
// first fallback that has it. The new font has the line height and the baseline of `font`. No pixels are copied.
Result<Font> WithFallbacks(const Font& font, const std::vector<Font>& fallbacks);

// A FontIdentity recognizes a font and its copies, without keeping the font's pixels alive. It never matches a font
// that is loaded later.
class FontIdentity {
 public:
  explicit FontIdentity(const Font& font) : owner_(font.parts_), address_(font.parts_.get()) {}

  bool Is(const Font& font) const { return address_ == font.parts_.get(); }
  bool expired() const { return owner_.expired(); }

 private:
  std::weak_ptr<const FontParts> owner_;  // This keeps the allocation, so that no other font can get the same address.
  const FontParts* address_;
};

}  // namespace fontbake
