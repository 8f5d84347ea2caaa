// A .fnt and its pages, among the files that are in their folder already.
#pragma once

#include <string>
#include <vector>

#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// The pages and then the .fnt, and the removal of the unchanged pages that only the replaced .fnt had.
ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, std::span<const std::string> inputs,
                          Report& report);

// The paths of the pages that a file names. There are none if it is not a BMFont.
std::vector<std::string> PagesOf(const std::string& path);

// The first page, as it is named if the font has at most ten.
std::vector<std::string> BmFontCompanions(const OutputOptions& output);

// Throws, and names the font, if an image that may not replace the file on disk would replace a BMFont's page.
void RejectIfPage(const PlannedFile& image, std::span<const std::string> inputs, FolderListings& listings);

}  // namespace fontbake::tool
