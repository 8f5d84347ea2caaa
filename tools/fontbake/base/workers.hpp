// Spreading independent pieces of work over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace fontbake::tool {

class Workers {
 public:
  // 0 is one for each core that the process may use.
  explicit Workers(int count = 0) : count_(count) {}

  int count() const;

  // Calls `work(index, worker)` for each index below `size`. `worker` is below count(), and 0 is the calling thread;
  // no two calls at once have the same. If some throw, the exception of the lowest index comes out, as on one thread.
  void ForEach(std::size_t size, const std::function<void(std::size_t index, int worker)>& work) const;

 private:
  int count_;
};

}  // namespace fontbake::tool
