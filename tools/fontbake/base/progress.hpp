// Work that takes over a second shows its progress on the terminal.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace fontbake::tool {

// Prints nothing unless standard error is a terminal, and wipes its line at the end.
class Progress {
 public:
  Progress(std::string label, std::size_t steps);
  ~Progress();

  void Step();  // Any thread may call this.

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  std::size_t steps_;
  std::atomic<std::size_t> done_ = 0;
  std::mutex mutex_;
  Clock::time_point next_line_ = Clock::now() + std::chrono::seconds(1);
  int width_ = 0;  // The destructor must wipe this many columns.
};

}  // namespace fontbake::tool
