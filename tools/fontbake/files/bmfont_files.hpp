// A BMFont's pages must not harm the other fonts in their folder.
#pragma once

#include <string>
#include <vector>

#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// Plans the pages and then the .fnt. The replaced font's pages are removed if they are unchanged and no longer used.
ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                          Report& report);

// Returns the paths of the pages that a file names. A file that is not a BMFont has none.
std::vector<std::string> PagesOf(const std::string& path);

// Returns the path of the first page, assuming that the font has at most ten pages.
std::vector<std::string> BmFontCompanions(const OutputOptions& output);

// Throws if writing this image would overwrite a BMFont's page without permission. The message names that font.
void RejectIfPage(const PlannedFile& image, std::span<const std::string> inputs, FolderListings& listings);

}  // namespace fontbake::tool
