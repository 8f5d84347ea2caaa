// The tool reports errors by throwing; main turns them into a message and an exit status.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include <fontbake/result.hpp>

namespace fontbake::tool {

// The work could not be done: exit status 1. The message names the file and the cause, and says what to do.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The options are wrong or cannot apply: exit status 2.
class UsageError : public Failure {
 public:
  using Failure::Failure;
};

// A library's message, and then what a user of the command can do about it.
std::string Explain(const Error& error);

// Give `file` if the error does not name one.
template <class T>
T ValueOrThrow(Result<T> result, const std::string& file = "") {
  if (!result) throw Failure((file.empty() ? "" : file + ": ") + Explain(result.error()));
  return *std::move(result);
}

// What a job has to tell its user. Its caller prints it; only Progress and --watch print as they go.
struct Report {
  std::vector<std::string> notes;     // Lines of the summary.
  std::vector<std::string> warnings;  // Errors under --strict.
};

}  // namespace fontbake::tool
