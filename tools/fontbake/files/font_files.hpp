// `bake` and `convert` share these steps from loose glyphs to files.
#pragma once

#include <string>
#include <vector>

#include "arrange/grid.hpp"
#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// Returns the grid that the options ask for. Its code page is `usual` unless they name one.
GridOptions GridOf(const OutputOptions& output, CodePage usual = {});

// Arranges the glyphs in a grid or packs them, as the output needs. In a grid, all glyphs keep their place in the line,
// and glyphs that come from a grid keep its cell size if their ink fits. Errors name the output.
Font Arrange(GlyphSet glyphs, const OutputOptions& output, Report& report);

// Returns the changes after which `output.path` loads as `font`. The font must be arranged for that output. Under
// --strict, this throws if the report has warnings.
ChangeSet PlanFontFiles(const Font& font, const OutputOptions& output, std::vector<std::string> inputs, Report& report);

// Adds the header and the depfile that the options ask for, once the font's own files are final.
void AddBuildFiles(const Font& font, const OutputOptions& output, ChangeSet& changes);

}  // namespace fontbake::tool
