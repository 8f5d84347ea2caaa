#pragma once

#include <cstddef>
#include <functional>

namespace fontbake::tool {

class Workers {
 public:
  // A count of 0 gives one worker for each core that the process may use.
  explicit Workers(int count = 0) : count_(count) {}

  int count() const;

  // Calls `work(index, worker)` for each index below `size`. `worker` numbers the thread, from 0 for the caller's up to
  // count() - 1. If several calls throw, the exception of the lowest index comes out, as it would on one thread.
  void ForEach(std::size_t size, const std::function<void(std::size_t index, int worker)>& work) const;

 private:
  int count_;
};

}  // namespace fontbake::tool
