#include "reference.hpp"

#include <algorithm>
#include <cmath>

#include "tests/support/system_fonts.hpp"

#include FT_OUTLINE_H

namespace fontbake::test {

void CenterInAdvance(FT_GlyphSlot slot) {
  const FT_Pos whole = (slot->advance.x + 32) / 64;
  FT_Outline_Translate(&slot->outline, std::lround(static_cast<double>(whole * 65536 - slot->linearHoriAdvance) / 2048),
                       0);
}

Reference::Reference(const std::string& path, FT_Int32 flags, int face_index) : flags_(flags) {
  REQUIRE(FT_Init_FreeType(&library_) == 0);
  REQUIRE(FT_New_Face(library_, path.c_str(), face_index, &face_) == 0);
}

void Reference::UseBytes(FT_Encoding encoding, int first) {
  first_code_ = first;
  REQUIRE((encoding == FT_ENCODING_NONE ? FT_Set_Charmap(face_, face_->charmaps[0])
                                        : FT_Select_Charmap(face_, encoding)) == 0);
}

ReferenceGlyph Reference::Glyph(int byte, int size, CodePage code_page) {
  const FT_UInt index = FT_Get_Char_Index(face_, first_code_ < 0 ? code_page.ToUnicode(byte) : first_code_ + byte);
  if (index == 0 || !(code_page.IsPrintable(byte) || (first_code_ > 0 && byte >= 0x80))) return {};
  if (size != size_) REQUIRE(FT_Set_Pixel_Sizes(face_, 0, size_ = size) == 0);
  REQUIRE(FT_Load_Glyph(face_, index, flags_) == 0);
  FT_GlyphSlotRec& slot = *face_->glyph;
  ReferenceGlyph glyph{true, static_cast<int>((slot.advance.x + 32) >> 6), {}};
  const bool keeps_stems =
      (flags_ & ~FT_LOAD_NO_BITMAP) == FT_LOAD_NO_HINTING || FT_LOAD_TARGET_MODE(flags_) == FT_RENDER_MODE_LIGHT;
  if (keeps_stems && slot.format == FT_GLYPH_FORMAT_OUTLINE) {
    const double designed = static_cast<double>(slot.linearHoriAdvance) / 65536;
    if (byte != ' ' && byte != 0xA0) {
      CenterInAdvance(&slot);
    } else if (designed < 0.4 * size && glyph.advance < 0.95 * designed) {
      ++glyph.advance;
    }
  }
  REQUIRE(FT_Render_Glyph(&slot, FT_LOAD_TARGET_MODE(flags_)) == 0);
  for (int y = 0; y < static_cast<int>(slot.bitmap.rows); ++y) {
    const unsigned char* row = slot.bitmap.buffer + y * slot.bitmap.pitch;
    for (int x = 0; x < static_cast<int>(slot.bitmap.width); ++x) {
      const int value = slot.bitmap.pixel_mode == FT_PIXEL_MODE_MONO ? (row[x / 8] >> (7 - x % 8) & 1) * 255 : row[x];
      if (value != 0) glyph.ink.push_back({slot.bitmap_left + x, y - slot.bitmap_top, value});
    }
  }
  return glyph;
}

FT_GlyphSlot Reference::Load(char32_t c, int size) {
  if (size != size_) REQUIRE(FT_Set_Pixel_Sizes(face_, 0, size_ = size) == 0);
  REQUIRE(FT_Load_Char(face_, c, flags_) == 0);
  return face_->glyph;
}

bool Reference::Fits(int size, Size cell) {
  int top = 9999, bottom = -9999;
  for (int byte = 0; byte < 256; ++byte) {
    if (byte == 0xAD) continue;
    const ReferenceGlyph glyph = Glyph(byte, size);
    for (const InkPixel& pixel : glyph.ink) {
      const int x = ((cell.width - glyph.advance) >> 1) + pixel.x;
      top = std::min(top, pixel.y);
      bottom = std::max(bottom, pixel.y);
      if (x < 0 || x >= cell.width || bottom - top >= cell.height) return false;
    }
  }
  return true;
}

void Reference::CheckCells(const Font& font) {
  const Page& page = font.pages().at(0);
  const Size cell{page.width / 16, page.height / 16};
  const CodePage code_page = font.info().code_page;
  Image expected = Image::Blank(page.width, page.height);
  int outside = 0;
  for (int byte = 0; byte < 256; ++byte) {
    CAPTURE(byte);
    const ReferenceGlyph glyph = Glyph(byte, font.info().size, code_page);
    const fontbake::Glyph* baked = font.Find(code_page.ToUnicode(byte));
    if (byte != ' ') CHECK((baked != nullptr) == glyph.present);
    if (baked != nullptr && glyph.present) CHECK(baked->advance == glyph.advance);
    for (const InkPixel& pixel : glyph.ink) {
      const int x = ((cell.width - glyph.advance) >> 1) + pixel.x, y = font.baseline() + pixel.y;
      if (x < 0 || x >= cell.width || y < 0 || y >= cell.height) {
        ++outside;
      } else {
        *expected.at(byte % 16 * cell.width + x, byte / 16 * cell.height + y) = pixel.value;
      }
    }
  }
  CHECK(outside == 0);
  CHECK(SamePixels(page, expected));
  CHECK(font.line_height() == cell.height);
}

tool::BakeOptions OptionsFor(const std::string& path, std::optional<int> size, std::optional<Size> cell) {
  tool::BakeOptions options;
  options.font = path;
  options.size = size;
  options.grid.cell = cell;
  return options;
}

Baked Bake(const tool::BakeOptions& options) {
  tool::Report report;
  Baked baked{tool::BakeGrid(options, report), "", ""};
  for (const std::string& line : report.notes) baked.notes.append(line).append("\n");
  for (const std::string& line : report.warnings) baked.warnings.append(line).append("\n");
  return baked;
}

std::string ErrorOf(const tool::BakeOptions& options) {
  try {
    Bake(options);
  } catch (const tool::UsageError& error) {
    return std::string("usage: ").append(error.what());
  } catch (const tool::Failure& error) {
    return std::string("failure: ").append(error.what());
  }
  return "no error";
}

std::string VariableInter() { return SystemFont("fonts-inter-variable", "fonts/truetype/inter-vf/Inter.var.ttf"); }

tool::BakeOptions Asking(const std::string& path, const std::string& chars, int size) {
  tool::BakeOptions options = OptionsFor(path, size);
  if (!chars.empty()) options.chars = {chars};
  return options;
}

tool::GlyphSet Glyphs(const tool::BakeOptions& options) {
  tool::Report report;
  return tool::BakeGlyphs(options, report);
}

std::string RefusalOf(const tool::BakeOptions& options) {
  try {
    Glyphs(options);
  } catch (const tool::Failure& failure) {
    return failure.what();
  }
  return "no error";
}

Pairs PairsOf(const tool::GlyphSet& set) {
  std::vector<char32_t> characters(set.glyphs.size());
  for (const auto& [code_point, id] : set.characters) characters[id] = code_point;
  Pairs pairs;
  for (const auto& [left, right, amount] : set.kerning) pairs[{characters[left], characters[right]}] = amount.pixels();
  return pairs;
}

const tool::LooseGlyph& GlyphOf(const tool::GlyphSet& set, char32_t c) {
  const tool::LooseGlyph* found = set.Find(c);
  REQUIRE(found != nullptr);
  return *found;
}

int CountGrey(const Font& font) {
  return static_cast<int>(std::ranges::count_if(font.pages()[0].pixels, [](int v) { return v != 0 && v != 255; }));
}

}  // namespace fontbake::test
