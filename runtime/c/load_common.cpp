#include "load.hpp"

#include <cstdio>

void fontbake_free_font(FontbakeFont* font) { delete font; }

namespace fontbake::c {
namespace {

static_assert(FONTBAKE_UNMARKED_FIELD - FONTBAKE_BAD_DATA == static_cast<int>(ErrorCode::UnmarkedField));
static_assert(FONTBAKE_CELL_LEFT - 1 == static_cast<int>(CellAlign::Left));
static_assert(FONTBAKE_CHANNEL_BLACK_ON_WHITE - 1 == static_cast<int>(InkChannel::BlackOnWhite));
static_assert(FONTBAKE_WIDTHS_FIXED == static_cast<int>(WidthSource::Fixed));
static_assert(FONTBAKE_FIELD_MTSDF - 1 == static_cast<int>(FieldKind::Mtsdf));

Error NotInEnum(const char* field, int value) {
  return MakeError(ErrorCode::BadOption, "the source's %s cannot be %d", field, value);
}

Result<LoadOptions> ToLoadOptions(const FontbakeSource& source) {
  if (!IsUpTo(source.align, FONTBAKE_CELL_LEFT)) return NotInEnum("align", source.align);
  if (!IsUpTo(source.channel, FONTBAKE_CHANNEL_BLACK_ON_WHITE)) return NotInEnum("channel", source.channel);
  if (!IsUpTo(source.widths, FONTBAKE_WIDTHS_FIXED)) return NotInEnum("widths", source.widths);
  if (!IsUpTo(source.field, FONTBAKE_FIELD_MTSDF)) return NotInEnum("field", source.field);
  LoadOptions options;
  if (source.align != FONTBAKE_CELL_AUTO) options.align = static_cast<CellAlign>(source.align - 1);
  if (source.channel != FONTBAKE_CHANNEL_AUTO) options.channel = static_cast<InkChannel>(source.channel - 1);
  if (source.field != FONTBAKE_FIELD_AUTO) options.field = static_cast<FieldKind>(source.field - 1);
  options.widths = static_cast<WidthSource>(source.widths);
  if (source.widths_path != nullptr) options.widths_path = source.widths_path;
  if (source.code_page == nullptr) return options;
  options.code_page = CodePage::Find(source.code_page);
  if (options.code_page) return options;
  return MakeError(ErrorCode::BadOption, "there is no code page %s; use one of %s", source.code_page,
                   CodePage::AllNames().c_str());
}

Result<Font> LoadSource(FileLoader from_file, MemoryLoader from_memory, const FontbakeSource& source) {
  if ((source.path != nullptr) == (source.files != nullptr))
    return MakeError(ErrorCode::BadOption, "the source needs a path or files, and not both");
  const Result<LoadOptions> options = ToLoadOptions(source);
  if (!options) return options.error();
  return source.path != nullptr ? LoadWith(from_file, source.path, *options)
                                : LoadWith(from_memory, source.files, source.file_count, *options);
}

}  // namespace

Error NullArgument(const char* what) { return MakeError(ErrorCode::BadOption, "%s is NULL", what); }

void CopyMessage(const Error& from, FontbakeError* to) {
  if (to != nullptr) std::snprintf(to->message, sizeof to->message, "%s", from.message.c_str());
}

FontbakeFont* ToHandle(const Result<Font>& font, FontbakeError* error) {
  CopyMessage(font.error(), error);
  return font ? new FontbakeFont{*font} : nullptr;
}

Result<Font> LoadWith(FileLoader load, const char* path, const LoadOptions& options) {
  if (path == nullptr) return NullArgument("the path");
  return load(path, options);
}

Result<Font> LoadWith(MemoryLoader load, const FontbakeFile* files, std::size_t count, const LoadOptions& options) {
  if (files == nullptr || count == 0) return MakeError(ErrorCode::BadOption, "no file was given");
  std::vector<MemoryFile> converted(count);
  for (std::size_t i = 0; i < count; ++i) converted[i] = {files[i].name, files[i].data, files[i].size};
  return load(converted.data(), count, options);
}

FontbakeStatus OpenWith(FileLoader from_file, MemoryLoader from_memory, const FontbakeSource* source,
                        FontbakeFont** font, FontbakeError* error) {
  if (font != nullptr) *font = nullptr;
  if (source == nullptr || font == nullptr) {
    CopyMessage(NullArgument(source == nullptr ? "the source" : "the place for the font"), error);
    return FONTBAKE_BAD_ARGUMENT;
  }
  const Result<Font> loaded = LoadSource(from_file, from_memory, *source);
  *font = ToHandle(loaded, error);
  return loaded ? FONTBAKE_OK : FONTBAKE_BAD_DATA + static_cast<int>(loaded.error().code);
}

}  // namespace fontbake::c
