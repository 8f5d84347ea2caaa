// Asks Linux to back large blocks with huge pages. A bake of large glyphs would spend half of its time in page faults.
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t kHugePage = 2 << 20;
  void* const block = std::malloc(size > 0 ? size : 1);
  if (block == nullptr) throw std::bad_alloc();
  if (size >= 2 * kHugePage) {
    const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(block)) % kHugePage;
    madvise(static_cast<char*>(block) + skipped, (size - skipped) / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
