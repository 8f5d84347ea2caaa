#include "preview/page_files.hpp"

#include <algorithm>

#include <fontbake/file.hpp>
#include <fontbake/stored_image.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {
namespace {

bool IsSplit(const Font& font) { return IsBmFont(font.info().format) && font.has_outline(); }

}  // namespace

bool IsBmFont(FileFormat format) {
  using enum FileFormat;
  return format == FntText || format == FntXml || format == FntBinary || format == FntJson || format == FntAtlas;
}

Font WithPagesOfFiles(const Font& font, std::span<const MemoryFile> files) {
  if (!IsSplit(font)) return font;
  // Given one channel, the reader makes one page of each picture, and so shows which picture has each glyph.
  LoadOptions options;
  options.channel = InkChannel::Alpha;
  const Result<Font> whole = LoadBmFontFromMemory(files.data(), files.size(), options);
  // Other programs can put different glyphs in each channel. Those are best seen apart.
  if (!whole || whole->pages().size() + 1 != whole->info().files.size()) return font;
  FontParts parts = whole->parts();
  for (std::size_t page = 0; page < parts.pages.size(); ++page) {
    const auto file =
        std::ranges::find_if(files, [&](const MemoryFile& f) { return f.name == parts.info.files[page + 1]; });
    if (file == files.end()) return font;
    StoredImage picture = ToRgba(ValueOrThrow(DecodeImage({static_cast<const std::uint8_t*>(file->data), file->size})));
    parts.pages[page] = Image{picture.width, picture.height, PixelKind::Rgba, std::move(picture.pixels)};
  }
  return ValueOrThrow(Font::Make(std::move(parts)));
}

Font WithPagesOfFiles(const Font& font) {
  if (!IsSplit(font)) return font;
  std::vector<Bytes> contents;
  std::vector<MemoryFile> files;
  contents.reserve(font.info().files.size());
  for (const std::string& path : font.info().files) {
    const Bytes& bytes = contents.emplace_back(ValueOrThrow(ReadFile(path)));
    files.push_back({path.c_str(), bytes.data(), bytes.size()});
  }
  return WithPagesOfFiles(font, files);
}

}  // namespace fontbake::tool
