#include "break_classes.hpp"

#include "run_table.hpp"

namespace fontbake {
namespace break_table {

using Line = LineClass;
using Cluster = ClusterClass;

#include "break_table.inc"

}  // namespace break_table

BreakClasses BreakClassesOf(char32_t c) {
  // To stay small, the table lists all Hangul syllables as having no final consonant. That is true only of every 28th.
  if (IsHangulSyllable(c) && (c - 0xAC00) % 28 != 0) return {LineClass::H3, ClusterClass::LVT};
  return break_table::kValues[ValueNumberOf(c, break_table::kRuns, break_table::kPages)];
}

}  // namespace fontbake
