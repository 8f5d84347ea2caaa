#include "sources/outline/font_file.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>
#include <mutex>
#include <new>
#include <span>

#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

FT_Memory Heap() {
  static FT_MemoryRec_ heap{nullptr, [](FT_Memory, long size) { return std::malloc(size); },
                            [](FT_Memory, void* block) { std::free(block); },
                            [](FT_Memory, long, long size, void* block) { return std::realloc(block, size); }};
  return &heap;
}

// FT_Error_String is compiled out of most builds; this is FreeType's documented way to the same texts.
struct ErrorName {
  int code;
  const char* text;
};
// clang-format off
#undef FTERRORS_H_
#define FT_ERROR_START_LIST constexpr ErrorName kErrorNames[] = {
#define FT_ERROR_END_LIST };
#define FT_ERRORDEF(name, value, text) {value, text},
#include FT_ERRORS_H
// clang-format on

const char* ErrorText(FT_Error error) {
  const ErrorName* found = std::ranges::find(kErrorNames, FT_ERROR_BASE(error), &ErrorName::code);
  return found != std::end(kErrorNames) ? found->text : "unknown error";
}

// FreeType takes a font that has lost a vital table for a file of some other format.
bool HasFontSignature(std::span<const std::uint8_t> bytes) {
  using namespace std::string_view_literals;
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"\0\1\0\0"sv, "OTTO", "ttcf", "wOFF", "wOF2", "STARTFONT", "\1fcp"},
      [&](std::string_view signature) { return start.starts_with(signature); });
}

// FreeType skips the tables that a TTF or OTF has lost from its end, and would render without their hints.
bool HasLostTables(std::span<const std::uint8_t> bytes) {
  const auto word = [bytes](std::size_t at) {
    std::uint64_t value = 0;
    for (std::size_t i = at; i < at + 4; ++i) value = value << 8 | (i < bytes.size() ? bytes[i] : 0);
    return value;
  };
  if (word(0) != 0x00010000 && word(0) != FT_MAKE_TAG('O', 'T', 'T', 'O')) return false;
  constexpr std::size_t kHeaderBytes = 12, kRecordBytes = 16, kPaddingBytes = 3;
  for (std::size_t table = 0; table < word(4) >> 16; ++table) {
    const std::size_t record = kHeaderBytes + table * kRecordBytes;
    if (word(record + 8) + word(record + 12) > bytes.size() + kPaddingBytes) return true;
  }
  return false;
}

std::shared_ptr<const Bytes> ReadShared(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<const Bytes>> open_files;
  const std::lock_guard lock(mutex);
  std::shared_ptr<const Bytes> bytes = open_files[path].lock();
  if (!bytes) open_files[path] = bytes = std::make_shared<const Bytes>(ValueOrThrow(ReadFile(path)));
  return bytes;
}

std::string OrEmpty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace

FontFile::FontFile(std::string path) : path_(std::move(path)), bytes_(ReadShared(path_)) {
  // FT_Init_FreeType would let the environment's FREETYPE_PROPERTIES change the glyphs.
  FT_Library library = nullptr;
  if (const FT_Error error = FT_New_Library(Heap(), &library)) Fail(error, "start FreeType");
  library_.reset(library);
  FT_Add_Default_Modules(library);
}

void FontFile::Fail(FT_Error error, std::string_view action) const {
  if (FT_ERROR_BASE(error) == FT_Err_Out_Of_Memory) throw std::bad_alloc();
  throw Failure(Concat(path_, ": cannot ", action, ": ", ErrorText(error)));
}

FaceHandle FontFile::OpenFace(int index) const {
  const std::span<const std::uint8_t> bytes = *bytes_;
  if (bytes.empty()) throw NotAFont(path_ + ": the file is empty");
  FT_Face opened = nullptr;
  const FT_Error error =
      FT_New_Memory_Face(library_.get(), bytes.data(), static_cast<FT_Long>(bytes.size()), index, &opened);
  FaceHandle face(opened);
  if (error == 0 && (FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face)) && !HasLostTables(bytes)) return face;

  if (FT_ERROR_BASE(error) == FT_Err_Out_Of_Memory) Fail(error, "open the font");
  // A driver that runs off the end of a short file gives that as its error, whatever the file is.
  const bool unknown = error == FT_Err_Unknown_File_Format || error == FT_Err_Invalid_Stream_Operation;
  if (unknown && !HasFontSignature(bytes)) {
    throw NotAFont(path_ + ": not a font; give a TTF, OTF, TTC, WOFF, BDF, PCF or FON file");
  }
  throw Failure(Concat(path_, ": the font is damaged or cut short (",
                       error != 0 ? ErrorText(error) : "tables are missing", "); get a fresh copy"));
}

FaceHandle FontFile::FindFace(const std::string& index_or_name) const {
  FaceHandle first = OpenFace(0);
  if (index_or_name.empty()) return first;

  int wanted_index = -1;
  const char* end = index_or_name.data() + index_or_name.size();
  if (std::from_chars(index_or_name.data(), end, wanted_index).ptr != end) wanted_index = -1;
  if (wanted_index >= 0 && wanted_index < first->num_faces) return OpenFace(wanted_index);

  const std::string wanted = FoldName(index_or_name);
  FaceHandle of_family;
  std::string list;
  for (int index = 0; index < first->num_faces; ++index) {
    FaceHandle face = OpenFace(index);
    const std::string name = FaceName(face.get());
    if (wanted == FoldName(name) || wanted == FoldName(OrEmpty(FT_Get_Postscript_Name(face.get())))) return face;
    list += Concat("\n  ", index, ": ", name);
    const bool preferred = !of_family || StyleName(face.get()) == "Regular";
    if (preferred && wanted == FoldName(FamilyName(face.get()))) of_family = std::move(face);
  }
  if (of_family) return of_family;
  throw Failure(Concat(path_, ": there is no face \"", index_or_name, "\"; choose one of these:", list));
}

std::string FamilyName(FT_Face face) { return OrEmpty(face->family_name); }

std::string StyleName(FT_Face face) { return OrEmpty(face->style_name); }

std::string FaceName(FT_Face face) {
  const std::string family = FamilyName(face), style = StyleName(face);
  return Concat(family, family.empty() || style.empty() ? "" : " ", style);
}

std::vector<int> StrikeSizes(FT_Face face) {
  std::vector<int> sizes;
  for (const FT_Bitmap_Size& strike : std::span(face->available_sizes, face->num_fixed_sizes)) {
    sizes.push_back(strike.y_ppem > 0 ? static_cast<int>((strike.y_ppem + 32) / 64) : strike.height);
  }
  return sizes;
}

}  // namespace fontbake::tool
