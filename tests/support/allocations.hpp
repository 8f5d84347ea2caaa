// Counts calls of operator new. Add allocations.cpp, which replaces it, to the test program.
#pragma once

#include <cstddef>

namespace fontbake::test {

std::size_t AllocationsSoFar();

template <class Work>
std::size_t AllocationsOf(Work work) {
  const std::size_t before = AllocationsSoFar();
  work();
  return AllocationsSoFar() - before;
}

}  // namespace fontbake::test
