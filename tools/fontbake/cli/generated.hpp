// The man page and the completion are made from the option tables, so that they cannot fall out of date.
#pragma once

#include <string>

#include "commands/outcome.hpp"

namespace fontbake::tool {

std::string ManPage();
std::string BashCompletion();

struct GenerateCommand {
  std::string (*make)() = nullptr;
};

inline Outcome Run(const GenerateCommand& command) {
  Outcome outcome;
  outcome.text = command.make();
  return outcome;
}

}  // namespace fontbake::tool
