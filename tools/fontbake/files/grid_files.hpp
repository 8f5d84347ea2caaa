// A grid's widths files must not harm the other images in their folder.
#pragma once

#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// Plans the grid's files, and the removal of a stale .dat or .ini. Without --force, it throws rather than change a file
// that another atlas or another program uses.
ChangeSet PlanGridFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                        Report& report);

// Returns the paths of both the .dat and the .ini, because a bake removes the one that it does not write.
std::vector<std::string> WidthFilesOf(const std::string& image);
inline std::vector<std::string> GridCompanions(const OutputOptions& output) { return WidthFilesOf(output.path); }

}  // namespace fontbake::tool
