#include <algorithm>
#include <cstdio>
#include <cstring>

#include <fontbake/limits.hpp>
#include <fontbake/utf8.hpp>

#include "../file_source.hpp"
#include "../images/checks.hpp"
#include "../wrong_file.hpp"
#include "fbf.hpp"

namespace fontbake {
namespace fbf {
namespace {

// A Cursor checks no bounds, so the caller must. Each read is written so that compilers turn it into one load.
struct Cursor {
  const std::uint8_t* at;

  std::uint8_t U8() { return *at++; }
  std::uint16_t U16() {
    at += 2;
    return static_cast<std::uint16_t>(at[-2] | at[-1] << 8);
  }
  std::uint32_t U32() {
    const std::uint8_t* p = at;
    at += 4;
    return p[0] | std::uint32_t{p[1]} << 8 | std::uint32_t{p[2]} << 16 | std::uint32_t{p[3]} << 24;
  }
  std::uint64_t U64() {
    const std::uint64_t low = U32();
    return low | std::uint64_t{U32()} << 32;
  }
  std::int16_t I16() { return static_cast<std::int16_t>(U16()); }
  std::int32_t I32() { return static_cast<std::int32_t>(U32()); }
};

// Each of these readers returns false if its chunk breaks the format's rules.

bool ReadRecord(Cursor& in, Ink& ink) {
  ink = {{in.U16(), in.U16(), in.U16(), in.U16()}, {in.I16(), in.I16()}, in.U16()};
  const std::uint16_t kind = in.U16();
  ink.kind = static_cast<InkKind>(kind);
  return kind <= static_cast<int>(InkKind::Colored);
}

bool ReadRecord(Cursor& in, Glyph& glyph) {
  glyph.advance = Length::From64ths(in.I32());
  return ReadRecord(in, glyph.fill) && ReadRecord(in, glyph.outline) && ReadRecord(in, glyph.hollow);
}

bool ReadRecord(Cursor& in, Character& character) {
  character = {in.U32(), in.U32()};
  return true;
}

bool ReadRecord(Cursor& in, KerningPair& pair) {
  pair = {in.U32(), in.U32(), Length::From64ths(in.I32())};
  return true;
}

template <class Record>
bool ReadTable(ByteView chunk, std::size_t record_bytes, std::size_t limit, std::vector<Record>& records) {
  if (!records.empty() || chunk.size % record_bytes != 0 || chunk.size / record_bytes > limit) return false;
  records = std::vector<Record>(chunk.size / record_bytes);
  Cursor in{chunk.data};
  for (Record& record : records) {
    if (!ReadRecord(in, record)) return false;
  }
  return true;
}

bool ReadInfo(ByteView chunk, FontParts& parts) {
  if (chunk.size < kInfoBytes || parts.line_height != 0) return false;
  Cursor in{chunk.data};
  FontInfo& info = parts.info;
  for (int* number : {&parts.line_height, &parts.baseline, &info.size, &info.padding, &info.spacing, &info.outline,
                      &info.distance_range}) {
    *number = in.I32();
  }
  parts.fallback = in.U32();
  const Size cell{in.I32(), in.I32()};
  char number[12];
  std::snprintf(number, sizeof number, "%u", static_cast<unsigned>(in.U32()));
  const std::optional<CodePage> code_page = CodePage::Find(number);
  info.code_page = code_page.value_or(CodePage());
  const std::uint8_t flags = in.U8(), outline_kind = in.U8();
  const std::uint16_t grid = in.U16();
  info.bold = (flags & kBold) != 0;
  info.italic = (flags & kItalic) != 0;
  info.smooth = (flags & kSmooth) != 0;
  info.outline_kind = static_cast<OutlineKind>(outline_kind);
  if (grid != 0) info.grid = GridShape{cell, static_cast<CellAlign>(grid - 1)};
  info.face.assign(reinterpret_cast<const char*>(in.at), chunk.size - kInfoBytes);
  return code_page && info.outline_kind <= OutlineKind::Baked && grid <= 1 + static_cast<int>(CellAlign::Left);
}

bool ReadPage(ByteView chunk, const std::shared_ptr<const void>& owner, std::vector<Page>& pages) {
  if (chunk.size < kPageBytes || pages.size() == kMaxFontPages) return false;
  Cursor in{chunk.data};
  const Size size{in.U16(), in.U16()};
  const std::uint32_t kind = in.U32();
  pages.emplace_back(size, static_cast<PageKind>(kind), PixelSpan(in.at, chunk.size - kPageBytes), owner);
  return kind <= static_cast<int>(PageKind::Mtsdf);
}

// Takes `count` items from the bytes that are left before `end`.
template <class Items, class ReadItem>
bool ReadItems(Cursor& in, const std::uint8_t* end, std::uint32_t count, Items& items, ReadItem read_item) {
  using Item = typename Items::value_type;
  if (count > static_cast<std::size_t>(end - in.at) / sizeof(Item)) return false;
  items = Items(count, Item{});
  for (Item& item : items) item = static_cast<Item>((in.*read_item)());
  return true;
}

bool ReadShaping(ByteView chunk, FontParts& parts) {
  if (chunk.size < 8 || !parts.shaping.empty() || !parts.shaped_characters.empty()) return false;
  Cursor in{chunk.data};
  const std::uint8_t* end = chunk.data + chunk.size;
  const std::uint32_t characters = in.U32(), faces = in.U32();
  if (faces > kMaxFaces || !ReadItems(in, end, characters, parts.shaped_characters, &Cursor::U32)) return false;
  parts.shaping = std::vector<ShapingTables>(faces);
  for (ShapingTables& face : parts.shaping) {
    if (static_cast<std::size_t>(end - in.at) < kFaceBytes) return false;
    for (Length* length : {&face.em_width, &face.em_height, &face.added_advance}) *length = Length::From64ths(in.I32());
    face.slant = in.I32();
    const std::uint32_t glyphs = in.U32(), axes = in.U32(), language = in.U32(), features = in.U32(), file = in.U32();
    if (!ReadItems(in, end, glyphs, face.glyphs, &Cursor::U32) || !ReadItems(in, end, axes, face.axes, &Cursor::I16) ||
        !ReadItems(in, end, language, face.language, &Cursor::U8) ||
        !ReadItems(in, end, features, face.features, &Cursor::U8) ||
        !ReadItems(in, end, file, face.opentype, &Cursor::U8)) {
      return false;
    }
  }
  return in.at == end;
}

bool IsValid(const ShapingTables& face, std::size_t glyph_count) {
  const auto is_within = [](Length length, int least) {
    return length.in_64ths() >= least && length.in_64ths() <= 64 * kMaxMetric;
  };
  const auto is_stray = [glyph_count](GlyphId id) { return id != kNoGlyph && id >= glyph_count; };
  const auto is_off_axis = [](std::int16_t coordinate) { return coordinate < -16384 || coordinate > 16384; };
  return is_within(face.em_width, 1) && is_within(face.em_height, 1) &&
         is_within(face.added_advance, -64 * kMaxMetric) && face.slant >= -65536 && face.slant <= 65536 &&
         !face.opentype.empty() && face.glyphs.size() <= kMaxFaceGlyphs &&
         std::none_of(face.glyphs.begin(), face.glyphs.end(), is_stray) &&
         std::none_of(face.axes.begin(), face.axes.end(), is_off_axis);
}

bool HasValidShaping(const FontParts& parts) {
  char32_t least = 0;
  for (const char32_t c : parts.shaped_characters) {
    if (c < least || c > kMaxCodePoint) return false;
    least = c + 1;
  }
  for (const ShapingTables& face : parts.shaping) {
    if (!IsValid(face, parts.glyphs.size())) return false;
  }
  return parts.shaping.size() <= kMaxFaces;
}

std::optional<Error> ReadChunk(std::uint32_t tag, ByteView chunk, const std::shared_ptr<const void>& owner,
                               FontParts& parts) {
  char name[5] = {};
  for (int i = 0; i < 4; ++i) {
    const char c = static_cast<char>(tag >> 8 * i);
    name[i] = c >= ' ' && c <= '~' ? c : '?';
  }
  bool valid = true;
  if (tag == kInfo) {
    valid = ReadInfo(chunk, parts);
  } else if (tag == kGlyphs) {
    valid = ReadTable(chunk, kGlyphBytes, kMaxGlyphs, parts.glyphs);
  } else if (tag == kCharacters) {
    valid = ReadTable(chunk, kCharacterBytes, kMaxGlyphs, parts.characters);
  } else if (tag == kKerning) {
    valid = ReadTable(chunk, kPairBytes, kMaxKerningPairs, parts.kerning);
  } else if (tag == kPage) {
    valid = ReadPage(chunk, owner, parts.pages);
  } else if (tag == kShaping) {
    valid = ReadShaping(chunk, parts);
  } else if (name[0] < 'a' || name[0] > 'z') {
    return MakeError(ErrorCode::NewerVersion, "the .fbf needs its \"%s\" chunk, which only a newer fontbake can read",
                     name);
  }
  if (!valid) return MakeError("the .fbf's \"%s\" chunk is not valid, or is past a limit", name);
  return std::nullopt;
}

// The font's pages point into `file`, which `owner` keeps alive.
Result<Font> Assemble(const std::string& path, ByteView file, const std::shared_ptr<const void>& owner,
                      const LoadOptions& options) {
  if (std::optional<Error> error = RejectGridOptions(options)) return std::move(*error);
  if (options.channel || options.field) {
    return MakeError(ErrorCode::BadOption,
                     "a .fbf records what its pages hold, so a channel or a field cannot be given");
  }
  if (std::optional<Error> error = CheckHeader(file)) return std::move(*error);
  FontParts parts;
  for (std::size_t at = kHeaderBytes; at < file.size;) {
    Cursor in{file.data + at};
    const std::uint32_t tag = in.U32(), size = in.U32();
    if (size > file.size - at - kChunkHeaderBytes) return MakeError("a chunk runs past the end of the .fbf");
    if (std::optional<Error> error = ReadChunk(tag, {in.at, size}, owner, parts)) return std::move(*error);
    at += Aligned(kChunkHeaderBytes + size);
  }
  if (std::optional<Error> error = CheckInfo(parts)) return std::move(*error);
  parts.info.files.push_back(path);
  parts.info.format = FileFormat::Fbf;
  if (options.code_page) parts.info.code_page = *options.code_page;
  return Font::Make(std::move(parts), InkRects::Keep);
}

Result<Font> Load(const FileSource& source, const std::string& path, const LoadOptions& options) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  Result<Font> font = Read(path, *file, std::move(storage), options);
  if (!font) return ExplainWrongFile(font.error(), path, ".fbf");
  return font;
}

}  // namespace

Checksum ChecksumOf(ByteView file) {
  Checksum checksum;
  Cursor in{file.data + kHeaderBytes};
  for (std::size_t blocks = (file.size - kHeaderBytes) / 16; blocks > 0; --blocks) {
    checksum.sum_of_sums += checksum.sum += in.U64();
    checksum.sum_of_sums += checksum.sum += in.U64();
  }
  return checksum;
}

// Only the first four bytes are compared. A transfer in text mode changes the rest of the signature, and CheckHeader
// reports that.
bool Is(ByteView file) { return file.size >= 4 && std::memcmp(file.data, kSignature, 4) == 0; }

std::optional<Error> CheckHeader(ByteView file) {
  if (file.size >= 4 && !Is(file)) return MakeError("not a .fbf: it does not start with 89 46 42 46");
  if (file.size < kHeaderBytes) return CutShort(".fbf");
  if (std::memcmp(file.data, kSignature, sizeof kSignature) != 0) {
    return MakeError("the .fbf is damaged: it was probably copied as text, which changes line endings");
  }
  Cursor in{file.data + kVersionAt};
  const std::uint32_t version = in.U32(), size = in.U32();
  if (version > kVersion) {
    return MakeError(ErrorCode::NewerVersion,
                     "the .fbf is of version %u, which only a newer fontbake can read; this one reads version %u",
                     static_cast<unsigned>(version), static_cast<unsigned>(kVersion));
  }
  if (size > file.size) return CutShort(".fbf");
  if (size < file.size) return MakeError("the .fbf is damaged: it has more bytes after its end");
  const Checksum actual = ChecksumOf(file);
  if (version == 0 || size % kAlignment != 0 || in.U64() != actual.sum || in.U64() != actual.sum_of_sums) {
    return MakeError("the .fbf is damaged: its checksum does not match");
  }
  return std::nullopt;
}

std::optional<Error> CheckInfo(const FontParts& parts) {
  const FontInfo& info = parts.info;
  for (const int length : {info.size, info.padding, info.spacing, info.outline}) {
    if (length < -kMaxMetric || length > kMaxMetric) {
      return MakeError(ErrorCode::TooLarge, "a size, padding, spacing or outline of %d is past the limit of %d", length,
                       kMaxMetric);
    }
  }
  if (!HasValidShaping(parts)) return MakeError("the font's shaping tables are not valid, or are past a limit");
  if (!info.grid) return std::nullopt;
  const Rect page = parts.pages.empty() ? Rect{} : parts.pages[0].bounds();
  return CheckCellFits(info.grid->cell, {page.width, page.height});
}

Result<Font> Read(const std::string& path, ByteView file, Bytes&& storage, const LoadOptions& options) {
  if (storage.empty()) storage = Bytes(file.data, file.data + file.size);
  const auto owner = std::make_shared<Bytes>(std::move(storage));
  return InFile(path, Assemble(path, *owner, owner, options));
}

}  // namespace fbf

Result<Font> LoadFbf(const std::string& path, const LoadOptions& options) {
  return fbf::Load(DiskFiles(), path, options);
}

Result<Font> LoadFbfFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  const MemoryFiles source(files, count);
  return fbf::Load(source, source.main_name(), options);
}

Result<Font> LoadFbfInPlace(const MemoryFile& file, const LoadOptions& options) {
  const MemoryFiles source(&file, 1);
  const std::string name = source.main_name();
  Bytes unused;
  const Result<ByteView> bytes = source.Read(name, unused);
  if (!bytes) return bytes.error();
  Result<Font> font = InFile(name, fbf::Assemble(name, *bytes, nullptr, options));
  if (!font) return ExplainWrongFile(font.error(), name, ".fbf");
  return font;
}

}  // namespace fontbake
