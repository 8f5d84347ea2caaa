// From Unicode to a face's glyphs, whichever encoding the face has.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include <fontbake/code_page.hpp>

struct FT_FaceRec_;

namespace fontbake::tool {

// A glyph's number in its source face. 0 is .notdef, which stands for "missing" and is never baked.
enum class SourceGlyph : std::uint32_t { Missing = 0 };

enum class CharmapKind : std::uint8_t {
  Unicode,
  CodePage,  // Bytes of a code page that we know.
  Symbol,    // Bytes that stand for pictures, not for characters.
  Foreign,   // A standard encoding that we have no table for, so that only its ASCII has a meaning.
  Unknown,   // Bytes of an encoding that the font does not name, or that is its own.
};

class Charmap {
 public:
  // Selects the face's best charmap. The bytes of a Symbol or Unknown one are taken to be those of `assumed`, so that
  // in a grid of that code page each glyph keeps its byte. The face must outlive this.
  Charmap(FT_FaceRec_* face, CodePage assumed);

  CharmapKind kind() const { return kind_; }
  const std::string& name() const { return name_; }  // "Unicode", "symbol", "KOI8-R".
  CodePage code_page() const { return code_page_; }  // Of its bytes, unless the kind is Unicode.

  SourceGlyph Find(char32_t code_point) const;
  std::vector<char32_t> Characters() const;  // Sorted.

 private:
  FT_FaceRec_* face_;
  CharmapKind kind_ = CharmapKind::Unicode;
  std::string name_ = "Unicode";
  CodePage code_page_;
  std::bitset<256> fillers_;  // Bytes whose glyph is only a copy of .notdef, or stands for no known character.
};

}  // namespace fontbake::tool
