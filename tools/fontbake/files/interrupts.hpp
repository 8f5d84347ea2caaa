// Ctrl-C must wait while files are half written.
#pragma once

namespace fontbake::tool {

// While any thread has an InterruptDelay, a signal to stop is only noted. It is raised again when the last delay ends.
class InterruptDelay {
 public:
  InterruptDelay();
  InterruptDelay(const InterruptDelay&) = delete;
  InterruptDelay& operator=(const InterruptDelay&) = delete;
  ~InterruptDelay();

  // Throws if a signal is waiting, so that the caller unwinds and cleans up.
  void ThrowIfInterrupted() const;
};

}  // namespace fontbake::tool
