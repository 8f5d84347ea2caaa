// ParseMarkup reads tags for colours and fonts from a text. No other function reads tags: Render, RenderBox and printf
// draw them as ordinary characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fontbake/box.hpp>
#include <fontbake/result.hpp>

namespace fontbake {

// A ColoredText is a text without its tags, and the spans that the tags gave.
struct ColoredText {
  std::string text;
  std::vector<ColorSpan> spans;
  std::vector<FontSpan> font_spans{};

  // Returns a copy of `options` that points to these spans. It is valid until this object is changed or destroyed.
  BoxOptions Options(BoxOptions options = {}) const {
    options.spans = spans.data();
    options.span_count = spans.size();
    options.font_spans = font_spans.data();
    options.font_span_count = font_spans.size();
    return options;
  }
};

// These are the fonts that tags select. They must outlive every ColoredText that is made with them.
struct MarkupFonts {
  struct Named {
    std::string name;
    const Font* font = nullptr;
  };

  const Font* bold = nullptr;
  const Font* italic = nullptr;
  // This font is for text that is inside both [b] and [i]. If it is null, the inner tag decides.
  const Font* bold_italic = nullptr;
  std::vector<Named> named{};
};

// Removes the tags from a text, and turns them into spans. The tags are [color=#RRGGBB], [color=#RRGGBBAA], [b], [i]
// and [font=NAME]. They end with [/color], [/b], [/i] and [/font], and they can nest. "[[" gives one "[".
// Any other "[" is an error. A tag whose font is not in `fonts` is also an error. The message gives the byte offset.
Result<ColoredText> ParseMarkup(std::string_view markup, const MarkupFonts& fonts = {});

// Escapes a text, so that ParseMarkup finds no tags in it. Escape a player's name before you put it into markup.
std::string EscapeMarkup(std::string_view text);

}  // namespace fontbake
