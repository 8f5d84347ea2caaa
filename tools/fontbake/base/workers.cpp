#include "base/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace fontbake::tool {

int Workers::count() const {
  return count_ > 0 ? count_ : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void Workers::ForEach(std::size_t size, const std::function<void(std::size_t, int)>& work) const {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t first_failed = size;
  std::exception_ptr failure;
  const auto run = [&](int worker) {
    for (std::size_t index = next++; index < size; index = next++) {
      try {
        work(index, worker);
      } catch (...) {
        next = size;
        const std::lock_guard lock(mutex);
        if (index < first_failed) failure = std::current_exception();
        first_failed = std::min(first_failed, index);
      }
    }
  };
  std::vector<std::thread> threads;
  const int wanted = size > 1 ? static_cast<int>(std::min<std::size_t>(count(), size)) : 1;
  try {
    for (int worker = 1; worker < wanted; ++worker) threads.emplace_back(run, worker);
  } catch (const std::exception&) {
    // If the system has no more threads or memory, the threads that did start do all the work.
  }
  run(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace fontbake::tool
