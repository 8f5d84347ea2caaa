#include <algorithm>

#include <fontbake/save.hpp>
#include <fontbake/utf8.hpp>

#include "../checksum.hpp"
#include "../images/page_write.hpp"
#include "../names.hpp"
#include "bmfont.hpp"
#include "charsets.hpp"
#include "rows.hpp"

namespace fontbake {
namespace fnt {
namespace {

// Returns the name as UTF-8 that every reader takes as a single name. The text encoding has no way to escape a quote.
std::string CleanName(std::string_view name, FntEncoding encoding) {
  // PixiJS's text parser reads any value that starts like a number as a number. It also cuts a value at `=`.
  const bool is_text = encoding == FntEncoding::Text;
  std::string clean = is_text && name.find_first_of("0123456789+-. ") == 0 ? "_" : "";
  for (const char *at = name.data(), *end = at + name.size(); at != end;) {
    const char32_t c = DecodeUtf8(at, end);
    const bool is_unsafe = c < ' ' || c == '\\' || (c == '=' && is_text) || c == kBadUtf8 || c == 0xFFFE || c == 0xFFFF;
    AppendUtf8(clean, is_unsafe ? U'_' : c == '"' && is_text ? U'\'' : c);
  }
  return clean;
}

// The numbers are padded with zeros, because the binary encoding needs page names of one length.
std::vector<std::string> NamePages(const std::string& fnt_name, std::size_t count, const BmFontFileOptions& options) {
  constexpr const char* kExtensions[] = {".bmp", ".png", ".tga"};  // The index is an ImageFormat.
  const std::string stem = CleanName(WithoutExtension(fnt_name), options.encoding);
  const char* extension = kExtensions[static_cast<int>(options.image)];
  if (options.encoding == FntEncoding::Atlas) return {stem + extension};
  std::vector<std::string> names(count, stem + '_');
  for (std::size_t id = 0; id < count; ++id) {
    const std::string number = std::to_string(id);
    names[id].append(std::to_string(count - 1).size() - number.size(), '0');
    names[id] += number + extension;
  }
  return names;
}

// PixiJS needs a face, and raylib reads no line of over 255 bytes.
std::string FaceOf(const Font& font, const std::string& fnt_name, FntEncoding encoding) {
  constexpr std::size_t kMostBytes = 100;
  const std::string_view face = font.info().face.empty() ? WithoutExtension(fnt_name) : font.info().face;
  return CleanName(face.substr(0, kMostBytes), encoding);
}

// MonoGame.Extended refuses the id -1. libGDX takes the id 0 as the fallback glyph, and few fonts use that id.
int FallbackId(const Font& font, FntEncoding encoding) {
  if (encoding != FntEncoding::Text || font.parts().fallback == kNoGlyph) return kFallbackId;
  char32_t id = 0;
  while (font.Find(id) != nullptr) ++id;
  return static_cast<int>(id);
}

// Returns the padding that the file's rectangles must include. Font::Make never trims a multi-channel field, so its
// rectangles have their padding already.
int PaddingOf(const Font& font, const Page& page) { return page.holds > PageKind::Sdf ? 0 : font.info().padding; }

Header HeaderOf(const Font& font, const Page& page, const std::string& fnt_name, const BmFontFileOptions& options) {
  const FontInfo& info = font.info();
  Header header;
  header.face = FaceOf(font, fnt_name, options.encoding);
  header.charset = CharsetOf(info.code_page);
  header.size = info.size > 0 ? info.size : font.line_height();  // Engines divide by the size, so it must be positive.
  header.fallback_id = FallbackId(font, options.encoding);
  header.bold = info.bold;
  header.italic = info.italic;
  header.smooth = info.smooth;
  header.padding = PaddingOf(font, page);
  header.spacing = info.spacing;
  header.line_height = font.line_height();
  header.base = font.baseline();
  header.page_width = page.width;
  header.page_height = page.height;
  if (info.distance_range != 0)
    header.field_type = page.holds == PageKind::Mtsdf ? "mtsdf" : page.holds == PageKind::Msdf ? "msdf" : "sdf";
  header.distance_range = info.distance_range;
  if (page.kind == PixelKind::Rgba) {
    header.outline = info.outline_kind == OutlineKind::NoOutline ? 0 : std::max(1, info.outline);
    if (info.outline_kind == OutlineKind::Plain) header.alpha_holds = kHoldsOutline;
  } else if (options.image != ImageFormat::Bmp) {
    header.red_holds = header.green_holds = header.blue_holds = kHoldsOne;
  }
  return header;
}

// Font::Make has shrunk the ink to its pixels, but a file's rectangle holds the padding too.
Char CharOf(const Font& font, const Glyph& glyph, int id) {
  const Ink& ink = glyph.fill;
  if (ink.rect.empty()) return {id, 0, 0, 0, 0, 0, 0, glyph.advance};
  const Page& page = font.pages()[ink.page];
  const int padding = PaddingOf(font, page);
  Rect rect{ink.rect.x - padding, ink.rect.y - padding, ink.rect.width + 2 * padding, ink.rect.height + 2 * padding};
  rect = Intersect(rect, page.bounds());
  if (padding > 0 && !(InkBounds(page, rect) == ink.rect)) rect = ink.rect;
  const Point offset{ink.offset.x + rect.x - ink.rect.x, ink.offset.y + rect.y - ink.rect.y};
  return {id, rect.x, rect.y, rect.width, rect.height, offset.x, offset.y, glyph.advance, ink.page};
}

Descriptor Describe(const Font& font, const std::vector<Page>& pages, const std::string& fnt_name,
                    const BmFontFileOptions& options) {
  Descriptor descriptor{
      HeaderOf(font, pages[0], fnt_name, options), NamePages(fnt_name, pages.size(), options), {}, {}};
  descriptor.header.page_count = static_cast<int>(pages.size());
  auto& chars = descriptor.chars;
  chars.reserve(font.glyphs().size());
  std::vector<std::vector<int>> ids_of(font.kerning().empty() ? 0 : font.glyphs().size());
  for (const auto& [code_point, glyph] : font.characters()) {
    chars.push_back(CharOf(font, font.glyphs()[glyph], static_cast<int>(code_point)));
    if (!ids_of.empty()) ids_of[glyph].push_back(chars.back().id);
  }
  if (font.parts().fallback != kNoGlyph && options.encoding != FntEncoding::Atlas) {
    const Char fallback = CharOf(font, font.fallback(), descriptor.header.fallback_id);
    chars.insert(std::find_if(chars.begin(), chars.end(), [&](const Char& c) { return c.id > fallback.id; }), fallback);
  }
  auto& kernings = descriptor.kernings;
  for (const auto& [left, right, amount] : font.kerning()) {
    for (const int first : ids_of[left]) {
      for (const int second : ids_of[right]) kernings.push_back({first, second, amount});
    }
  }
  // Some engines cut off a fraction in text or XML, and others refuse it.
  if (options.encoding < FntEncoding::Json || font.info().distance_range == 0) {
    for (Char& c : chars) c.advance = c.advance.pixels();
    for (Kerning& k : kernings) k.amount = k.amount.pixels();
  }
  kernings.erase(std::remove_if(kernings.begin(), kernings.end(), [](const Kerning& k) { return k.amount == 0; }),
                 kernings.end());
  std::sort(kernings.begin(), kernings.end(), [](const Kerning& a, const Kerning& b) {
    return std::pair(a.first, a.second) < std::pair(b.first, b.second);
  });
  return descriptor;
}

Result<Bytes> Write(const Descriptor& descriptor, FntEncoding encoding) {
  if (encoding == FntEncoding::Binary) return WriteBinary(descriptor);
  if (encoding == FntEncoding::Xml) return WriteXml(descriptor);
  if (encoding == FntEncoding::Atlas) return WriteAtlas(descriptor);
  return encoding == FntEncoding::Json ? WriteJson(descriptor) : WriteText(descriptor);
}

// An MSDF page is written without alpha, because engines multiply colours by alpha, which would ruin the distances.
StoredImage WithoutAlpha(const Page& page) {
  StoredImage picture{page.width, page.height, ColorType::Rgb, Bytes(page.pixels.size() / 4 * 3), {}};
  for (std::size_t i = 0; i < page.pixels.size() / 4; ++i)
    std::copy_n(page.pixels.data() + 4 * i, 3, &picture.pixels[3 * i]);
  return picture;
}

std::optional<Error> CheckPageKinds(const Font& font) {
  const std::vector<Page>& pages = font.pages();
  const auto differ = [](const Page& a, const Page& b) { return a.holds != b.holds; };
  if (font.info().distance_range == 0 || std::adjacent_find(pages.begin(), pages.end(), differ) == pages.end())
    return std::nullopt;
  return MakeError(ErrorCode::CannotHold,
                   "this format cannot hold a distance field together with pages of another kind; a .fbf can");
}

std::optional<Error> CheckAtlas(const Font& font) {
  if (font.info().distance_range == 0)
    return MakeError(ErrorCode::CannotHold, "an atlas is for a distance field, and this font is none");
  if (font.pages().size() == 1) return std::nullopt;
  return MakeError(ErrorCode::CannotHold,
                   "an atlas has one page, but the glyphs need %zu; allow a larger page, or take fewer characters",
                   font.pages().size());
}

StoredImage PictureOf(const Page& page, const Header& header, const BmFontFileOptions& options) {
  if (page.holds == PageKind::Msdf) return WithoutAlpha(page);
  if (page.kind == PixelKind::Coverage) {
    if (options.image == ImageFormat::Bmp || options.encoding == FntEncoding::Atlas)
      return {page.width, page.height, ColorType::Grey, Bytes(page.pixels.begin(), page.pixels.end()), {}};
    return WhiteWithAlpha(page);
  }
  StoredImage picture{page.width, page.height, ColorType::Rgba, Bytes(page.pixels.begin(), page.pixels.end()), {}};
  if (IsField(page.holds)) return picture;
  // Readers treat a page that is entirely black as coverage. One white, transparent pixel tells them that black is its
  // colour.
  for (std::size_t end = picture.pixels.size(); end > 0 && header.alpha_holds != kHoldsOutline; end -= 4) {
    if (picture.pixels[end - 1] != 0) continue;
    std::fill_n(&picture.pixels[end - 4], 3, 255);
    break;
  }
  return picture;
}

}  // namespace
}  // namespace fnt

Result<std::vector<OutputFile>> EncodeBmFont(const Font& font, const std::string& fnt_name,
                                             const BmFontFileOptions& options) {
  if (const std::optional<Error> error = fnt::CheckPageKinds(font)) return InFile(fnt_name, *error);
  const Result<Font> flat = fnt::WithOneBitmapEach(font);
  if (!flat) return InFile(fnt_name, flat.error());
  if (const auto error = options.encoding == FntEncoding::Atlas ? fnt::CheckAtlas(*flat) : std::nullopt)
    return InFile(fnt_name, *error);
  // Engines want a page even where no glyph has ink.
  const std::vector<Page> blank{Image::Blank(1, 1)};
  const std::vector<Page>& pages = flat->pages().empty() ? blank : flat->pages();
  fnt::Descriptor descriptor = fnt::Describe(*flat, pages, fnt_name, options);
  std::vector<std::string>& checksums = descriptor.header.checksums;
  checksums.resize(pages.size() + 1);
  std::vector<Result<Bytes>> encoded(pages.size() + 1, Bytes());
  const auto encode = [&](std::size_t page) {
    const StoredImage picture = fnt::PictureOf(pages[page], descriptor.header, options);
    const std::uint32_t checksum = ChecksumOfPixels(picture);
    checksums[page + 1] = SpellChecksum(checksum);
    if ((encoded[page + 1] = EncodeImage(picture, options.image)))
      StoreInImage(~checksum, std::nullopt, *encoded[page + 1]);
  };
  if (options.for_each) {
    options.for_each(pages.size(), encode);
  } else {
    for (std::size_t page = 0; page < pages.size(); ++page) encode(page);
  }
  checksums[0] = kBlankChecksum;
  if ((encoded[0] = fnt::Write(descriptor, options.encoding))) FillInChecksum(*encoded[0]);
  std::vector<OutputFile> files;
  for (std::size_t i = 0; i < encoded.size(); ++i) {
    const std::string& name = i == 0 ? fnt_name : descriptor.pages[i - 1];
    if (!encoded[i]) return InFile(name, encoded[i].error());
    files.push_back({name, std::move(*encoded[i])});
  }
  return files;
}

std::vector<std::string> NameBmFontPages(const std::string& fnt_name, std::size_t count,
                                         const BmFontFileOptions& options) {
  return fnt::NamePages(fnt_name, count, options);
}

bool BinaryFntRecords(CodePage code_page) {
  return code_page == CodePage() || fnt::FindCharset(fnt::CharsetOf(code_page)) != nullptr;
}

Result<std::vector<std::string>> ListBmFontPages(ByteView file) {
  Result<fnt::Descriptor> descriptor = fnt::Parse(file);
  if (!descriptor) return descriptor.error();
  return std::move(descriptor->pages);
}

}  // namespace fontbake
