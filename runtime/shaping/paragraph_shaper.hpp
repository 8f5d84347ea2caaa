// A ParagraphShaper turns a paragraph's bytes into clusters. It resolves bidi, splits the text into runs of one face,
// script and direction, and shapes each run with HarfBuzz.
#pragma once

#include <string>

#include <fontbake/text_shaper.hpp>

#include "../text/font_runs.hpp"
#include "../text/typesetter.hpp"
#include "../unicode/bidi.hpp"
#include "font_faces.hpp"

namespace fontbake::shaping {

class ParagraphShaper {
 public:
  ParagraphShaper();

  // The result lasts until the next call.
  ShapedParagraph Shape(OpenFonts& open, const FontRuns& fonts, std::string_view paragraph, const Style& style);

 private:
  // There is a Letter for each code point, including marks and spaces.
  struct Letter {
    std::uint32_t offset;
    hb_script_t script;
    FaceIndex face;
    Traits::Kind kind;
    BidiLevel level;
    bool starts_cluster;
    bool joins;  // No space may be added after a letter that joins.
  };

  // A Piece is a glyph as its run places it, in 64ths of a pixel. Pieces are in the order of the text.
  struct Piece {
    std::uint32_t letter;
    GlyphId glyph;
    std::int32_t advance, x, y;
  };

  // A Range is the letters from `begin` up to, but not including, `end`.
  struct Range {
    std::size_t begin, end;
  };

  void Decode(const Characters& text);
  void ResolveLevels(OpenFonts& open, const FontRuns& fonts, std::string_view paragraph, Direction direction);

  // In these steps, `span` must be whole grapheme clusters in one font.
  void DropUnbakedSkinTones(const Font& font, FontFaces& faces, Range span);
  void ChooseFaces(const Font& font, FontFaces& faces, Range span);
  void AttachNeutrals(const Font& font, FontFaces& faces, Range span);
  void ShapeRuns(const Typesetter& typesetter, const FontFaces& faces, Range span);
  void MakeClusters(const Typesetter& typesetter, const FontFaces& faces, Range span);

  bool HasAllGlyphs(const Face& face, std::u32string_view emoji);
  void ShapeRun(const Typesetter& typesetter, const Face& face, Range run, hb_script_t script);
  void MapRun(const Typesetter& typesetter, Range run);

  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_;
  BidiResolver bidi_;
  std::u32string characters_;
  std::vector<Letter> letters_;
  std::vector<Piece> pieces_;
  std::vector<ShapedCluster> clusters_;
  std::vector<ShapedGlyph> glyphs_;
};

}  // namespace fontbake::shaping
