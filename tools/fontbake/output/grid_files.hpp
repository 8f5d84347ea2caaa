// A grid's files, among those that are in its folder already.
#pragma once

#include <optional>
#include <string>

#include <fontbake/save.hpp>

#include "output/transaction.hpp"

namespace fontbake::tool {

struct GridOutput {
  std::string path;  // The image's. Its extension picks the format.
  std::optional<BmpDepth> depth;
  WidthFormat widths = WidthFormat::Byte;
  bool force = false;
};

// Throws UsageError if the extension is unknown, or an option cannot apply to it.
GridFileOptions ChooseGridFormat(const GridOutput& output);

// The changes after which `output.path` loads as `font`: its files, and the removal of a stale .dat or .ini. Without
// `force` it throws rather than change what another atlas or another program uses.
ChangeSet PlanGridFiles(const Font& font, const GridOutput& output);

}  // namespace fontbake::tool
