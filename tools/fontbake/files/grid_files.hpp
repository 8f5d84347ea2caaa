// A grid's files, among those that are in its folder already.
#pragma once

#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// The changes after which `output.path`, an image, loads as `font`: its files, and the removal of a stale .dat or .ini.
// Without `force` it throws rather than change what another atlas or another program uses.
ChangeSet PlanGridFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                        Report& report);

// The .dat and the .ini. A bake removes the one that it does not write.
std::vector<std::string> WidthFilesOf(const std::string& image);
inline std::vector<std::string> GridCompanions(const OutputOptions& output) { return WidthFilesOf(output.path); }

}  // namespace fontbake::tool
