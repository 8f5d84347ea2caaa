// A command with its options bound, for the command line or a manifest to fill in.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "commands/options/option.hpp"
#include "commands/outcome.hpp"

namespace fontbake::tool {

// One use of a command: set its options, then run it. `run` owns the struct that the options fill in.
struct Job {
  std::vector<BoundOption> options;
  std::function<Outcome(const std::vector<BoundOption>& options)> run;
  OutputOptions* output = nullptr;  // Within that struct, if the command makes a font.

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
