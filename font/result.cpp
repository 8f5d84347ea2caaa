#include <fontbake/result.hpp>

#include <cstdarg>
#include <cstdio>

namespace fontbake {
namespace {

std::string FormatErrorText(const char* format, std::va_list arguments) {
  std::va_list copy;
  va_copy(copy, arguments);
  const int length = std::vsnprintf(nullptr, 0, format, copy);
  va_end(copy);
  std::string text(length > 0 ? static_cast<std::size_t>(length) : 0, '\0');
  std::vsnprintf(text.data(), text.size() + 1, format, arguments);
  return text;
}

}  // namespace

Error MakeError(ErrorCode code, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  Error error{FormatErrorText(format, arguments), code};
  va_end(arguments);
  return error;
}

Error MakeError(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  Error error{FormatErrorText(format, arguments)};
  va_end(arguments);
  return error;
}

}  // namespace fontbake
