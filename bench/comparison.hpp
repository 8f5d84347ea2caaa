// Our code beside its peers in one run of Google Benchmark, ending in a table of ratios.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fontbake::bench {

struct Work {
  std::function<void()> run;
  double units = 1;  // How many of the comparison's unit one run does.
};

// `prepare` is called once, outside the timing, and only if the filter lets this entrant run.
struct Entrant {
  std::string name;
  std::function<Work()> prepare;
};

struct Goal {
  enum class Kind : bool { Faster, Within } kind;
  double ratio;
};
constexpr Goal TimesFaster(double ratio) { return {Goal::Kind::Faster, ratio}; }  // Their time over ours, at least.
constexpr Goal Within(double ratio) { return {Goal::Kind::Within, ratio}; }       // Our time over theirs, at most.

inline constexpr Goal kNoGoal = Within(0);

struct Comparison {
  std::string name, unit;
  Goal goal;
  std::function<Work()> ours;
  std::vector<Entrant> peers;  // The fastest counts.
};

// Ten times the input, beside the input itself. `work` is given 1 or 10.
Comparison TenTimes(const std::string& name, const std::function<Work(int)>& work, const std::string& unit = "run");

// Takes Google Benchmark's options, prints the table, and returns the exit status.
int RunComparisons(const std::vector<Comparison>& comparisons, int argc, char** argv);

// Ends the run with a message unless `ok`: a benchmark that fails must not look fast.
void Check(bool ok, const std::string& what);

}  // namespace fontbake::bench
