#include "comparison.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>

#include <benchmark/benchmark.h>

namespace fontbake::bench {
namespace {

// The best time of each entrant is the one least disturbed by whatever else the machine does.
using BestTimes = std::map<std::string, double>;

// The table is printed at the end, so this reporter prints only the machine's description.
class ContextReporter final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }
  void ReportRuns(const std::vector<Run>& /*runs*/) override {}
};

std::string NameOf(const Comparison& comparison, const std::string& entrant) { return comparison.name + "/" + entrant; }

// Runs the work for a short while, and returns its best time in nanoseconds for one unit.
double TakeTurn(const Work& work, int least_runs) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + std::chrono::milliseconds(1);
  Clock::duration best = Clock::duration::max();
  for (int run = 0; run < least_runs || Clock::now() < end; ++run) {
    const Clock::time_point start = Clock::now();
    work.run();
    best = std::min(best, Clock::now() - start);
  }
  return std::chrono::duration<double, std::nano>(best).count() / work.units;
}

// The entrants take short turns, because a shared machine can change its speed by half within a second.
void Register(const Comparison& comparison, BestTimes& times) {
  std::vector<Entrant> entrants = comparison.peers;
  entrants.push_back({"fontbake", comparison.ours});
  const auto measure = [&comparison, &times, entrants,
                        works = std::make_shared<std::vector<Work>>()](benchmark::State& state) {
    while (works->size() < entrants.size()) works->push_back(entrants[works->size()].prepare());
    const int least_runs = comparison.unit == "process" ? 1 : 2;  // A first run warms the caches, except for a process.
    while (state.KeepRunning()) {
      for (std::size_t i = 0; i < entrants.size(); ++i) {
        const double time = TakeTurn((*works)[i], least_runs);
        double& best = times.try_emplace(NameOf(comparison, entrants[i].name), time).first->second;
        best = std::min(best, time);
      }
    }
  };
  benchmark::RegisterBenchmark(comparison.name.c_str(), measure)->UseRealTime();
}

void PrintTime(double nanoseconds) {
  const int thousands = nanoseconds >= 1e6 ? 2 : nanoseconds >= 1e4 ? 1 : 0;
  const double value = nanoseconds / (thousands == 2 ? 1e6 : thousands == 1 ? 1e3 : 1);
  std::printf("%.*f %s",
              value < 10    ? 2
              : value < 100 ? 1
                            : 0,
              value,
              thousands == 2   ? "ms"
              : thousands == 1 ? "us"
                               : "ns");
}

void PrintRow(const Comparison& comparison, const BestTimes& times) {
  const auto ours = times.find(NameOf(comparison, "fontbake"));
  const Entrant* fastest = nullptr;
  double theirs = 0;
  for (const Entrant& peer : comparison.peers) {
    const auto time = times.find(NameOf(comparison, peer.name));
    if (time != times.end() && (fastest == nullptr || time->second < theirs)) fastest = &peer, theirs = time->second;
  }
  if (ours == times.end() || fastest == nullptr) return;
  const bool faster = comparison.goal.kind == Goal::Kind::Faster;
  const double ratio = faster ? theirs / ours->second : ours->second / theirs;
  const bool met = faster ? ratio >= comparison.goal.ratio : ratio <= comparison.goal.ratio;
  std::printf("| %s | %s | ", comparison.name.c_str(), comparison.unit.c_str());
  PrintTime(ours->second);
  std::printf(" | %s ", fastest->name.c_str());
  PrintTime(theirs);
  std::printf(" | %.2fx %s | ", ratio, faster ? "as fast" : "the time");
  if (comparison.goal.ratio > 0)
    std::printf("%s %gx%s ", faster ? "at least" : "at most", comparison.goal.ratio, met ? "" : ", **missed**");
  std::puts("|");
}

}  // namespace

Comparison TenTimes(const std::string& name, const std::function<Work(int)>& work, const std::string& unit) {
  return {"ten times the " + name, unit, Within(12), [=] { return work(10); }, {{"a tenth", [=] { return work(1); }}}};
}

int RunComparisons(const std::vector<Comparison>& comparisons, int argc, char** argv) {
  std::string defaults[] = {"--benchmark_min_time=0.02", "--benchmark_repetitions=15",
                            "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> arguments{argv[0]};
  for (std::string& option : defaults) arguments.push_back(option.data());
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  BestTimes best;
  for (const Comparison& comparison : comparisons) Register(comparison, best);
  ContextReporter reporter;
  if (benchmark::RunSpecifiedBenchmarks(&reporter) == 0) return 1;
  std::puts("| work | for one | fontbake | fastest peer, or floor | ratio | goal |\n|---|---|---|---|---|---|");
  for (const Comparison& comparison : comparisons) PrintRow(comparison, best);
  return 0;
}

void Check(bool ok, const std::string& what) {
  if (ok) return;
  std::fprintf(stderr, "benchmark failed: %s\n", what.c_str());
  std::exit(1);
}

}  // namespace fontbake::bench
