// The tool reports an error by throwing. RunCommandLine turns the exception into a message and an exit status.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include <fontbake/result.hpp>

namespace fontbake::tool {

// A Failure ends the command with exit status 1. Its message names the file and the cause, and says what to do.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A UsageError ends the command with exit status 2, because an option is wrong or cannot apply.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

// Returns a library's message, followed by what a user of the command can do about it.
std::string Explain(const Error& error);

// Give `file` if the library's error does not name one, and the message will start with it.
template <class T>
T ValueOrThrow(Result<T> result, const std::string& file = "") {
  if (!result) throw Failure((file.empty() ? "" : file + ": ") + Explain(result.error()));
  return *std::move(result);
}

// A job collects its messages in a report, and its caller prints them. Only Progress and --watch print as they go.
struct Report {
  std::vector<std::string> notes;     // Each note is a line of the summary.
  std::vector<std::string> warnings;  // --strict turns these into errors.
};

}  // namespace fontbake::tool
