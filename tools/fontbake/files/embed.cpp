#include "files/embed.hpp"

#include <algorithm>

#include <fontbake/checksum.hpp>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/hash.hpp"

namespace fontbake::tool {
namespace {

// Escaped, a row is still within C99's limits for a literal and for a line, which are below MSVC's.
constexpr std::size_t kRowBytes = 1000;

// The only text of the user's that it gets is @LOAD@, an identifier, and literals.
constexpr std::string_view kHeader = R"(/* A font, written by fontbake. Do not edit. Checksum: @CHECKSUM@
 *
 *   C++:  fontbake::Result<fontbake::Font> font = @LOAD@();
 *   C:    FontbakeFont* font = @LOAD@(&error);
 */
/* clang-format off */
#ifndef FONTBAKE_EMBEDDED_@GUARD@
#define FONTBAKE_EMBEDDED_@GUARD@

#include <stdlib.h>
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

// "load_ui_16" for "art/ui-16.h". Bytes outside ASCII become their digits, so that such names stay different.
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
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?') {  // ?? begins a trigraph.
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

void CheckHeader(const Font& font, const OutputOptions& output) {
  if (output.kind() == OutputKind::Bff && font.info().code_page != CodePage()) {
    throw UsageError(Concat("--embed cannot apply to ", output.path, ", since a .bff cannot say that it is in ",
                            font.info().code_page.name(), "; write a .bmp or a .fnt"));
  }
}

// The calls, in C and in C++, that link the fewest readers.
std::pair<const char*, const char*> LoadCalls(OutputKind kind) {
  if (kind == OutputKind::Bmp) return {"fontbake_load_classic_pair_from_memory", "LoadClassicPairFromMemory"};
  return {"fontbake_load_font_from_memory", kind == OutputKind::Fnt   ? "LoadBmFontFromMemory"
                                            : kind == OutputKind::Bff ? "LoadBffFromMemory"
                                                                      : "LoadFontFromMemory"};
}

}  // namespace

void AddHeader(const Font& font, const OutputOptions& output, ChangeSet& changes) {
  if (output.header.empty()) return;
  CheckHeader(font, output);
  std::string bytes, files;
  const std::size_t count = changes.files.size(), main_file = count - 1;
  for (std::size_t i = 0; i < count; ++i) {
    const PlannedFile& file = changes.files[(main_file + i) % count];
    files += "      {";
    AppendLiteral(files, ToUtf8(ToPath(file.path).filename()));
    files += Concat(", bytes + ", bytes.size(), ", ", file.bytes.size(), "},\n");
    bytes.append(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size());
  }
  const std::string name = FunctionName(output.header);
  const auto [c_call, call] = LoadCalls(output.kind());
  // Two fonts under one name must clash in the compiler, and not hide one another: hence the hash in the guard.
  const std::string guard = Concat(ToHex(HashOf(bytes)), "_", name);
  const std::string text = Fill(kHeader, {{"CHECKSUM", kBlankChecksum},
                                          {"LOAD", name},
                                          {"GUARD", guard},
                                          {"ROW", Concat(kRowBytes)},
                                          {"ROWS", Rows(bytes)},
                                          {"FILES", files},
                                          {"C_CALL", c_call},
                                          {"CALL", call}});
  PlannedFile& header = changes.files.emplace_back(PlannedFile{output.header, Bytes(text.begin(), text.end())});
  FillInChecksum(header.bytes);
  Vouch({&header, 1}, output.permission);
}

}  // namespace fontbake::tool
