// The option tables on the command line. parser.cpp is the only file that includes CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "cli/command_table.hpp"

namespace fontbake::tool {

enum class Request : std::uint8_t { Run, Help, Version };

// Sets the job's options from the arguments that follow the command's name. Throws UsageError.
Request ParseArguments(std::span<const std::string> arguments, Job& job);

// The usage line and the options.
std::string OptionHelp(const Command& command);

}  // namespace fontbake::tool
