// Colour runs written into a text. Nothing else reads markup: Render, RenderBox and printf show every character.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fontbake/box.hpp>
#include <fontbake/result.hpp>

namespace fontbake {

struct ColoredText {
  std::string text;
  std::vector<ColorSpan> spans;

  // `options` with these spans, for as long as this lasts unchanged.
  BoxOptions Options(BoxOptions options = {}) const {
    options.spans = spans.data();
    options.span_count = spans.size();
    return options;
  }
};

// "[color=#FF4040]red[/color]", also with RRGGBBAA. Runs nest, and "[[" is one "[". Any other "[" is an error that
// gives its byte.
Result<ColoredText> ParseMarkup(std::string_view markup);

// What ParseMarkup turns into exactly `text`. Pass a player's name through this before it joins any markup.
std::string EscapeMarkup(std::string_view text);

}  // namespace fontbake
