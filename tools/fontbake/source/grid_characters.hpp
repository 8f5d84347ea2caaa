// Which characters go into a grid: those that are asked for, that the code page holds, and that the font has.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "source/charmap.hpp"

namespace fontbake::tool {

// `chars` is each --chars as typed. The result is sorted, and has the font's space whether or not that was asked for.
// The report gets what was asked for and left out.
std::vector<char32_t> ChooseGridCharacters(std::span<const std::string> chars, CodePage code_page,
                                           const Charmap& charmap, Report& report);

}  // namespace fontbake::tool
