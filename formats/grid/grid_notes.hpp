// Finding the files that belong to a grid's image.
#pragma once

#include <string>
#include <vector>

#include "../file_source.hpp"
#include "widths.hpp"

namespace fontbake {

// `files` holds the image's path, and gets those of the files that are used. The notes have widths if, and only if,
// the options ask for a file's.
Result<GridNotes> FindGridNotes(const FileSource& source, const LoadOptions& options, std::vector<std::string>& files);

}  // namespace fontbake
