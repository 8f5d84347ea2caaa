// Running the tool in this process.
#pragma once

#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "cli/run.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {

using Words = std::vector<std::string>;

inline constexpr const char* kSerif = FONTBAKE_SOURCE_DIR "/fonts/LiberationSerif-Regular.ttf";
inline constexpr const char* kMono = FONTBAKE_SOURCE_DIR "/fonts/LiberationMono-Regular.ttf";
inline constexpr const char* kEmoji = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf";

inline bool Has(const std::string& text, const std::string& part) { return text.contains(part); }
inline Bytes BytesOf(const std::string& text) { return {text.begin(), text.end()}; }

inline tool::Response Succeed(const Words& arguments) {
  tool::Response response = tool::RunCommandLine(arguments);
  REQUIRE_MESSAGE(response.status == tool::ExitStatus::Done, response.messages);
  return response;
}

inline void ExpectRefusal(int status, const std::string& cause, const Words& arguments) {
  const tool::Response response = tool::RunCommandLine(arguments);
  INFO(cause, " | ", response.messages);
  CHECK(static_cast<int>(response.status) == status);
  CHECK(Has(response.messages, cause));
  CHECK(response.output.empty());
}

}  // namespace fontbake::test
