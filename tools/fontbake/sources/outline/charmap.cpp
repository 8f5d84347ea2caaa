#include "sources/outline/charmap.hpp"

#include <algorithm>
#include <optional>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_WINFONTS_H

#include <fontbake/utf8.hpp>

#include "base/strings.hpp"
#include "sources/outline/coverage.hpp"

namespace fontbake::tool {
namespace {

constexpr const char* kSymbol = "symbol";
constexpr const char* kOem = "OEM";       // The file does not say which DOS code page it uses.
constexpr FT_ULong kSymbolArea = 0xF000;  // TrueType symbol fonts keep their bytes from here on.

std::string WindowsCharsetName(int charset) {
  switch (charset) {
    case FT_WinFNT_ID_DEFAULT:
    case FT_WinFNT_ID_CP1252: return "cp1252";
    case FT_WinFNT_ID_CP1250: return "cp1250";
    case FT_WinFNT_ID_CP1251: return "cp1251";
    case FT_WinFNT_ID_CP1253: return "cp1253";
    case FT_WinFNT_ID_CP1254: return "cp1254";
    case FT_WinFNT_ID_CP1257: return "cp1257";
    case FT_WinFNT_ID_SYMBOL: return kSymbol;
    case FT_WinFNT_ID_OEM: return kOem;
    default: return Concat("Windows charset ", charset);
  }
}

// Selects a charmap of a face that has none for Unicode, and names its encoding.
std::string SelectNativeCharmap(FT_Face face) {
  if (FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL) == 0) return kSymbol;
  if (face->num_charmaps == 0 || FT_Set_Charmap(face, face->charmaps[0]) != 0) return "none";
  if (FT_WinFNT_HeaderRec header; FT_Get_WinFNT_Header(face, &header) == 0) return WindowsCharsetName(header.charset);

  const char *encoding = nullptr, *registry = nullptr;
  if (FT_Get_BDF_Charset_ID(face, &encoding, &registry) == 0 && encoding != nullptr && registry != nullptr) {
    if (FoldName(encoding) == "fontspecific" || FoldName(registry) == "fontspecific") return kSymbol;
    // "microsoft-cp1251" is known by its last part, but "KOI8-R" needs both.
    return CodePage::Find(encoding) ? encoding : Concat(registry, "-", encoding);
  }
  return face->charmap->encoding == FT_ENCODING_APPLE_ROMAN ? "Mac Roman" : "unnamed";
}

std::vector<std::uint8_t> PixelsOf(FT_Face face, FT_UInt glyph) {
  if (FT_Load_Glyph(face, glyph, FT_LOAD_DEFAULT) != 0) return {};
  return ToCoverage(face->glyph->bitmap).value_or(Image{}).pixels;
}

// A FON file has a glyph for each byte, and fills its gaps with copies of its .notdef.
std::bitset<256> FindFillers(FT_Face face) {
  std::bitset<256> fillers;
  if (FT_WinFNT_HeaderRec header; FT_Get_WinFNT_Header(face, &header) != 0) return fillers;
  // FreeType cannot load a glyph of no width, so such a byte counts as a gap.
  for (int byte = 0; byte < 256; ++byte) fillers[byte] = PixelsOf(face, FT_Get_Char_Index(face, byte)).empty();
  const std::vector<std::uint8_t> notdef = PixelsOf(face, 0);
  if (std::ranges::count(notdef, 255) == 0) return fillers;
  // ASCII is left out, because .notdef may itself be a copy of the full stop or the question mark.
  for (int byte = 0x80; byte < 256; ++byte) {
    if (PixelsOf(face, FT_Get_Char_Index(face, byte)) == notdef) fillers.set(byte);
  }
  return fillers;
}

bool IsStandardEncoding(const std::string& name) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"iso", "windows", "microsoft", "koi", "jis", "gb", "ks", "big5", "tis"},
      [folded = FoldName(name)](std::string_view prefix) { return folded.starts_with(prefix); });
}

}  // namespace

Charmap::Charmap(FT_Face face, CodePage assumed) : face_(face) {
  if (FT_Select_Charmap(face, FT_ENCODING_UNICODE) == 0) return;
  name_ = SelectNativeCharmap(face);
  fillers_ = FindFillers(face);
  constexpr int kLastDosCodePage = 869;
  const std::optional<CodePage> native = name_ != kOem                          ? CodePage::Find(name_)
                                         : assumed.number() <= kLastDosCodePage ? assumed
                                                                                : CodePage::Find("cp437");
  kind_ = native ? CharmapKind::CodePage : name_ == kSymbol ? CharmapKind::Symbol : CharmapKind::Unknown;
  code_page_ = native.value_or(assumed);
  if (kind_ != CharmapKind::Unknown || !IsStandardEncoding(name_)) return;
  kind_ = CharmapKind::Foreign;
  for (int byte = 0x80; byte < 256; ++byte) fillers_.set(byte);
}

SourceGlyph Charmap::Find(char32_t code_point) const {
  if (kind_ == CharmapKind::Unicode) return SourceGlyph{FT_Get_Char_Index(face_, code_point)};
  const std::optional<std::uint8_t> byte = code_page_.FromUnicode(code_point);
  if (!byte || fillers_[*byte]) return SourceGlyph::Missing;
  const FT_UInt symbol = kind_ == CharmapKind::Symbol ? FT_Get_Char_Index(face_, kSymbolArea + *byte) : 0;
  return SourceGlyph{symbol != 0 ? symbol : FT_Get_Char_Index(face_, *byte)};
}

std::vector<char32_t> Charmap::Characters() const {
  std::vector<char32_t> characters;
  if (kind_ == CharmapKind::Unicode) {
    FT_UInt glyph = 0;
    for (FT_ULong c = FT_Get_First_Char(face_, &glyph); glyph != 0 && c <= kMaxCodePoint;
         c = FT_Get_Next_Char(face_, c, &glyph)) {
      characters.push_back(static_cast<char32_t>(c));
    }
    return characters;
  }
  for (int byte = 0; byte < 256; ++byte) {
    const char32_t c = code_page_.ToUnicode(byte);
    if (Find(c) != SourceGlyph::Missing) characters.push_back(c);
  }
  std::ranges::sort(characters);
  return characters;
}

}  // namespace fontbake::tool
