#include "typesetter.hpp"

#include <fontbake/limits.hpp>
#include <fontbake/text_shaper.hpp>
#include <fontbake/utf8.hpp>

#include "shaping_need.hpp"

namespace fontbake {
namespace {

// Ends a walk before the first glyph whose pen is past a limit.
struct PenLimit : LineVisitor {
  bool Glyph(const GlyphStep& /*step*/, int x, int /*next_x*/, const char* /*at*/) const { return x <= limit; }
  int limit;
};

}  // namespace

int Typesetter::HeightOf(std::size_t lines) const {
  if (lines == 0) return 0;
  const int step = line_step(), first = line_height_ * style_.scale_y;
  if (lines == 1 || step == 0) return first;
  return first + static_cast<int>(std::min<std::size_t>(lines - 1, kMaxExtent / step)) * step;
}

int Typesetter::AdvanceOf(const char* line, const char* end) const {
  Pen pen;
  LineVisitor nothing;
  Walk(pen, line, end, nothing);
  return Extent(pen.x);
}

const char* Typesetter::SkipTo(int limit, Pen& pen, const char* next, const char* end) const {
  PenLimit visitor{{}, limit};
  return Walk(pen, next, end, visitor);
}

Typesetter::Decoded Typesetter::Decode(const char* at, const char* end) const {
  const char32_t c = style_.encoding == Encoding::Utf8
                         ? DecodeUtf8(at, end)
                         : font_.info().code_page.ToUnicode(static_cast<std::uint8_t>(*at++));
  return {StepOf(c), at};
}

int Typesetter::NextTabStop(int x) const {
  const int space = unit().FromPixels(style_.letter_spacing) +
                    (style_.fixed_pitch ? unit().FromPixels(tables_.pitch) : tables_.ascii[U' '].advance);
  const int width = style_.tab_width > 0 ? unit().FromPixels(style_.tab_width) : std::max(1, 4 * space);
  return x < 0 ? 0 : (x / width + 1) * width;
}

int Typesetter::FixedAdvance(int advance) const { return FixedPitchAdvance(advance, unit().FromPixels(tables_.pitch)); }

int Typesetter::SearchKerning(const GlyphStep& left, const GlyphStep& right) const {
  return unit().From64ths(font_.GlyphKerning(left.glyph, right.glyph).in_64ths());
}

int Typesetter::Saturate(int x) const {
  return std::clamp(x, -kMaxExtent / style_.scale_x, kMaxExtent / style_.scale_x);
}

Size Measure(const Font& font, std::string_view text, const Style& style) {
  if (!IsValid(style, font)) return {};
  if (const ShapingNeed need = NeedOf(font, text, style); need != ShapingNeed::None) {
    return need == ShapingNeed::Met ? style.shaper->Measure(font, text, style) : Size{};
  }
  const Typesetter typesetter(font, style);
  const char* const end = text.data() + text.size();
  int width = 0;
  std::size_t lines = 1;
  for (const char* next = text.data();; ++next, ++lines) {
    width = std::max(width, typesetter.WidthOf(next, end));
    if ((next = EndOfLine(next, end)) == end) break;
  }
  return {width, typesetter.HeightOf(lines)};
}

}  // namespace fontbake
