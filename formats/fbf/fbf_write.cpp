#include <algorithm>
#include <iterator>

#include <fontbake/limits.hpp>
#include <fontbake/save.hpp>

#include "../little_endian.hpp"
#include "fbf.hpp"

namespace fontbake {
namespace fbf {
namespace {

// Negative numbers are in two's complement.
void Append(Bytes& file, int bytes_each, std::initializer_list<std::int64_t> numbers) {
  for (const std::int64_t number : numbers) AppendLittle(file, static_cast<std::uint32_t>(number), bytes_each);
}

void Store(Bytes& file, std::size_t at, std::uint64_t number, int count) {
  for (int i = 0; i < count; ++i) file[at + i] = static_cast<std::uint8_t>(number >> 8 * i);
}

template <class AppendContent>
void AppendChunk(Bytes& file, std::uint32_t tag, AppendContent append_content) {
  Append(file, 4, {tag, 0});
  const std::size_t start = file.size();
  append_content();
  Store(file, start - 4, file.size() - start, 4);
  file.resize(Aligned(file.size()));
}

void AppendInfo(Bytes& file, const FontParts& parts) {
  const FontInfo& info = parts.info;
  const Size cell = info.grid ? info.grid->cell : Size{};
  Append(file, 4,
         {parts.line_height, parts.baseline, info.size, info.padding, info.spacing, info.outline, info.distance_range,
          parts.fallback, cell.width, cell.height, info.code_page.number()});
  const unsigned flags = (info.bold ? kBold : 0) | (info.italic ? kItalic : 0) | (info.smooth ? kSmooth : 0);
  Append(file, 1, {flags, static_cast<int>(info.outline_kind)});
  Append(file, 2, {info.grid ? 1 + static_cast<int>(info.grid->align) : 0});
  file.insert(file.end(), info.face.begin(), info.face.end());
}

void AppendGlyph(Bytes& file, const Glyph& glyph) {
  Append(file, 4, {glyph.advance.in_64ths()});
  for (const auto& [rect, offset, page, kind] : {glyph.fill, glyph.outline, glyph.hollow}) {
    Append(file, 2, {rect.x, rect.y, rect.width, rect.height, offset.x, offset.y, page, static_cast<int>(kind)});
  }
}

bool HasShaping(const FontParts& parts) { return !parts.shaping.empty() || !parts.shaped_characters.empty(); }

void AppendShaping(Bytes& file, const FontParts& parts) {
  const auto count = [](const auto& items) { return static_cast<std::int64_t>(items.size()); };
  const auto append_all = [&file](const auto& items) {
    for (const auto item : items) Append(file, sizeof item, {item});
  };
  Append(file, 4, {count(parts.shaped_characters), count(parts.shaping)});
  append_all(parts.shaped_characters);
  for (const ShapingTables& face : parts.shaping) {
    Append(file, 4,
           {face.em_width.in_64ths(), face.em_height.in_64ths(), face.added_advance.in_64ths(), face.slant,
            count(face.glyphs), count(face.axes), count(face.language), count(face.features), count(face.opentype)});
    append_all(face.glyphs);
    append_all(face.axes);
    append_all(face.language);
    append_all(face.features);
    append_all(face.opentype);
  }
}

std::size_t ShapingSize(const FontParts& parts) {
  std::size_t size = 8 + 4 * parts.shaped_characters.size();
  for (const ShapingTables& face : parts.shaping) {
    size += kFaceBytes + 4 * face.glyphs.size() + 2 * face.axes.size() + face.language.size() + face.features.size() +
            face.opentype.size();
  }
  return size;
}

std::uint64_t FileSize(const FontParts& parts) {
  std::uint64_t size = kHeaderBytes;
  const auto add_chunk = [&size](std::size_t content) { size += Aligned(kChunkHeaderBytes + content); };
  add_chunk(kInfoBytes + parts.info.face.size());
  add_chunk(kGlyphBytes * parts.glyphs.size());
  add_chunk(kCharacterBytes * parts.characters.size());
  add_chunk(kPairBytes * parts.kerning.size());
  if (HasShaping(parts)) add_chunk(ShapingSize(parts));
  for (const Page& page : parts.pages) add_chunk(kPageBytes + page.pixels.size());
  return size;
}

}  // namespace

void Seal(Bytes& file) {
  Store(file, kSizeAt, file.size(), 4);
  const Checksum checksum = ChecksumOf(file);
  Store(file, kChecksumAt, checksum.sum, 8);
  Store(file, kChecksumAt + 8, checksum.sum_of_sums, 8);
}

}  // namespace fbf

Result<Bytes> EncodeFbf(const Font& font) {
  using namespace fbf;
  if (std::optional<Error> error = CheckInfo(font.parts())) return std::move(*error);
  // Font::Make may have added a space to a font that was at the limit.
  if (std::max(font.glyphs().size(), font.characters().size()) > kMaxGlyphs) {
    return MakeError(ErrorCode::TooLarge, "with its space, the font is past the limit of %zu glyphs", kMaxGlyphs);
  }
  const std::uint64_t size = FileSize(font.parts());
  if (size > kMaxFileBytes) {
    return MakeError(ErrorCode::TooLarge, "the .fbf would be past the limit of %d MiB",
                     static_cast<int>(kMaxFileBytes >> 20));
  }
  Bytes file(std::begin(kSignature), std::end(kSignature));
  file.reserve(size);
  file.resize(kHeaderBytes);
  AppendChunk(file, kInfo, [&] { AppendInfo(file, font.parts()); });
  AppendChunk(file, kGlyphs, [&] {
    for (const Glyph& glyph : font.glyphs()) AppendGlyph(file, glyph);
  });
  AppendChunk(file, kCharacters, [&] {
    for (const auto& [code_point, glyph] : font.characters()) Append(file, 4, {code_point, glyph});
  });
  AppendChunk(file, kKerning, [&] {
    for (const auto& [left, right, amount] : font.kerning()) Append(file, 4, {left, right, amount.in_64ths()});
  });
  if (HasShaping(font.parts())) AppendChunk(file, kShaping, [&] { AppendShaping(file, font.parts()); });
  for (const Page& page : font.pages()) {
    AppendChunk(file, kPage, [&] {
      Append(file, 2, {page.width, page.height});
      Append(file, 4, {static_cast<int>(page.holds)});
      file.insert(file.end(), page.pixels.begin(), page.pixels.end());
    });
  }
  Store(file, kVersionAt, kVersion, 4);
  Seal(file);
  return file;
}

}  // namespace fontbake
