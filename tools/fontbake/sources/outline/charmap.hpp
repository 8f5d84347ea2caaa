// A charmap leads from Unicode to a face's glyphs, whichever encoding the face has.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include <fontbake/code_page.hpp>

struct FT_FaceRec_;

namespace fontbake::tool {

// A SourceGlyph is a glyph's number in its source face. Number 0 is .notdef, which means "missing" and is never baked.
enum class SourceGlyph : std::uint32_t { Missing = 0 };

enum class CharmapKind : std::uint8_t {
  Unicode,
  CodePage,  // The bytes belong to a code page that fontbake knows.
  Symbol,    // The bytes stand for pictures, and not for characters.
  Foreign,   // fontbake has no table for this standard encoding, so only its ASCII has a meaning.
  Unknown,   // The font does not name its encoding, or has one of its own.
};

class Charmap {
 public:
  // Selects the face's best charmap. The bytes of a Symbol or Unknown charmap are read in the `assumed` code page, so
  // that each glyph keeps its byte in a grid of that code page. The face must outlive the Charmap.
  Charmap(FT_FaceRec_* face, CodePage assumed);

  CharmapKind kind() const { return kind_; }
  const std::string& name() const { return name_; }  // The name is like "Unicode", "symbol" or "KOI8-R".
  CodePage code_page() const { return code_page_; }  // This has no meaning if the kind is Unicode.

  SourceGlyph Find(char32_t code_point) const;
  std::vector<char32_t> Characters() const;  // The result is sorted.

 private:
  FT_FaceRec_* face_;
  CharmapKind kind_ = CharmapKind::Unicode;
  std::string name_ = "Unicode";
  CodePage code_page_;
  std::bitset<256> fillers_;  // These bytes have only a copy of .notdef, or stand for no known character.
};

}  // namespace fontbake::tool
