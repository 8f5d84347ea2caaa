#include <algorithm>
#include <cstdlib>

#include <fontbake/limits.hpp>
#include <fontbake/utf8.hpp>

#include "../grid/cells.hpp"
#include "../images/checks.hpp"
#include "../load_one.hpp"
#include "../names.hpp"
#include "atlas_page.hpp"
#include "bmfont.hpp"
#include "builder.hpp"
#include "charsets.hpp"
#include "page_fit.hpp"
#include "pages.hpp"
#include "unmarked_field.hpp"

namespace fontbake {
namespace fnt {
namespace {

// Returns the code page, if the ids are bytes of one. Hiero writes unicode=0 for Unicode ids, but names no character
// set.
std::optional<CodePage> CodePageOfIds(const Descriptor& descriptor, const LoadOptions& options) {
  const auto is_byte = [](const Char& record) { return record.id < 256; };
  const auto& chars = descriptor.chars;
  if (descriptor.header.unicode != 0 || !std::all_of(chars.begin(), chars.end(), is_byte)) return std::nullopt;
  return options.code_page ? options.code_page : CodePageOf(descriptor.header.charset);
}

FontParts PartsOf(const Descriptor& descriptor, const LoadOptions& options) {
  const Header& header = descriptor.header;
  const std::optional<CodePage> ids = CodePageOfIds(descriptor, options);
  FontParts parts;
  parts.line_height = header.line_height;
  parts.baseline = header.base;
  FontInfo& info = parts.info;
  info.face = header.face;
  info.size = std::abs(header.size);
  info.code_page = options.code_page.value_or(CodePageOf(header.charset).value_or(CodePage()));
  info.bold = header.bold != 0;
  info.italic = header.italic != 0;
  info.smooth = header.smooth != 0;
  info.padding = std::clamp(header.padding, 0, kMaxMetric);
  info.spacing = std::clamp(header.spacing, 0, kMaxMetric);
  info.distance_range = std::clamp(header.distance_range, 0, kMaxMetric);
  // Only a distance field keeps fractions. Other fonts round a half away from 0, as the parser does.
  const auto kept = [is_field = !header.field_type.empty()](Length length) {
    const int units = length.in_64ths();
    return is_field ? length : Length((units + (units < 0 ? -32 : 32)) / 64);
  };
  parts.glyphs.reserve(descriptor.chars.size());
  std::vector<std::pair<int, GlyphId>> by_id;
  for (const Char& c : descriptor.chars) {
    const auto glyph = static_cast<GlyphId>(parts.glyphs.size());
    parts.glyphs.push_back({kept(c.advance), {{c.x, c.y, c.width, c.height}, {c.x_offset, c.y_offset}}, {}});
    if (c.id == kFallbackId || c.id == header.fallback_id) {
      parts.fallback = glyph;
    } else {
      parts.characters.push_back({ids ? ids->ToUnicode(c.id) : static_cast<char32_t>(c.id), glyph});
    }
    if (!descriptor.kernings.empty()) by_id.emplace_back(c.id, glyph);
  }
  std::sort(by_id.begin(), by_id.end());
  // If two records have the same id, the later one counts.
  const auto glyph_of = [&by_id](int id) {
    const auto after = std::upper_bound(by_id.begin(), by_id.end(), std::pair(id, kNoGlyph));
    return after != by_id.begin() && after[-1].first == id ? after[-1].second : kNoGlyph;
  };
  parts.kerning.reserve(descriptor.kernings.size());
  for (const Kerning& k : descriptor.kernings)
    parts.kerning.push_back({glyph_of(k.first), glyph_of(k.second), kept(k.amount)});
  return parts;
}

Error TooManyPixels() {
  return MakeError(ErrorCode::TooLarge, "the font is past the limit of %zu million pixels", kMaxFontPixels / 1000000);
}

// Drops what no text can ask for, and fills in what the file leaves out or the options override.
void Complete(Descriptor& descriptor, const std::string& path, const LoadOptions& options) {
  auto& [header, pages, chars, kernings] = descriptor;
  const auto is_no_character = [](const Char& c) { return c.id < kFallbackId || c.id > int{kMaxCodePoint}; };
  chars.erase(std::remove_if(chars.begin(), chars.end(), is_no_character), chars.end());
  if (pages.empty()) pages.push_back(header.atlas ? Concatenate(StemOf(path), ".png") : "");
  if (header.line_height <= 0) {
    for (const Char& c : chars) {
      if (HasRect(c)) header.line_height = std::max(header.line_height, c.y_offset + std::min(c.height, kMaxMetric));
    }
  }
  constexpr const char* kFieldTypes[] = {"sdf", "msdf", "mtsdf"};  // The index is a FieldKind.
  if (options.field) header.field_type = kFieldTypes[static_cast<int>(*options.field)];
  if (header.field_type.empty() && header.distance_range > 0) header.field_type = kFieldTypes[0];
}

// The records are checked before any page is read, so that a font past a limit fails quickly.
std::optional<Error> CheckChars(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  if (std::optional<Error> error = CheckCounts(pages.size(), chars.size(), kernings.size())) return error;
  std::uint64_t pixels = 0;
  for (const Char& c : chars) {
    if (!HasRect(c)) continue;
    if (static_cast<std::size_t>(c.page) >= pages.size()) {
      return MakeError("char %d is on page %d, which no page record names", c.id, c.page);
    }
    pixels += std::uint64_t{1} * std::min(c.width, kMaxImageSide) * std::min(c.height, kMaxImageSide);
  }
  if (pixels > kMaxFontPixels) return TooManyPixels();
  return std::nullopt;
}

// A page's name may be a path on the machine that made the font, so the page is also looked for beside the .fnt.
std::string FindNamedPage(const FileSource& source, const std::string& fnt_path, std::string name) {
  if (name.empty()) return name;
  std::replace(name.begin(), name.end(), '\\', '/');
  const std::string found = name.front() == '/' ? source.Find(name) : source.FindBeside(fnt_path, name);
  return found.empty() ? source.FindBeside(fnt_path, name.substr(FolderOf(name).size())) : found;
}

// Many engines never read a page's name, so people rename a font and its pages and leave the old name in the file.
std::string FindRenamedPage(const FileSource& source, const std::string& fnt_path, int id) {
  const std::string_view stem = StemOf(fnt_path);
  const std::string found = source.FindBeside(fnt_path, Concatenate(stem, "_" + std::to_string(id) + ".png"));
  return found.empty() && id == 0 ? source.FindBeside(fnt_path, Concatenate(stem, ".png")) : found;
}

Error MissingPage(const std::string& fnt_path, const Descriptor& descriptor, int id) {
  const std::string& name = descriptor.pages[id];
  if (name.empty()) return MakeError("it has glyphs on page %d, which no page record names", id);
  return MakeError(ErrorCode::CannotRead, "its page %s is missing",
                   (name.front() == '/' ? name : SpelledLike(fnt_path, name)).c_str());
}

// The page's pixels are examined only if it is a TGA, or is not of the size that the font records.
std::optional<Error> CheckPage(const Descriptor& descriptor, int id, const StoredImage& picture, bool is_tga) {
  const auto& [header, pages, chars, kernings] = descriptor;
  const Size size{picture.width, picture.height}, stated{header.page_width, header.page_height};
  const bool has_other_size = stated.width > 0 && stated.height > 0 && !(size == stated);
  // An atlas file names no image, and counts its rows from the bottom. So an image of another size is most likely the
  // wrong image.
  if (header.atlas && has_other_size) {
    return MakeError("it is %d x %d, but the atlas says %d x %d; was it resized, or does it belong to another font?",
                     size.width, size.height, stated.width, stated.height);
  }
  const bool is_doubted = has_other_size || is_tga;
  const bool fits = !is_doubted || header.packed != 0 || GlyphsFit(chars, id, picture, Rows::AsStored);
  // Some programs write a TGA's rows in one order and its header in the other.
  if (!fits && GlyphsFit(chars, id, picture, Rows::Flipped)) {
    return MakeError("going by its glyphs, the page is upside down; flip it");
  }
  for (const Char& c : chars) {
    const bool is_lost = c.page == id && HasRect(c) && (c.x >= size.width || c.y >= size.height) && ShowsInk(c.id);
    if (fits && !is_lost) continue;
    if (has_other_size) {
      return MakeError("it is %d x %d, but scaleW and scaleH say %d x %d; was it resized?", size.width, size.height,
                       stated.width, stated.height);
    }
    if (is_lost) return MakeError("it is %d x %d, and char %d lies outside it", size.width, size.height, c.id);
  }
  return std::nullopt;
}

// A page that was cropped to its ink has lost the blank edges of some rectangles.
void ClipToPage(const Descriptor& descriptor, int id, const StoredImage& picture, FontParts& parts) {
  for (std::size_t i = 0; i < descriptor.chars.size(); ++i) {
    if (descriptor.chars[i].page != id) continue;
    Ink& ink = parts.glyphs[i].fill;
    const Rect kept = Intersect(ink.rect, {0, 0, picture.width, picture.height});
    ink = kept.empty() ? Ink{} : Ink{kept, {ink.offset.x + kept.x - ink.rect.x, ink.offset.y + kept.y - ink.rect.y}};
  }
}

// A BMFont cannot say how the text's colour acts on a glyph. A glyph's baked layers are one picture, so they get one
// kind.
void FindKindsOfInk(FontParts& parts) {
  for (Glyph& glyph : parts.glyphs) {
    InkKind kind = InkKind::White;
    for (const Ink* ink : {&glyph.fill, &glyph.outline}) {
      if (!ink->rect.empty()) kind = std::max(kind, KindOfInk(parts.pages[ink->page], ink->rect));
    }
    glyph.fill.kind = glyph.outline.kind = glyph.hollow.kind = kind;
  }
}

Result<Font> WithBaselineFromInk(const Font& font) {
  FontParts parts = font.parts();
  parts.baseline = FindBaseline(parts);
  return Font::Make(std::move(parts));
}

// All pages have the same size, so the first page shows whether they pass the limit on pixels together.
Result<StoredImage> ReadPage(const FileSource& source, const std::string& path, const Descriptor& descriptor, int id) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  if (PromisedPixels(*file) * descriptor.pages.size() > kMaxFontPixels) return TooManyPixels();
  Result<StoredImage> picture = DecodeImage(*file);
  if (!picture) return InFile(path, picture.error());
  if (const auto error = CheckPage(descriptor, id, *picture, HasSuffix(path, ".tga"))) return InFile(path, *error);
  return picture;
}

std::optional<Error> LoadPage(const FileSource& source, const std::string& fnt_path, const Descriptor& descriptor,
                              int id, const LoadOptions& options, FontParts& parts) {
  std::string path = FindNamedPage(source, fnt_path, descriptor.pages[id]);
  Result<StoredImage> picture =
      path.empty() ? MissingPage(fnt_path, descriptor, id) : ReadPage(source, path, descriptor, id);
  if (!picture) {
    const auto is_on_page = [id](const Char& c) { return c.page == id && HasRect(c); };
    if (std::none_of(descriptor.chars.begin(), descriptor.chars.end(), is_on_page)) return std::nullopt;
    const std::string renamed = FindRenamedPage(source, fnt_path, id);
    if (renamed.empty() || renamed == path) return picture.error();
    Result<StoredImage> other = ReadPage(source, renamed, descriptor, id);
    if (!other) return picture.error();
    picture = std::move(other);
    path = renamed;
  }
  ClipToPage(descriptor, id, *picture, parts);
  if (const auto error = AddPages(descriptor, id, std::move(*picture), options.channel, parts)) {
    return InFile(path, *error);
  }
  parts.info.files.push_back(path);
  return std::nullopt;
}

Result<Font> Assemble(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options) {
  if (std::optional<Error> error = RejectGridOptions(options)) return std::move(*error);
  Result<Descriptor> descriptor = Parse(file);
  if (!descriptor) return descriptor.error();
  const bool is_marked_field = descriptor->header.distance_range > 0;
  Complete(*descriptor, path, options);
  if (std::optional<Error> error = CheckChars(*descriptor)) return std::move(*error);
  FontParts parts = PartsOf(*descriptor, options);
  parts.info.format =
      descriptor->header.atlas ? FileFormat::FntAtlas : FindEncoding(file).value_or(FileFormat::FntText);
  parts.info.files.push_back(path);
  for (int id = 0; id < static_cast<int>(descriptor->pages.size()); ++id) {
    if (std::optional<Error> error = LoadPage(source, path, *descriptor, id, options, parts)) return std::move(*error);
  }
  if (!is_marked_field && !descriptor->header.field_type.empty()) SettleUnmarkedField(parts);
  if (is_marked_field && descriptor->header.atlas) SettleAtlasField(*descriptor, parts);
  if (parts.pages.empty()) parts.info.distance_range = 0;
  if (parts.info.distance_range == 0) FindKindsOfInk(parts);
  Result<Font> font = Font::Make(std::move(parts));
  return font && font->baseline() == 0 ? WithBaselineFromInk(*font) : font;
}

}  // namespace

Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options) {
  return InFile(path, Assemble(source, path, file, options));
}

}  // namespace fnt

Result<Font> LoadBmFont(const std::string& path, const LoadOptions& options) {
  return LoadWith(fnt::Read, ".fnt", DiskFiles(), path, options);
}

Result<Font> LoadBmFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  return LoadWith(fnt::Read, ".fnt", MemoryFiles(files, count), options);
}

}  // namespace fontbake
