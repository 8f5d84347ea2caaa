#include <algorithm>
#include <vector>

#include "data_file.hpp"
#include "runtime/text/break_rules.hpp"
#include "runtime/unicode/break_classes.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

Characters CharactersOf(std::string_view text) {
  static const Font font = Require(Font::Make(OneGlyphParts(Image{1, 1, PixelKind::Coverage, {255}}, U'a')));
  return {text, font, Style{}};
}

// A Sample is one line of a test file, such as "÷ 0061 × 0308 ÷".
struct Sample {
  explicit Sample(const std::string& line) {
    ForEachWord(line.c_str(), [&](std::string_view word) {
      if (word == "÷") {
        breaks.push_back(text.size());
      } else if (word != "×") {
        // UTF-8 has no surrogates. U+FFFD has the same classes.
        AppendUtf8(text, Hex(word) == 0xD800 ? 0xFFFD : Hex(word));
      }
    });
  }
  bool BreaksAt(const char* at) const { return std::count(breaks.begin(), breaks.end(), at - text.data()) != 0; }

  std::string text;
  std::vector<std::size_t> breaks;
};

bool HasClusters(const Sample& sample) {
  const Characters text = CharactersOf(sample.text);
  for (std::size_t i = 1; i < sample.breaks.size(); ++i) {
    const char *begin = text.begin() + sample.breaks[i - 1], *end = text.begin() + sample.breaks[i];
    if (text.NextCluster(begin) != end) return false;
    for (const char* at = begin; at < end; ++at) {
      if (text.StartOfCluster(at) != begin) return false;
    }
  }
  return true;
}

TEST_CASE("clusters are those of GraphemeBreakTest.txt, in both directions") {
  int cases = 0;
  ForEachDataLine("auxiliary/GraphemeBreakTest.txt", [&](const std::string& line) {
    if (!HasClusters(Sample(line))) FAIL_CHECK(line);
    ++cases;
  });
  CHECK(cases > 600);
}

TEST_CASE("a virama joins consonants where they make one shape") {
  CHECK(HasClusters(Sample("÷ 0915 × 094D × 0937 × 093F ÷ 0915 ÷")));
  CHECK(HasClusters(Sample("÷ 0915 × 094D × 200D × 0937 ÷")));
  CHECK(HasClusters(Sample("÷ 0915 × 094D × 200C ÷ 0937 ÷")));
  CHECK(HasClusters(Sample("÷ 1781 × 17D2 × 1798 × 17C2 ÷ 179A ÷")));
  CHECK(HasClusters(Sample("÷ 0B95 × 0BCD ÷ 0B95 ÷")));
}

TEST_CASE("the short cuts for common characters agree with the table") {
  for (char32_t c = U' '; c < 0xD800; ++c) {
    const BreakClasses classes = BreakClassesOf(c);
    if (IsCommonLetter(c) && classes.line != LineClass::AL) FAIL_CHECK(static_cast<int>(c));
    std::string string = "a";
    AppendUtf8(string, c);
    const Characters text = CharactersOf(string);
    const bool is_mark = classes.cluster == ClusterClass::Extend || classes.cluster == ClusterClass::Linker ||
                         classes.cluster == ClusterClass::ZWJ || classes.cluster == ClusterClass::SpacingMark;
    if ((text.NextCluster(text.begin()) == text.end()) != is_mark) FAIL_CHECK(static_cast<int>(c));
  }
}

TEST_CASE("line breaks are those of LineBreakTest.txt, and tailoring touches only what the manual lists") {
  int cases = 0;
  ForEachDataLine("auxiliary/LineBreakTest.txt", [&](const std::string& line) {
    const Sample sample(line);
    const Characters text = CharactersOf(sample.text);
    for (const char* at = text.After(text.begin()); at != text.end(); at = text.After(at)) {
      if (UnicodeAllowsBreak(text, at) != sample.BreaksAt(at)) FAIL_CHECK(line);
      if (MayBreak(text, at, false) == sample.BreaksAt(at)) continue;
      const char32_t left = text.At(text.Before(at)), right = text.At(at);
      const bool is_tailored = sample.BreaksAt(at) ? IsBreakingSpace(right) || text.IsInsideCluster(at) ||
                                                         left == U'-' || left == U'—' || right == U'—'
                                                   : left == U'”' || right == U'“';
      if (!is_tailored) FAIL_CHECK("tailored: " << line);
    }
    ++cases;
  });
  CHECK(cases > 7600);
}

}  // namespace
}  // namespace fontbake::test
