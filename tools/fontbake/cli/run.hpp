// The whole tool runs here without printing, so that tests can call it in their own process.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace fontbake::tool {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

struct Response {
  ExitStatus status = ExitStatus::Done;
  std::string output;    // This goes to standard output.
  std::string messages;  // This goes to standard error.
};

// Runs the command that the UTF-8 `arguments` (without the program's name) ask for, and writes its files.
Response RunCommandLine(std::span<const std::string> arguments);

}  // namespace fontbake::tool
