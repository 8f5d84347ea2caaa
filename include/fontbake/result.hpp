// Errors as values, for everything that loads or builds a font.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include <fontbake/printf_check.h>

namespace fontbake {

struct Error {
  std::string message;  // One sentence for a person: the file, the cause and, where there is one, the cure.
};

// An Error whose message is formatted as by printf.
Error MakeError(const char* format, ...) FONTBAKE_PRINTF(1, 2);

// A value, or the reason why there is none. Test it before dereferencing it.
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
