// These properties of a character decide where clusters end and where lines may break.
#pragma once

#include <cstdint>

namespace fontbake {

// The names are those of UAX #14, after rule LB1. WideOP is an East Asian opening bracket.
// clang-format off
enum class LineClass : std::uint8_t {
  AL, B2, BA, BB, BK, CB, CL, CM, CP, CR, EB, EM, EX, GL, H2, H3, HL, HY, ID, IN, IS, JL, JT, JV, LF, NS, NU, OP, PO,
  PR, QU, RI, SP, SY, WideOP, WJ, ZW, ZWJ
};

// The names are those of UAX #29. A Linker is a virama that makes one shape of the Consonants on its two sides.
enum class ClusterClass : std::uint8_t {
  Other, CR, LF, Control, Extend, ZWJ, RI, Prepend, SpacingMark, L, V, T, LV, LVT, Pictograph, Linker, Consonant
};
// clang-format on

struct BreakClasses {
  LineClass line;
  ClusterClass cluster;
};

BreakClasses BreakClassesOf(char32_t c);

constexpr bool IsHangulSyllable(char32_t c) { return c >= 0xAC00 && c <= 0xD7A3; }

}  // namespace fontbake
