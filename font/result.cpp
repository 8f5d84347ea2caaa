#include <fontbake/result.hpp>

#include <cstdarg>
#include <cstdio>

namespace fontbake {

Error MakeError(const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const int length = std::vsnprintf(nullptr, 0, format, arguments);
  va_end(arguments);
  Error error{std::string(length > 0 ? static_cast<std::size_t>(length) : 0, '\0')};
  va_start(arguments, format);
  std::vsnprintf(error.message.data(), error.message.size() + 1, format, arguments);
  va_end(arguments);
  return error;
}

}  // namespace fontbake
