#include <doctest/doctest.h>

#include "commands/options/values.hpp"

namespace fontbake::test {

TEST_CASE("an option's number is plain decimal, with nothing before or after it") {
  const tool::ValueType type = tool::ValueType::Number("N", -0.5, 100000);
  CHECK(tool::ParseValue(type, "12.25").number == 12.25);
  CHECK(tool::ParseValue(type, "-.5").number == -0.5);
  CHECK(tool::ParseValue(type, "1e+2").number == 100);
  for (const char* text : {"", " 1", "1 ", "+1", "0x10", "1.2.3", "1e", "-", ".", "nan", "inf", "1e999"}) {
    CAPTURE(text);
    CHECK_THROWS_WITH(tool::ParseValue(type, text), "give a number from -0.5 to 100000");
  }
}

}  // namespace fontbake::test
