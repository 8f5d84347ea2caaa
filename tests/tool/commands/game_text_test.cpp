#include "harness.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("an escape that cannot be baked fails in a translation, and warns in source code") {
  const Scratch scratch;
  const std::string font = scratch.Path("a.fnt");
  const std::string xml = scratch.Write("strings.xml", "<resources><!-- 字 -->\nCaf\\u00e9 \\u8a9e</resources>");
  const std::string code = scratch.Write("a.js", R"(/[\u8a9e\u05d0]/; "Caf\u00e9")");
  Succeed({kSerif, "--size", "12", "-o", font, "--chars-from", code});
  const Words commands[] = {{kSerif, "--size", "12", "-o", scratch.Path("b.fnt")},
                            {"convert", font, "-o", scratch.Path("c.fnt")},
                            {"inspect", font}};
  for (Words words : commands) {
    INFO(words.front());
    words.insert(words.end(), {"--chars-from", code});
    const std::string warned = Succeed(words).messages;
    CHECK(Has(warned, "語 (" + code + ":1)"));
    CHECK(!Has(warned, "é"));
    words.push_back(xml);
    const tool::Response refused = tool::RunCommandLine(words);
    CHECK(static_cast<int>(refused.status) == 1);
    CHECK(Has(refused.messages, "語 (" + xml + ":2)"));
    CHECK(!Has(refused.messages, "字"));
  }
  CHECK(Has(Succeed({"inspect", font, "--chars-from", scratch.Write("b.js", R"(/[\ud800-\udbff]/)")}).messages,
            "b.js:1: an escape gives U+D800"));
  ExpectRefusal(1, "語 (", {kSerif, "--size", "12", "-o", font, "--chars-from", scratch.Write("c.js", "'\\u8a9e語'")});
}

TEST_CASE("a named set or a range lists no unassigned code point as missing") {
  const Scratch scratch;
  const std::string font = scratch.Path("a.fnt");
  // U+0E3B to U+0E3E are unassigned, and U+0E3F is the baht sign.
  const tool::Response baked = Succeed({kSerif, "--size", "12", "-o", font, "--chars", "ascii,U+0E3B-U+0E3F"});
  CHECK(Has(baked.output + baked.messages, "missing: ฿\n"));
  const tool::Response converted = Succeed({"convert", font, "-o", scratch.Path("b.fnt"), "--chars", "ascii,thai"});
  CHECK(Has(converted.output + converted.messages, "not in the font: ก"));
  CHECK(Has(converted.output + converted.messages, " and 63 more"));  // Thai has 87 characters, and 24 are listed.
}

}  // namespace
}  // namespace fontbake::test
