// Every function that loads or builds a font returns its errors as values. Nothing throws.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <fontbake/printf_check.h>

namespace fontbake {

// In your program, test the code and not the message, whose words may change. Later versions add codes at the end.
enum class ErrorCode : std::uint8_t {
  BadData,          // The file or the font is damaged, or breaks a rule of its format.
  CannotRead,       // The file is missing, or cannot be opened.
  TooLarge,         // The file or the font is past a limit of limits.hpp.
  BadOption,        // An option cannot apply to this file.
  NotInThisBuild,   // The library was built without the reader for this file.
  NewerVersion,     // A later version of fontbake wrote the file.
  NoWidths,         // A grid has no file of widths. Set LoadOptions::widths or widths_path.
  WidthsDisagree,   // A grid has two files of widths that differ. Set LoadOptions::widths_path.
  UnmarkedField,    // The pages look like a distance field, but the file does not say so. Set LoadOptions::field.
  XmlTooLarge,      // The font is too large for XML. The other encodings can hold it.
  CannotHold,       // The output format cannot store a part of the font. The codes below are special cases of this.
  NotInCodePage,    // A character has no cell in the grid's code page.
  OutsideCell,      // A glyph reaches out of its cell.
  AdvancePastByte,  // An advance is over 255, and the grid's widths are bytes.
  NotInBinary,      // BMFont's binary encoding cannot store a part of the font. The other encodings can.
};

struct Error {
  std::string message;  // This is one sentence for a person. It names the file and the cause.
  ErrorCode code = ErrorCode::BadData;
};

// These make an Error, and format its message as printf does.
Error MakeError(ErrorCode code, const char* format, ...) FONTBAKE_PRINTF(2, 3);
Error MakeError(const char* format, ...) FONTBAKE_PRINTF(1, 2);

// A Result holds a value, or the Error that says why there is none. Test it as a bool before you use * or ->.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  const Error& error() const { return error_; }

  T& operator*() & { return *value_; }
  const T& operator*() const& { return *value_; }
  T operator*() && { return std::move(*value_); }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace fontbake
