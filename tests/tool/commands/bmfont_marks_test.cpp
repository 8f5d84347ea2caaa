// The keys of a BMFont that say how to read it, and what happens without them.
#include <fontbake/load.hpp>

#include "harness.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

std::string TextOf(const std::string& path) {
  const Bytes bytes = ReadBytes(path);
  return {bytes.begin(), bytes.end()};
}

TEST_CASE("marks: a one-channel field that does not say so is refused, and loads when it is named") {
  for (const char* range : {"4", "8", "16"}) {
    const Scratch scratch;
    CAPTURE(range);
    const Words bake{kSerif, "--size", "32", "--sdf", "--sdf-range", range, "-o", scratch.Path("a.fnt")};
    CHECK(Has(Succeed(bake).messages, "PixiJS"));
    std::string text = TextOf(scratch.Path("a.fnt"));
    const std::size_t marks = text.find(" fieldType=");
    const std::string path = scratch.Write("b.fnt", text.erase(marks, text.find(" checksum=", marks) - marks));
    ExpectRefusal(1, "--in-field sdf", {"inspect", path});
    Succeed({"inspect", path, "--in-field", "sdf"});
    Succeed({"inspect", path, "--in-channel", "alpha"});
  }
}

TEST_CASE("marks: small, thin and glowing letters are not taken for a field") {
  const Scratch scratch;
  for (const Words& options :
       std::vector<Words>{{"--size", "6"}, {"--size", "9", "--gamma", "0.3"}, {"--size", "24", "--glow", "6"}}) {
    Words bake{kSerif, "--hinting", "none", "-o", scratch.Path("a.png")};
    bake.insert(bake.end(), options.begin(), options.end());
    Succeed(bake);
    Succeed({"convert", scratch.Path("a.png"), "-o", scratch.Path("a.fnt")});
    CHECK(Require(LoadFont(scratch.Path("a.fnt"))).info().distance_range == 0);
  }
}

TEST_CASE("marks: a character past U+FFFF is also spelled out, for PixiJS") {
  const Scratch scratch;
  const std::string icon = scratch.Path("icon_0.png");
  Succeed({kSerif, "--size", "9", "--chars", "65", "-o", scratch.Path("icon.fnt")});
  for (const char* name : {"a.fnt", "b.xml"}) {
    Succeed({kSerif, "--size", "16", "--chars", "65", "--icon", "U+1F525=" + icon, "-o", scratch.Path(name)});
    const std::string text = TextOf(scratch.Path(name));
    CHECK(Has(text, " letter=\"🔥\""));
    CHECK(text.find("letter=") == text.rfind("letter="));
    CHECK(Require(LoadFont(scratch.Path(name))).Find(U'🔥') != nullptr);
  }
}

}  // namespace
}  // namespace fontbake::test
