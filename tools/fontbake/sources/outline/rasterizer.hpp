// A rasterizer renders the glyphs of one face, at one size at a time.
#pragma once

#include <string>
#include <vector>

#include "arrange/glyph_set.hpp"
#include "sources/outline/charmap.hpp"
#include "sources/outline/font_file.hpp"
#include "sources/outline/pixel_font.hpp"
#include "sources/outline/raster_options.hpp"

namespace fontbake::tool {

enum class FaceKind : std::uint8_t {
  Outlines,      // The face has every size.
  Strikes,       // The face has only the sizes of its bitmaps.
  ColorStrikes,  // The face has every size, because its bitmaps are scaled.
};

// Each thread needs a rasterizer of its own.
class Rasterizer {
 public:
  // `code_page` gives meaning to the bytes of a face whose encoding has none; see Charmap.
  Rasterizer(const std::string& path, const RasterOptions& options, CodePage code_page);

  // Opens the same face for another thread. Several threads may call this at once.
  std::unique_ptr<Rasterizer> Reopen() const { return std::make_unique<Rasterizer>(path(), options_, code_page_); }

  // Throws UsageError for options that cannot apply to this face.
  void CheckOptions() const;

  const std::string& path() const { return file_.path(); }
  FT_Face face() const { return face_.get(); }
  std::string name() const;
  FontInfo Describe() const;  // Only the name, the size and the style are filled in.
  FaceKind kind() const { return kind_; }
  const Charmap& charmap() const { return charmap_; }
  // The sizes ascend. An outline font lists its strikes too, even if they are not in use.
  std::vector<int> StrikeSizes() const;

  bool HasSize(int size) const;
  // Throws, listing the strikes, if the face does not have this size.
  void SetSize(int size);
  int line_height() const;
  int ascent() const;
  Length em() const;  // The em differs from the size if a pixel font is drawn at a fraction.
  // Returns the pixels by which bold widens a glyph that is made from its outline, before the scale.
  int BoldGrowth(int scale = 1) const;

  // A glyph with colours of its own comes as RGBA, and is neither stroked nor made bold or italic.
  LooseGlyph Render(SourceGlyph glyph, const GlyphStyle& style = {});
  // Returns whether glyphs without colours can be stroked and made bold or italic at this size.
  bool Shapes() const;

  // Only a pixel font that comes as outlines has a grid.
  const std::optional<PixelGrid>& pixel_grid() const { return pixel_grid_; }
  bool IsCrispSize(int size) const { return pixel_grid_ && pixel_grid_->ExactSize(size); }
  // Returns whether the glyphs are a crisp pixel font's, or come from bitmaps that are not scaled.
  bool IsPixelArtAt(int size) const;

 private:
  struct Strike {
    int size, face_index, index;
  };

  void FindStrikes();
  void ScaleOutlines(int size, int times);
  void SelectStrike(int size);
  FT_GlyphSlot Load(SourceGlyph glyph, FT_Int32 flags);
  int LoadFinely(SourceGlyph glyph);
  GlyphImage RenderSlot(FT_Render_Mode mode) const;
  LooseGlyph RenderPixels(SourceGlyph glyph, FT_Int32 flags, const GlyphStyle& style = {});
  LooseGlyph RenderOutline(SourceGlyph glyph, const GlyphStyle& style);
  FT_Int32 OutlineFlags() const;
  Length RoundAdvance(const GlyphStyle& style);
  int ToPixels(FT_Pos length) const;

  RasterOptions options_;
  CodePage code_page_;
  FontFile file_;
  FaceHandle face_;
  Charmap charmap_;
  FaceKind kind_;
  std::vector<Strike> strikes_;  // These are sorted by size.
  std::optional<PixelGrid> pixel_grid_;
  int size_ = 0;
  int native_size_ = 0;  // FreeType renders at this size, which differs from size_ if a colour strike is scaled.
};

}  // namespace fontbake::tool
