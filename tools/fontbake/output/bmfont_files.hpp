// A .fnt and its pages, among the files that are in their folder already.
#pragma once

#include <string>
#include <vector>

#include "output/output_options.hpp"
#include "output/transaction.hpp"

namespace fontbake::tool {

// The pages, then the .fnt, so that it never names a page that is not there; then the removal of the pages that the
// replaced .fnt named in its own folder, unless they are `inputs` or another .fnt there uses them. Without `force` it
// throws rather than overwrite a file that is no part of the replaced font.
ChangeSet PlanBmFontFiles(const Font& font, const OutputOptions& output, const std::vector<std::string>& inputs);

}  // namespace fontbake::tool
