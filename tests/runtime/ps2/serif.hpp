// The default bake of Liberation Serif, and prose to draw in it. Needs the tool's library.
#pragma once

#include "bake/bake.hpp"

namespace fontbake::test {

inline Font BakeSerif() {
  tool::BakeOptions options;
  options.font = FONTBAKE_SOURCE_DIR "/fonts/LiberationSerif-Regular.ttf";
  tool::Report report;
  return tool::BakeGrid(options, report);
}

inline constexpr std::string_view kProse =
    "The ferry left at dawn, with forty passengers and a crate\n"
    "of hens. Nobody on the quay had told the captain that the\n"
    "northern channel was closed, so he kept to his usual course\n"
    "until the fog came down. By noon they could hear bells.";

}  // namespace fontbake::test
