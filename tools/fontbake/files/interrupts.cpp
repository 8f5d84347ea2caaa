#include "files/interrupts.hpp"

#include <atomic>
#include <csignal>
#include <iterator>
#include <mutex>

#include "base/failure.hpp"

namespace fontbake::tool {
namespace {

#ifdef _WIN32
constexpr int kSignals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

// Signal handlers belong to the process, so this state does too.
std::atomic<int> waiting_signal = 0;
std::mutex mutex;  // This guards `delays` and `earlier_handlers`.
int delays = 0;
void (*earlier_handlers[std::size(kSignals)])(int);

void Note(int number) {
  std::signal(number, Note);  // Windows forgets a handler once it has run.
  waiting_signal = number;
}

}  // namespace

InterruptDelay::InterruptDelay() {
  const std::lock_guard lock(mutex);
  if (delays++ > 0) return;
  for (std::size_t i = 0; i < std::size(kSignals); ++i) {
    earlier_handlers[i] = std::signal(kSignals[i], Note);
    if (earlier_handlers[i] == SIG_IGN) std::signal(kSignals[i], SIG_IGN);  // nohup's choice must hold.
  }
}

InterruptDelay::~InterruptDelay() {
  const std::lock_guard lock(mutex);
  if (--delays > 0) return;
  for (std::size_t i = 0; i < std::size(kSignals); ++i) std::signal(kSignals[i], earlier_handlers[i]);
  if (const int number = waiting_signal.exchange(0)) std::raise(number);
}

void InterruptDelay::ThrowIfInterrupted() const {
  if (waiting_signal != 0) throw Failure("interrupted; no file was changed");
}

}  // namespace fontbake::tool
