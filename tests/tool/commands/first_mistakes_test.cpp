// What a newcomer types first, and the way on that each refusal shows.
#include "harness.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("first mistakes: each refusal names what to type") {
  const Scratch scratch;
  const std::string font = scratch.Path("ui.fbf"), other = scratch.Path("other.bmp");
  Succeed({kMono, "--size", "12", "--chars", "digits,uppercase,65-90", "--embed", scratch.Path("ui.h"), "-o", font});
  ExpectRefusal(1, "`fontbake preview` or `fontbake convert`", {font, "-o", other});
  ExpectRefusal(2, "--chars digits", {kMono, "--chars", "0123456789", "-o", other});
  ExpectRefusal(2, "--chars digits", {kMono, "--chars", "0-9", "-o", other});
  ExpectRefusal(2, "write uppercase or 65-90", {kMono, "--chars", "A-Z", "-o", other});
  ExpectRefusal(2, "--embed", {kMono, "-o", scratch.Path("a.h")});
  ExpectRefusal(2, "--no-smoothing", {kMono, "--no-antialias", "-o", other});
  ExpectRefusal(2, "--no-smoothing", {kMono, "--mono", "-o", other});
}

}  // namespace
}  // namespace fontbake::test
