#include "characters/used_characters.hpp"

#include <algorithm>
#include <atomic>

#include <doctest/doctest.h>

#include "base/failure.hpp"
#include "base/workers.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

using namespace std::literals;

// Those past ASCII.
std::u32string UsedIn(const std::string& name, std::string_view contents) {
  const Scratch scratch;
  std::u32string used;
  for (const char32_t c : tool::UsedCharacters(std::vector{scratch.Write(name, contents)}).characters()) {
    if (c > '~') used += c;
  }
  return used;
}

TEST_CASE("text gives the same characters however it was saved") {
  for (const std::string_view contents : {"é\n😀"sv, "\xEF\xBB\xBFé\r\n😀\r\n"sv, "é\u00AD\u200D\r😀"sv,
                                          "\xFF\xFE\xE9\0\n\0\x3D\xD8\0\xDE"sv, "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\0"sv}) {
    CHECK((UsedIn("a.csv", contents) == U"é😀"));
  }
  CHECK(UsedIn("empty.txt", "\xFF\xFE").empty());
}

TEST_CASE("a PO file gives only what players see") {
  CHECK((UsedIn("ru.po",
                "# Ñ\nmsgid \"\"\nmsgstr \"\"\n\"Language-Team: Ø\\n\"\n\nmsgctxt \"Ç\"\nmsgid \"\"\n\"é\"\n"
                "msgid_plural \"è\"\nmsgstr[0] \"\"\n\"ж\"\n#~ msgstr \"я\"\n") == U"èéж"));
}

TEST_CASE("what is not text is refused with its line") {
  const auto refused = [](const std::string& name, std::string_view contents, const char* cause) {
    CHECK_THROWS_WITH_AS(UsedIn(name, contents), doctest::Contains(cause), tool::Failure);
  };
  refused("a.txt", "a\ncaf\xE9\n", "a.txt:2: this is not UTF-8");
  refused("a.txt", "a\0b\0"sv, "a.txt:1: this is not UTF-8");
  refused("a.txt", "\xFF\xFEx\0y"sv, "cut short");
  refused("a.txt", "\xFF\xFE\0\xDEx\0"sv, "damaged");
  refused("a.po", R"(msgid "caf\351")", "a.po:1: its escapes are not UTF-8");
  refused("a.json", "[\n\"\\ud83d\"]", "a.json:2: an escape gives U+D83D");
}

TEST_CASE("a character is listed with its first place") {
  const Scratch scratch;
  const tool::UsedCharacters used(std::vector{scratch.Write("a.txt", "a\r\nb"sv), scratch.Write("b.txt", "b\n\nж"sv)});
  CHECK(used.ListWithPlaces(U"bж"s) == "b (" + scratch.Path("a.txt") + ":2), ж (" + scratch.Path("b.txt") + ":3)");
}

TEST_CASE("workers do each piece once, and throw what one thread would") {
  std::vector<std::atomic<int>> done(1000);
  tool::Workers(4).ForEach(done.size(), [&](std::size_t i, int) { ++done[i]; });
  CHECK(std::count(done.begin(), done.end(), 1) == 1000);
  const auto fail_late = [](std::size_t i, int) {
    if (i >= 500) throw tool::Failure(std::to_string(i));
  };
  CHECK_THROWS_WITH(tool::Workers(4).ForEach(1000, fail_late), "500");
}

}  // namespace
}  // namespace fontbake::test
