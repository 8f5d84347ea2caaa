// Running the real executable, as a user's shell does.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include <doctest/doctest.h>

#include "tests/support/scratch.hpp"
#include "tests/support/system_fonts.hpp"

namespace fontbake::test {

// A scratch folder in which `fontbake` is on the path and $SERIF is a font.
class Shell : public Scratch {
 public:
  struct Ran {
    int status;
    std::string printed;  // On either stream.
  };

  Ran Run(const std::string& script) const {
    const std::string command = "cd '" + folder() + "' && PATH='" FONTBAKE_FOLDER "':$PATH SERIF='" + kSerif +
                                "' && (set -e; " + script + "\n) >.printed 2>&1";
    const int status = std::system(command.c_str());
    const Bytes printed = Read(".printed");
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, {printed.begin(), printed.end()}};
  }

  std::string Succeed(const std::string& script) const {
    const Ran ran = Run(script);
    REQUIRE_MESSAGE(ran.status == 0, (script + "\n" + ran.printed));
    return ran.printed;
  }

  void ExpectRefusal(const std::string& script, const std::string& cause) const {
    const Ran ran = Run(script);
    INFO(script, "\n", ran.printed, "wanted: ", cause);
    CHECK((ran.status == 1 || ran.status == 2));
    CHECK(ran.printed.contains(cause));
  }
};

}  // namespace fontbake::test
