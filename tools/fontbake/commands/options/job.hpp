// The command line and a manifest both run a command by filling in a Job.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "commands/options/option.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

// A job is one use of a command. Set its options, and then run it. `run` owns the struct that the options fill in.
struct Job {
  std::vector<BoundOption> options;
  std::function<Outcome(const std::vector<BoundOption>& options)> run;
  OutputOptions* output = nullptr;  // If the command makes a font, this points into its struct of options.

  // Throws UsageError, before any work is done, if an option that is given cannot apply to the output.
  Outcome Run() const { return run(options); }
};

void RejectInapplicable(const std::vector<BoundOption>& options, const OutputOptions& output);

template <class Options>
Job MakeJob(void (*bind)(Options&, std::vector<BoundOption>&)) {
  const auto command = std::make_shared<Options>();
  Job job;
  bind(*command, job.options);
  if constexpr (requires { OutputOf(*command); }) job.output = &command->output;
  job.run = [command]([[maybe_unused]] const std::vector<BoundOption>& options) {
    if constexpr (requires { OutputOf(*command); }) RejectInapplicable(options, OutputOf(*command));
    return Run(*command);
  };
  return job;
}

Job MakeBakeJob();
Job MakeConvertJob();
Job MakePreviewJob();
Job MakeInspectJob();

}  // namespace fontbake::tool
