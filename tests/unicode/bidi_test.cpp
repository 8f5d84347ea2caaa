#include "runtime/unicode/bidi.hpp"

#include <unordered_map>

#include "data_file.hpp"
#include "tests/support/allocations.hpp"

namespace fontbake::test {
namespace {

constexpr BidiLevel kRemoved = 255;

const char* ReadLevels(const char* at, std::vector<BidiLevel>& levels) {
  levels.clear();
  return ForEachWord(at, [&](std::string_view word) {
    levels.push_back(word[0] == 'x' ? kRemoved : static_cast<BidiLevel>(std::stoi(std::string(word))));
  });
}

bool HasLevels(const BidiResolver& resolver, const std::vector<BidiLevel>& levels) {
  const BidiLevel *found = resolver.levels().data(), *wanted = levels.data();
  std::size_t left = levels.size();
  if (resolver.levels().size() != left) return false;
  while (left > 0 && (wanted[left - 1] == kRemoved || wanted[left - 1] == found[left - 1])) --left;
  return left == 0;
}

TEST_CASE("levels are those of BidiTest.txt") {
  const std::unordered_map<std::string_view, char32_t> samples = {
      {"L", 'a'},      {"R", 0x5D0},    {"AL", 0x627},   {"EN", '1'},     {"ES", '+'},     {"ET", '$'},
      {"AN", 0x660},   {"CS", ','},     {"NSM", 0x300},  {"BN", 0xAD},    {"B", 0x2029},   {"S", '\t'},
      {"WS", ' '},     {"ON", '!'},     {"LRE", 0x202A}, {"RLE", 0x202B}, {"PDF", 0x202C}, {"LRO", 0x202D},
      {"RLO", 0x202E}, {"LRI", 0x2066}, {"RLI", 0x2067}, {"FSI", 0x2068}, {"PDI", 0x2069}};
  const std::optional<BidiLevel> directions[] = {std::nullopt, 0, 1};
  BidiResolver resolver;
  std::vector<BidiLevel> levels;
  std::u32string text;
  int cases = 0;
  ForEachDataLine("BidiTest.txt", [&](const std::string& line) {
    if (line[0] == '@') {
      if (line[1] == 'L') ReadLevels(line.c_str() + sizeof "@Levels", levels);
      return;
    }
    text.clear();
    const int set = std::stoi(ForEachWord(line.c_str(), [&](std::string_view word) { text += samples.at(word); }));
    for (int i = 0; i < 3; ++i) {
      if ((set >> i & 1) == 0) continue;
      resolver.Resolve(text, directions[i]);
      if (!HasLevels(resolver, levels)) FAIL(line);
      ++cases;
    }
  });
  CHECK(cases > 770000);
}

TEST_CASE("levels are those of BidiCharacterTest.txt") {
  BidiResolver resolver;
  std::vector<BidiLevel> levels;
  std::u32string text;
  int cases = 0;
  ForEachDataLine("BidiCharacterTest.txt", [&](const std::string& line) {
    text.clear();
    const char* const fields = ForEachWord(line.c_str(), [&](std::string_view word) { text += Hex(word); });
    resolver.Resolve(text, fields[0] == '2' ? std::nullopt : std::optional<BidiLevel>(fields[0] == '1'));
    ReadLevels(fields + 4, levels);
    if (resolver.paragraph_level() != fields[2] - '0' || !HasLevels(resolver, levels)) FAIL(line);
    ++cases;
  });
  CHECK(cases > 91000);
}

TEST_CASE("a joiner stays at the level of the letter before it") {
  BidiResolver resolver;
  resolver.Resolve(U"a\u0644\u200D\u0627b");
  CHECK(HasLevels(resolver, {0, 1, 1, 1, 0}));
}

TEST_CASE("only some characters run from the right") {
  for (const char32_t c : {0x5D0, 0x627, 0x200F, 0x1E900}) CHECK(IsStronglyRightToLeft(c));
  for (const char32_t c : {0x61U, 0x5B0U, 0x660U, 0x4E00U, 0xFFFFFFFFU}) CHECK(!IsStronglyRightToLeft(c));
  CHECK(!NeedsBidi(U"Hello (12), 日本語"));
  CHECK(NeedsBidi(U"\u0661 \u0662"));
}

TEST_CASE("a warm resolver takes long runs of anything, and does not allocate") {
  constexpr std::size_t kLength = 100000;
  BidiResolver resolver;
  resolver.Resolve(std::u32string(kLength, U'a'));
  for (const std::u32string_view unit : {U"(", U"(a)", U"()", U"$", U"1$", U"\x2068", U"\x2067z\x2069", U"\xAD"}) {
    std::u32string text;
    while (text.size() + unit.size() < kLength) text += unit;
    text += U'\u05D0';
    const std::size_t before = AllocationsSoFar();
    resolver.Resolve(text, 1);
    CHECK(AllocationsSoFar() == before);
    CHECK(resolver.levels().back() % 2 == 1);
  }
}

}  // namespace
}  // namespace fontbake::test
