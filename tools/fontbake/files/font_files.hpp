// The way from glyphs to files, which `bake` and `convert` share.
#pragma once

#include <string>
#include <vector>

#include "arrange/grid.hpp"
#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// The grid that the options ask for, in `usual` if they name no code page.
GridOptions GridOf(const OutputOptions& output, CodePage usual = {});

// As a grid or packed, whichever the output is. In a grid, glyphs that come from one keep its cell if their ink fits,
// and all keep their place in the line. Errors name the output.
Font Arrange(GlyphSet glyphs, const OutputOptions& output, Report& report);

// The changes after which `output.path` loads as `font`, which must be arranged for it. Under --strict it throws if
// the report has warnings.
ChangeSet PlanFontFiles(const Font& font, const OutputOptions& output, std::vector<std::string> inputs, Report& report);

// Adds the header and the depfile that the options ask for, once the font's own files are final.
void AddBuildFiles(const Font& font, const OutputOptions& output, ChangeSet& changes);

}  // namespace fontbake::tool
