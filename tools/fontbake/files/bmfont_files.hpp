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

// The first page, as it is named if the font has at most ten.
std::vector<std::string> BmFontCompanions(const OutputOptions& output);

}  // namespace fontbake::tool
