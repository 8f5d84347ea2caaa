#include "comparison.hpp"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>

#include <benchmark/benchmark.h>

namespace fontbake::bench {
namespace {

// Keeps each entrant's best repetition, the one least disturbed by whatever else the machine does.
class BestTimes final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double time = run.GetAdjustedRealTime() / run.counters.at("units");
      double& best = nanoseconds.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

  std::map<std::string, double> nanoseconds;
};

std::string NameOf(const Comparison& comparison, const std::string& entrant) { return comparison.name + "/" + entrant; }

void Register(const std::string& name, const std::function<Work()>& prepare, bool warms_up) {
  const auto measure = [prepare, warms_up, work = std::make_shared<std::optional<Work>>()](benchmark::State& state) {
    if (!*work) *work = prepare();
    if (warms_up) (*work)->run();
    while (state.KeepRunning()) (*work)->run();
    state.counters["units"] = (*work)->units;
  };
  benchmark::RegisterBenchmark(name.c_str(), measure)->UseRealTime();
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

void PrintRow(const Comparison& comparison, const std::map<std::string, double>& times) {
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
  std::string defaults[] = {"--benchmark_min_time=0.02", "--benchmark_repetitions=9",
                            "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> arguments{argv[0]};
  for (std::string& option : defaults) arguments.push_back(option.data());
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  for (const Comparison& comparison : comparisons) {
    const bool warms_up = comparison.unit != "process";  // Each process starts cold anyway.
    Register(NameOf(comparison, "fontbake"), comparison.ours, warms_up);
    for (const Entrant& peer : comparison.peers) Register(NameOf(comparison, peer.name), peer.prepare, warms_up);
  }
  BestTimes best;
  if (benchmark::RunSpecifiedBenchmarks(&best) == 0) return 1;
  std::puts("| work | for one | fontbake | fastest peer, or floor | ratio | goal |\n|---|---|---|---|---|---|");
  for (const Comparison& comparison : comparisons) PrintRow(comparison, best.nanoseconds);
  return 0;
}

void Check(bool ok, const std::string& what) {
  if (ok) return;
  std::fprintf(stderr, "benchmark failed: %s\n", what.c_str());
  std::exit(1);
}

}  // namespace fontbake::bench
