// These functions count calls of operator new. The test program must include allocations.cpp, which replaces it.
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
