#include "files/embed.hpp"

#include <algorithm>
#include <charconv>

#include <fontbake/checksum.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/formats.hpp"
#include "files/hash.hpp"

namespace fontbake::tool {
namespace {

// Even with every byte escaped, a row stays within C99's limits for a literal and a line. MSVC's limits are higher.
constexpr std::size_t kRowBytes = 1000;

// The user's text reaches the header only as the identifier @LOAD@ and in literals, so it cannot break the code.
constexpr std::string_view kHeader = R"(/* A font, written by fontbake. Do not edit. Checksum: @CHECKSUM@
 *
 *   C++:  fontbake::Result<fontbake::Font> font = @LOAD@();
 *   C:    FontbakeFont* font = @LOAD@(&error);
 */
/* clang-format off */
#ifndef FONTBAKE_EMBEDDED_@GUARD@
#define FONTBAKE_EMBEDDED_@GUARD@

@CODE@#endif
)";

// This code joins the rows into a temporary copy, and loads the font from that.
constexpr std::string_view kCopyingCode = R"(#include <stdlib.h>
#include <string.h>

#include <fontbake/fontbake.h>
#ifdef __cplusplus
#include <fontbake/load.hpp>
#define FONTBAKE_EMBEDDED_BYTES(memory) static_cast<char*>(memory)
#else
#define FONTBAKE_EMBEDDED_BYTES(memory) (memory)
#endif

/* Compilers limit a literal's length, so the files are kept in rows. The result is for free(). */
static inline char* fontbake_join_@LOAD@(void) {
  static const char rows[][@ROW@ + 1] = {
@ROWS@  };
  const size_t count = sizeof rows / sizeof rows[0];
  char* const bytes = FONTBAKE_EMBEDDED_BYTES(malloc(count * @ROW@));
  for (size_t i = 0; bytes && i < count; ++i) memcpy(bytes + i * @ROW@, rows[i], @ROW@);
  return bytes;
}

static inline FontbakeFont* @LOAD@(FontbakeError* error) {
  static const FontbakeError no_memory = {"out of memory"};
  char* const bytes = fontbake_join_@LOAD@();
  if (bytes) {
    const FontbakeFile files[] = {
@FILES@    };
    FontbakeFont* const font = @C_CALL@(files, sizeof files / sizeof files[0], error);
    free(bytes);
    return font;
  }
  if (error) *error = no_memory;
  return NULL;
}

#ifdef __cplusplus
static inline fontbake::Result<fontbake::Font> @LOAD@() {
  char* const bytes = fontbake_join_@LOAD@();
  if (!bytes) return fontbake::Error{"out of memory"};
  const fontbake::MemoryFile files[] = {
@FILES@  };
  fontbake::Result<fontbake::Font> font = fontbake::@CALL@(files, sizeof files / sizeof files[0]);
  free(bytes);
  return font;
}
#endif

#undef FONTBAKE_EMBEDDED_BYTES
)";

// The font's pixels stay in the program's data, so the file must be one array. It is made of words, because compilers
// limit a literal's length and are slow to read a number for each byte.
constexpr std::string_view kInPlaceCode = R"(#include <stdint.h>

#include <fontbake/fontbake.h>
#ifdef __cplusplus
#include <fontbake/load.hpp>
#endif

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This header is for little-endian machines. Load the .fbf file instead."
#endif

static inline const FontbakeFile* fontbake_file_@LOAD@(void) {
  static const uint64_t words[] = {
@WORDS@  };
  static const FontbakeFile file = {@NAME@, words, sizeof words};
  return &file;
}

static inline FontbakeFont* @LOAD@(FontbakeError* error) {
  return fontbake_load_fbf_in_place(fontbake_file_@LOAD@(), error);
}

#ifdef __cplusplus
static inline fontbake::Result<fontbake::Font> @LOAD@() {
  const FontbakeFile* const file = fontbake_file_@LOAD@();
  return fontbake::LoadFbfInPlace({file->name, file->data, file->size});
}
#endif
)";

std::string Fill(std::string_view form, std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
  std::string text;
  for (std::size_t open = 0; (open = form.find('@')) != std::string_view::npos;) {
    const std::string_view name = form.substr(open + 1, form.find('@', open + 1) - open - 1);
    text += form.substr(0, open);
    text += std::ranges::find(fields, name, [](const auto& field) { return field.first; })->second;
    form.remove_prefix(open + name.size() + 2);
  }
  text += form;
  return text;
}

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

// Returns "load_ui_16" for "art/ui-16.h". Bytes outside ASCII become hexadecimal, so that such names stay different.
std::string FunctionName(const std::string& header) {
  std::string name = "load_";
  for (const char c : Stem(header)) {
    const auto byte = static_cast<unsigned char>(c);
    if (IsDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
      name += c;
    } else if (byte >= 0x80) {
      name += ToHex(byte).substr(14);
    } else if (!name.ends_with('_')) {
      name += '_';
    }
  }
  return name;
}

void AppendLiteral(std::string& text, std::string_view bytes) {
  text += '"';
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?') {  // Two ? begin a trigraph.
      text += bytes[i];
      continue;
    }
    const bool digit_follows = i + 1 < bytes.size() && IsDigit(bytes[i + 1]);
    text += '\\';
    for (int shift = digit_follows || byte >= 64 ? 6 : byte >= 8 ? 3 : 0; shift >= 0; shift -= 3) {
      text += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
  text += '"';
}

std::string Rows(std::string_view bytes) {
  std::string rows;
  for (std::size_t start = 0; start < bytes.size(); start += kRowBytes) {
    const std::string_view row = bytes.substr(start, kRowBytes);
    AppendLiteral(rows, row.substr(0, row.find_last_not_of('\0') + 1));  // The compiler fills a row up with zeros.
    rows += ",\n";
  }
  return rows;
}

// No bytes are left over, because the size of a .fbf is a multiple of 16.
std::string Words(std::string_view bytes) {
  constexpr std::size_t kWordBytes = 8, kLineBytes = 16 * kWordBytes;
  std::string words;
  for (std::size_t end = kWordBytes; end <= bytes.size(); end += kWordBytes) {
    std::uint64_t word = 0;
    for (std::size_t i = 1; i <= kWordBytes; ++i) word = word << 8 | static_cast<unsigned char>(bytes[end - i]);
    char digits[2 * kWordBytes];
    words.append(word != 0 ? "0x" : "").append(digits, std::to_chars(digits, std::end(digits), word, 16).ptr);
    words += end % kLineBytes == 0 || end == bytes.size() ? ",\n" : ",";
  }
  return words;
}

std::string NameLiteral(const PlannedFile& file) {
  std::string literal;
  AppendLiteral(literal, ToUtf8(ToPath(file.path).filename()));
  return literal;
}

}  // namespace

void AddHeader(const Font& font, const OutputOptions& output, ChangeSet& changes) {
  if (output.header.empty()) return;
  const Format& format = output.format();
  if (!format.has(Trait::CodePageName) && font.info().code_page != CodePage()) {
    throw UsageError(Concat("--embed cannot apply to ", output.path, ", since a ", format.extensions.front(),
                            " cannot say that it is in ", font.info().code_page.name(),
                            "; write a .bmp, a .fbf or a .fnt"));
  }
  std::string bytes, files;
  const std::size_t count = changes.files.size(), main_file = count - 1;
  for (std::size_t i = 0; i < count; ++i) {
    const PlannedFile& file = changes.files[(main_file + i) % count];
    files += Concat("      {", NameLiteral(file), ", bytes + ", bytes.size(), ", ", file.bytes.size(), "},\n");
    bytes.append(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size());
  }
  const std::string name = FunctionName(output.header);
  const std::string code =
      LowerExtension(output.path) == ".fbf"
          ? Fill(kInPlaceCode, {{"LOAD", name}, {"WORDS", Words(bytes)}, {"NAME", NameLiteral(changes.files.back())}})
          : Fill(kCopyingCode, {{"LOAD", name},
                                {"ROW", Concat(kRowBytes)},
                                {"ROWS", Rows(bytes)},
                                {"FILES", files},
                                {"C_CALL", format.c_load_call},
                                {"CALL", format.load_call}});
  // The guard has a hash, so that two fonts under one name cause a compiler error instead of hiding one another.
  const std::string guard = Concat(ToHex(HashOf(bytes)), "_", name);
  const std::string text =
      Fill(kHeader, {{"CHECKSUM", kBlankChecksum}, {"LOAD", name}, {"GUARD", guard}, {"CODE", code}});
  PlannedFile& header = changes.files.emplace_back(PlannedFile{output.header, Bytes(text.begin(), text.end())});
  FillInChecksum(header.bytes);
  Vouch({&header, 1}, output.permission);
}

}  // namespace fontbake::tool
