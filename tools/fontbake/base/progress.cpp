#include "base/progress.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fontbake::tool {

Progress::Progress(std::string label, std::size_t steps) : label_(std::move(label)), steps_(steps) {}

Progress::~Progress() {
  if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void Progress::Step() {
  ++done_;
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || Clock::now() < next_line_) return;
  next_line_ = Clock::now() + std::chrono::milliseconds(100);
  if (isatty(fileno(stderr)) == 0) return;
  width_ = std::fprintf(stderr, "\r%s: %d%%", label_.c_str(), static_cast<int>(done_ * 100 / steps_));
}

}  // namespace fontbake::tool
