#include <algorithm>
#include <cstdlib>

#include <fontbake/limits.hpp>
#include <fontbake/utf8.hpp>

#include "bmfont.hpp"
#include "builder.hpp"
#include "charsets.hpp"
#include "formats/load_one.hpp"
#include "formats/names.hpp"
#include "formats/picture_checks.hpp"
#include "pages.hpp"

namespace fontbake {
namespace fnt {
namespace {

// The code page that the ids are bytes of. Hiero says unicode=0 of Unicode ids, but names no character set.
std::optional<CodePage> CodePageOfIds(const Descriptor& descriptor, const LoadOptions& options) {
  const auto is_byte = [](const Char& record) { return record.id < 256; };
  const auto& chars = descriptor.chars;
  if (descriptor.header.unicode != 0 || !std::all_of(chars.begin(), chars.end(), is_byte)) return std::nullopt;
  return options.code_page ? options.code_page : CodePageOf(descriptor.header.charset);
}

FontParts PartsOf(const Descriptor& descriptor, const LoadOptions& options) {
  const Header& header = descriptor.header;
  const std::optional<CodePage> ids = CodePageOfIds(descriptor, options);
  const auto code_point = [&ids](int id) -> char32_t {
    if (id == kFallbackId) return kFallbackCodePoint;
    if (id < 0 || id > static_cast<int>(kMaxCodePoint)) return kBadUtf8;
    return ids && id < 256 ? ids->ToUnicode(id) : id;
  };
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
  parts.glyphs.reserve(descriptor.chars.size());
  for (const Char& c : descriptor.chars) {
    parts.glyphs.push_back(
        {code_point(c.id), c.advance, {{c.x, c.y, c.width, c.height}, {c.x_offset, c.y_offset}}, {}});
  }
  parts.kerning.reserve(descriptor.kernings.size());
  for (const Kerning& k : descriptor.kernings)
    parts.kerning.push_back({code_point(k.first), code_point(k.second), k.amount});
  return parts;
}

Error TooManyPixels() {
  return MakeError("the font is past the limit of %zu million pixels", kMaxFontPixels / 1000000);
}

// Before any page is read.
std::optional<Error> CheckChars(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  if (std::optional<Error> error = CheckCounts(pages.size(), chars.size(), kernings.size())) return error;
  const auto area = [](int width, int height) {
    return std::uint64_t{1} * std::clamp(width, 0, kMaxImageSide) * std::clamp(height, 0, kMaxImageSide);
  };
  std::uint64_t pixels = 0;
  for (const Char& record : chars) {
    if (record.width <= 0 || record.height <= 0) continue;
    if (static_cast<std::size_t>(record.page) >= pages.size() || pages[record.page].empty()) {
      return MakeError("char %d is on page %d, which no page record names", record.id, record.page);
    }
    pixels += area(record.width, record.height);
  }
  if (std::max(pixels, area(header.page_width, header.page_height) * pages.size()) > kMaxFontPixels)
    return TooManyPixels();
  return std::nullopt;
}

// Whether all ink is inside glyphs, as the picture is and upside down.
struct InkFit {
  bool upright = true, flipped = true;
};

InkFit FitOfInk(const Descriptor& descriptor, int id, const Picture& picture) {
  Image in_glyph = Image::Blank(picture.width, picture.height);
  for (const Char& c : descriptor.chars) {
    for (int y = 0; c.page == id && c.width > 0 && y < c.height; ++y)
      std::fill_n(in_glyph.at(c.x, c.y + y), c.width, 1);
  }
  InkFit fit;
  for (int y = 0; y < picture.height && (fit.upright || fit.flipped); ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const Color color = picture.color(x, y);
      if (color.a == 0 || color == Color(0, 0, 0)) continue;
      fit.upright = fit.upright && in_glyph.alpha(x, y) != 0;
      fit.flipped = fit.flipped && in_glyph.alpha(x, picture.height - 1 - y) != 0;
    }
  }
  return fit;
}

std::optional<Error> CheckPage(const Descriptor& descriptor, int id, const Picture& picture, bool is_tga) {
  const Size size{picture.width, picture.height}, stated{descriptor.header.page_width, descriptor.header.page_height};
  const bool is_as_stated = stated.width <= 0 || size == stated;
  const auto resized = [&] {
    return MakeError("it is %d x %d, but scaleW and scaleH say %d x %d; was it resized?", size.width, size.height,
                     stated.width, stated.height);
  };
  for (const Char& record : descriptor.chars) {
    const Rect rect{record.x, record.y, record.width, record.height};
    if (record.page != id || rect.empty() || Intersect(rect, {0, 0, size.width, size.height}) == rect) continue;
    if (!is_as_stated) return resized();
    return MakeError("it is %d x %d, and char %d lies outside it", size.width, size.height, record.id);
  }
  if (is_as_stated && !is_tga) return std::nullopt;
  const InkFit fit = FitOfInk(descriptor, id, picture);
  // Some programs write a TGA's rows in one order and its header in the other.
  if (!fit.upright && fit.flipped) return MakeError("going by its glyphs, the page is upside down; flip it");
  // A page that was only cropped or extended still has its glyphs where they were.
  const bool is_in_proportion = std::int64_t{stated.width} * size.height == std::int64_t{stated.height} * size.width;
  if (!is_as_stated && (!fit.upright || (is_in_proportion && size.width < stated.width))) return resized();
  return std::nullopt;
}

// A name may be a path on the machine that made the font. The page is then beside the .fnt.
Result<std::string> FindPage(const FileSource& source, const std::string& fnt_path, std::string name) {
  std::replace(name.begin(), name.end(), '\\', '/');
  const std::string wanted = name.front() == '/' ? name : Concatenate(FolderOf(fnt_path), name);
  for (const std::string& path : {wanted, Concatenate(FolderOf(fnt_path), name.substr(FolderOf(name).size()))}) {
    if (std::string found = source.Find(path); !found.empty()) return found;
  }
  return MakeError("its page %s is missing", wanted.c_str());
}

// Pages are of one size, so the first shows whether all of them will be too much.
Result<Picture> ReadPage(const FileSource& source, const std::string& path, std::size_t page_count) {
  Bytes storage;
  const Result<ByteView> file = source.Read(path, storage);
  if (!file) return file.error();
  if (PromisedPixels(*file) * page_count > kMaxFontPixels) return TooManyPixels();
  Result<Picture> picture = DecodePicture(*file);
  if (!picture) return InFile(path, picture.error());
  return picture;
}

Result<Font> Assemble(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options) {
  if (std::optional<Error> error = RejectGridOptions(options)) return std::move(*error);
  const Result<Descriptor> descriptor = Parse(file);
  if (!descriptor) return descriptor.error();
  if (std::optional<Error> error = CheckChars(*descriptor)) return std::move(*error);
  FontParts parts = PartsOf(*descriptor, options);
  parts.info.format = FindEncoding(file).value_or(FileFormat::FntText);
  parts.info.files.push_back(path);
  for (int id = 0; id < static_cast<int>(descriptor->pages.size()); ++id) {
    if (descriptor->pages[id].empty()) continue;
    const Result<std::string> page = FindPage(source, path, descriptor->pages[id]);
    if (!page) return page.error();
    Result<Picture> picture = ReadPage(source, *page, descriptor->pages.size());
    if (!picture) return picture.error();
    if (const auto error = CheckPage(*descriptor, id, *picture, HasSuffix(*page, ".tga"))) return InFile(*page, *error);
    if (const auto error = AddPages(*descriptor, id, std::move(*picture), options.channel, parts)) {
      return InFile(*page, *error);
    }
    parts.info.files.push_back(*page);
  }
  return Font::Make(std::move(parts));
}

}  // namespace

Result<Font> Read(const FileSource& source, const std::string& path, ByteView file, const LoadOptions& options) {
  return InFile(path, Assemble(source, path, file, options));
}

}  // namespace fnt

Result<Font> LoadBmFont(const std::string& path, const LoadOptions& options) {
  return LoadWith(fnt::Read, DiskFiles(), path, options);
}

Result<Font> LoadBmFontFromMemory(const MemoryFile* files, std::size_t count, const LoadOptions& options) {
  return LoadWith(fnt::Read, MemoryFiles(files, count), options);
}

}  // namespace fontbake
