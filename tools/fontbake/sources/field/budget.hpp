// The work for one glyph is limited, so that a damaged or hostile outline ends quickly.
#pragma once

#include <cstdint>

#include "base/failure.hpp"

namespace fontbake::tool::field {

// A budget counts steps of about a nanosecond. It reads no clock, so every machine refuses the same glyphs.
class Budget {
 public:
  void Spend(std::int64_t steps) {
    left_ -= steps;
    if (left_ < 0) throw Failure("its outline is too complex; leave the character out, or give a smaller --size");
  }

 private:
  std::int64_t left_ = 500'000'000;
};

}  // namespace fontbake::tool::field
