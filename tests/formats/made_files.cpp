#include "made_files.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace fontbake::test {

void Put(Bytes& bytes, std::size_t at, std::uint32_t value, int count) {
  bytes.resize(std::max(bytes.size(), at + count));
  for (int i = 0; i < count; ++i) bytes[at + i] = static_cast<std::uint8_t>(value >> 8 * i);
}

Bytes MakeBmp(const BmpParts& parts) {
  Bytes file(14 + parts.header_bytes);
  const bool core = parts.header_bytes == 12;
  Put(file, 0, 0x4D42, 2);
  Put(file, 14, parts.header_bytes);
  Put(file, 18, parts.width, core ? 2 : 4);
  Put(file, core ? 20 : 22, parts.height, core ? 2 : 4);
  Put(file, core ? 22 : 26, 1 | parts.bits << 16);
  if (parts.compression != 0) Put(file, 30, parts.compression);
  const std::size_t table_at = parts.bits > 8 ? 54 : file.size();
  const int step = core ? 3 : 4;
  for (std::size_t i = 0; i < parts.table.size(); ++i) Put(file, table_at + i * step, parts.table[i], step);
  Put(file, 10, file.size());
  file.insert(file.end(), parts.data.begin(), parts.data.end());
  Put(file, 2, file.size());
  return file;
}

void Sheet::Draw(int byte, Rect box, int advance, std::uint8_t value) {
  for (int y = box.y; y < box.bottom(); ++y)
    std::fill_n(coverage.at(byte % 16 * 8 + box.x, byte / 16 * 10 + y), box.width, value);
  widths[byte] = advance;
}

Bytes Sheet::Bmp(const std::function<Color(int)>& paint) const {
  BmpParts parts{coverage.width, -coverage.height, 32, Bytes(4 * coverage.pixels.size()), {}};
  for (std::size_t i = 0; i < coverage.pixels.size(); ++i) Put(parts.data, 4 * i, paint(coverage.pixels[i]).argb());
  return MakeBmp(parts);
}

Result<Font> Sheet::Load(const std::string& ini, const LoadOptions& options) const {
  const Bytes bmp = Bmp();
  std::vector<MemoryFile> files{{"f.bmp", bmp.data(), bmp.size()}};
  if (!widths.empty()) files.push_back({"f.dat", widths.data(), widths.size()});
  if (!ini.empty()) files.push_back({"f.ini", ini.data(), ini.size()});
  return LoadClassicPairFromMemory(files.data(), files.size(), options);
}

Sheet SmallSheet(CellAlign align) {
  const bool left = align == CellAlign::Left;
  Sheet sheet;
  sheet.widths[' '] = 3;
  sheet.Draw('H', {left ? 0 : 1, 2, 5, 6}, 6);
  sheet.Draw('i', {left ? 1 : 3, 3, 1, 5}, 3);
  sheet.Draw('j', {left ? 0 : 3, 3, 2, 7}, 2, 85);
  return sheet;
}

Font Reload(const std::vector<OutputFile>& files) {
  std::vector<MemoryFile> memory;
  memory.reserve(files.size());
  for (const OutputFile& file : files) memory.push_back({file.name.c_str(), file.bytes.data(), file.bytes.size()});
  return Require(LoadFontFromMemory(memory.data(), memory.size()));
}

std::string Describe(const Font& font) {
  std::string text = font.info().code_page.name();
  const auto add = [&text](int value) { text += ' ' + std::to_string(value); };
  add(font.line_height());
  add(font.baseline());
  std::vector<Character> characters = font.characters();
  if (font.parts().fallback != kNoGlyph) characters.push_back({0, font.parts().fallback});
  for (const auto& [code_point, id] : characters) {
    const Glyph& glyph = font.glyphs()[id];
    const Ink& ink = glyph.fill;
    text += '\n';
    for (const int value :
         {static_cast<int>(code_point), glyph.advance.pixels(), ink.offset.x, ink.offset.y, ink.rect.width})
      add(value);
    for (int i = 0; i < ink.rect.width * ink.rect.height; ++i) {
      const Color color =
          font.pages()[ink.page].color(ink.rect.x + i % ink.rect.width, ink.rect.y + i / ink.rect.width);
      add(color.a == 0 ? 0 : static_cast<int>(color.argb()));
    }
  }
  std::set<std::array<int, 3>> pairs;
  for (const auto& [left, right, amount] : font.kerning()) {
    pairs.insert(
        {static_cast<int>(CharacterOf(font, left)), static_cast<int>(CharacterOf(font, right)), amount.pixels()});
  }
  for (const auto& pair : pairs) std::for_each(pair.begin(), pair.end(), add);
  return text;
}

}  // namespace fontbake::test
