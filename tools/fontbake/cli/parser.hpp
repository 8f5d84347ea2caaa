// parser.cpp is the only file that includes CLI11, because that library is slow to compile.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "cli/command_table.hpp"

namespace fontbake::tool {

enum class Request : std::uint8_t { Run, Help, Version };

// Sets the job's options from the arguments that follow the command's name. Throws UsageError.
Request ParseArguments(std::span<const std::string> arguments, Job& job);

// Returns the command's usage line and its options, without the examples.
std::string OptionHelp(const Command& command);

}  // namespace fontbake::tool
