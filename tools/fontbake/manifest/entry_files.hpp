// These functions list the files of an entry that are known before it runs.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "commands/preview_command.hpp"
#include "manifest/manifest.hpp"

namespace fontbake::tool {

// Returns the files that the entry's options name, and a bitmap font's pages or widths, or a folder's pictures. Some
// may not exist.
std::vector<std::string> PossibleInputs(const Entry& entry);

// Returns the folders in which a new file may be a new input.
std::vector<std::string> SearchedFolders(const Entry& entry);

// The result has both a grid's .dat and its .ini, because a bake removes the one that it does not write. It has only
// the first page of a BMFont. It has `preview` only if that is a preview's name.
std::vector<std::string> PossibleOutputs(const Entry& entry, const std::string& preview);

inline bool IsPreviewName(std::string_view path) { return path.ends_with(kPreviewEnding); }

// Returns the two names that NamePreviews chooses between.
std::array<std::string, 2> PossiblePreviews(const Entry& entry);

// Sets each entry's preview to NAME.preview.png beside its output, or to NAME.EXT.preview.png where two would meet.
void NamePreviews(std::vector<Entry>& entries);

}  // namespace fontbake::tool
