// Putting off Ctrl-C while files are half written.
#pragma once

namespace fontbake::tool {

// While one of these exists in any thread, a signal to stop is only noted; it is raised again when the last one goes.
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
