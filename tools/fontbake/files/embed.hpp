// --embed writes a font's files as a header for C and C++.
#pragma once

#include <fontbake/font.hpp>

#include "files/output_options.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

// Adds the header, if `output` asks for one. `changes` must hold the font's files and no others.
void AddHeader(const Font& font, const OutputOptions& output, ChangeSet& changes);

}  // namespace fontbake::tool
