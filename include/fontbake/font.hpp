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

using GlyphId = std::uint32_t;   // A position in Font::glyphs().
using InkIndex = std::uint32_t;  // A glyph's id, plus the glyph count once for its outline or twice for its hollow.
inline constexpr GlyphId kNoGlyph = 0xFFFFFFFF;

// An advance or a kerning amount, exact to a 64th of a pixel.
class Length {
 public:
  // Anything past a million pixels is far past every limit, and stays so.
  constexpr Length(int pixels = 0) : units_((pixels < -kMost ? -kMost : pixels > kMost ? kMost : pixels) * 64) {}
  static constexpr Length From64ths(std::int32_t units) {
    Length length;
    length.units_ = units;
    return length;
  }

  constexpr std::int32_t in_64ths() const { return units_; }
  constexpr int pixels() const { return ((units_ >> 5) + 1) >> 1; }  // The nearest whole number.

  friend constexpr bool operator==(Length a, Length b) { return a.units_ == b.units_; }
  friend constexpr bool operator!=(Length a, Length b) { return a.units_ != b.units_; }

 private:
  static constexpr int kMost = 1 << 20;
  std::int32_t units_;
};

// What a page's bytes mean. A distance field has the edge at 127.5, and FontInfo has its range.
enum class PageKind : std::uint8_t {
  Coverage,  // One byte a pixel.
  Rgba,      // Not premultiplied.
  Sdf,       // One byte a pixel: the distance to the edge.
  Msdf,      // Four bytes a pixel. The median of R, G and B is the distance.
  Mtsdf,     // As Msdf, with the true distance in alpha.
};

constexpr bool IsField(PageKind kind) { return kind >= PageKind::Sdf; }
constexpr PixelKind PixelKindOf(PageKind kind) {
  return kind == PageKind::Coverage || kind == PageKind::Sdf ? PixelKind::Coverage : PixelKind::Rgba;
}

// A texture of glyphs. Copies share its pixels.
struct Page : ImageView {
  // Takes the image's pixels, as coverage or RGBA unless `field` says otherwise.
  Page(Image image, std::optional<PageKind> field = {});
  // Uses pixels where they are. `keeper` owns them; it may be null if they outlive every font that has this page.
  Page(Size size, PageKind page_kind, PixelSpan bytes, std::shared_ptr<const void> keeper)
      : ImageView(size.width, size.height, PixelKindOf(page_kind), bytes), holds(page_kind), owner(std::move(keeper)) {}

  PageKind holds;
  std::shared_ptr<const void> owner;
};

// One layer of a glyph.
struct Ink {
  Rect rect;     // In the page. Font::Make shrinks it to the pixels that are not transparent.
  Point offset;  // Of the rectangle's top left, from the pen and the line's top.
  std::uint16_t page = 0;
  InkKind kind = InkKind::Colored;  // On any page but an RGBA one, Font::Make sets this to White.
};

// A glyph has no character of its own, so a ligature or a joined form is a glyph like any other.
struct Glyph {
  Length advance;
  Ink fill;
  Ink outline;   // With any shadow or glow. It is drawn under every fill of the text, and is empty in most fonts.
  Ink hollow{};  // The outline without what the fill covers, for translucent text. If it is empty, the outline serves.
};

// The alpha of a hollow's pixel. It would be exact for text of 70% opacity, and is near enough for any other.
constexpr std::uint8_t HollowAlpha(int outline, int fill) {
  return static_cast<std::uint8_t>(outline * 10 * (255 - fill) / (2550 - 7 * fill));
}

struct Character {
  char32_t code_point = 0;
  GlyphId glyph = 0;  // Several characters may share one.
};

// What a glyph takes at a fixed pitch: no cell for a combining mark, and more than one where it would overhang its cell
// by over a quarter, as a full-width character does.
constexpr int FixedPitchAdvance(int advance, int pitch) {
  if (advance == 0) return 0;
  return 4 * advance <= 5 * pitch ? pitch : (4 * advance + 3 * pitch - 1) / (4 * pitch) * pitch;
}

struct KerningPair {
  GlyphId left = 0, right = 0;
  Length amount;  // Added to the pen between the two.
};

// What a shaper needs of one source font.
struct ShapingTables {
  std::vector<std::uint8_t> opentype;  // A font file with no outlines.
  std::vector<GlyphId> glyphs;         // Ours for each of that file's glyphs, or kNoGlyph.
  std::vector<std::int16_t> axes;      // A variable font's normalized coordinates, in 16384ths.
  Length em_width, em_height;          // The size that the glyphs were drawn at.
  Length added_advance;                // For an outline, bold or letter spacing, where letters do not join.
  std::string language;                // BCP 47, or empty.
  std::string features;                // As HarfBuzz spells them, with commas between.
  std::int32_t slant = 0;              // How far the bake leaned the glyphs to the right, in 65536ths of their height.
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

// Which of a Style's colours acts on the glyphs' outline layers.
enum class OutlineKind : std::uint8_t {
  NoOutline,
  Plain,  // Style::outline_color.
  Baked,  // The text's colour, as on the fill. The layer has its own colours, or greys.
};

enum class FileFormat : std::uint8_t { InMemory, Grid, Bff, FntText, FntXml, FntBinary, FntJson, Fbf, FntAtlas };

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
  int distance_range = 0;  // The pixels that 0 to 255 spans on a page that is a distance field. Otherwise 0.
};

// Everything that a Font is made of.
struct FontParts {
  FontInfo info;
  int line_height = 0;
  int baseline = 0;  // Rows from the line's top to the baseline.
  std::vector<Page> pages;
  std::vector<Glyph> glyphs;
  std::vector<Character> characters;
  std::vector<KerningPair> kerning;
  GlyphId fallback = kNoGlyph;  // The font's own glyph for missing characters, if it has one.
  std::vector<ShapingTables> shaping{};
  std::vector<char32_t> shaped_characters{};  // Text with one of these can be drawn only with a shaper. Sorted.

  // Adds a glyph for one character.
  GlyphId Add(char32_t code_point, const Glyph& glyph);
};

// What Font::Make does with each ink's rectangle. Keep is for inks that were shrunk before: it reads only their top
// rows, and shrinks an ink only if that row is blank.
enum class InkRects : std::uint8_t { Shrink, Keep };

struct FontTables;

// A cheap handle to immutable data: pass and keep it by value, and share it between threads.
class Font {
 public:
  // Checks the parts against each other and against limits.hpp. Glyphs keep their ids. Characters and kerning get
  // sorted; of two with one key the later wins; pairs that do nothing are dropped. A font without a space gets one: its
  // pitch if all advances are equal, else a third of its line height.
  static Result<Font> Make(FontParts parts, InkRects rects = InkRects::Shrink);

  // Copies only: a Font is never empty.
  Font(const Font&) = default;
  Font& operator=(const Font&) = default;

  const FontParts& parts() const { return *parts_; }
  const FontInfo& info() const { return parts_->info; }
  int line_height() const { return parts_->line_height; }
  int baseline() const { return parts_->baseline; }
  const std::vector<Page>& pages() const { return parts_->pages; }
  const std::vector<Glyph>& glyphs() const { return parts_->glyphs; }
  const std::vector<Character>& characters() const { return parts_->characters; }  // By code point.
  const std::vector<KerningPair>& kerning() const { return parts_->kerning; }      // By left, then right.

  // These give kNoGlyph and null if the font lacks the character.
  GlyphId IdOf(char32_t code_point) const;
  const Glyph* Find(char32_t code_point) const;

  Length GlyphKerning(GlyphId left, GlyphId right) const;
  int Kerning(char32_t left, char32_t right) const { return GlyphKerning(IdOf(left), IdOf(right)).pixels(); }

  // The glyph for a missing character: the font's own, or `?`, or the space.
  const Glyph& fallback() const;
  // The widest ASCII advance, which fixed-pitch text gives to each character.
  int pitch() const;
  bool has_outline() const;

  // All layers under one index, which is all that a target needs to know of a glyph.
  InkIndex ink_count() const;
  const Ink& ink(InkIndex index) const {
    const std::vector<Glyph>& all = glyphs();
    if (index < all.size()) return all[index].fill;
    if (index < 2 * all.size()) return all[index - all.size()].outline;
    const Glyph& glyph = all[index - 2 * all.size()];
    return glyph.hollow.rect.empty() ? glyph.outline : glyph.hollow;
  }

  // Layout's look-up tables.
  const FontTables& tables() const { return *tables_; }

 private:
  friend class FontIdentity;
  Font(std::shared_ptr<const FontParts> parts, const FontTables* tables) : parts_(std::move(parts)), tables_(tables) {}

  std::shared_ptr<const FontParts> parts_;
  const FontTables* tables_;  // In the allocation that parts_ owns.
};

// A font that takes each character that `font` lacks from the first of `fallbacks` that has it. It has the line height
// and the baseline of `font`, and shares the pixels of them all.
Result<Font> WithFallbacks(const Font& font, const std::vector<Font>& fallbacks);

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
