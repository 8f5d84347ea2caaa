// Colours and fonts written into a text. Nothing else reads markup: Render, RenderBox and printf show every character.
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
  std::vector<FontSpan> font_spans{};

  // `options` with these spans, for as long as this lasts unchanged.
  BoxOptions Options(BoxOptions options = {}) const {
    options.spans = spans.data();
    options.span_count = spans.size();
    options.font_spans = font_spans.data();
    options.font_span_count = font_spans.size();
    return options;
  }
};

// The fonts that tags stand for. They must outlive every ColoredText that is made with them.
struct MarkupFonts {
  struct Named {
    std::string name;
    const Font* font = nullptr;
  };

  const Font* bold = nullptr;
  const Font* italic = nullptr;
  const Font* bold_italic = nullptr;  // For [b] inside [i], or the reverse. Without it, the inner tag decides.
  std::vector<Named> named{};
};

// "[color=#FF4040]red[/color]", also with RRGGBBAA; "[b]bold[/b]", "[i]italic[/i]" and "[font=NAME]other[/font]". Tags
// nest, and "[[" is one "[". Any other "[", and a tag with no font, is an error that gives its byte.
Result<ColoredText> ParseMarkup(std::string_view markup, const MarkupFonts& fonts = {});

// What ParseMarkup turns into exactly `text`. Pass a player's name through this before it joins any markup.
std::string EscapeMarkup(std::string_view text);

}  // namespace fontbake
