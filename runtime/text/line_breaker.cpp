#include "line_breaker.hpp"

#include <climits>

#include "break_rules.hpp"

namespace fontbake {
namespace {

constexpr char32_t kEllipsis = 0x2026;

}  // namespace

LineBreaker::LineBreaker(Ruler& ruler, const Typesetter& typesetter, const Characters& text, int width,
                         const BoxOptions& options)
    : ruler_(ruler),
      typesetter_(typesetter),
      text_(text),
      limit_(!options.wrap && Clips(options.overflow) ? INT_MAX : width / typesetter.style().scale_x),
      wraps_(options.wrap),
      overflow_(options.overflow) {}

Line LineBreaker::Break(const char* begin) {
  const Line line = Fill(begin, limit_);
  if (wraps_ || overflow_ != Overflow::Ellipsis) return line;
  const char* const feed = line.next != nullptr ? line.next - 1 : text_.end();
  for (const char* at = line.end; at < feed;) {
    if (!IsBreakingSpace(text_.Take(at))) return WithEllipsis(line);
  }
  return line;
}

Line LineBreaker::WithEllipsis(const Line& line) {
  std::string_view ellipsis = "...";
  const Font& font = typesetter_.font();
  if (font.Find(kEllipsis) != nullptr && typesetter_.style().encoding == Encoding::Utf8) {
    ellipsis = "\xE2\x80\xA6";
  } else if (const auto byte = font.info().code_page.FromUnicode(kEllipsis); byte && font.Find(kEllipsis) != nullptr) {
    ellipsis_byte_ = static_cast<char>(*byte);
    ellipsis = {&ellipsis_byte_, 1};
  }
  const Line shortened = Append(Fill(line.begin, limit_ - Append({}, ellipsis).width), ellipsis);
  return shortened.width <= limit_ ? shortened : line;
}

Line LineBreaker::Fill(const char* begin, int limit) {
  const char* const stop = ruler_.Fill(begin, limit);
  if (stop == text_.end() || *stop == '\n') return Trimmed(begin, stop, AfterFeed(stop));
  const char* const whole = std::max(begin, text_.StartOfCluster(stop));
  return wraps_ ? Wrap(begin, whole, limit) : Trimmed(begin, whole, AfterFeed(EndOfLine(stop, text_.end())));
}

// The glyph at `stop` does not fit.
Line LineBreaker::Wrap(const char* begin, const char* stop, int limit) const {
  // The spaces at a break stay on its line, and so does a line feed after them.
  const auto break_at = [&](const char* at) {
    const char* next = at;
    while (next != text_.end() && IsBreakingSpace(text_.At(next))) next = text_.After(next);
    return Trimmed(begin, at, next == text_.end() || *next == '\n' ? AfterFeed(next) : next);
  };
  char32_t right = text_.At(stop);
  const char* at = stop;
  while (at != text_.end() && IsBreakingSpace(text_.At(at))) at = text_.After(at);
  if (at != stop && (at == text_.end() || MayBreak(U' ', U' ', text_.At(at)))) return break_at(stop);

  // Each soft hyphen that is tried can cost a walk, and a line can hold any number of them.
  int hyphens_to_try = 8;
  for (at = stop; at > begin;) {
    const char* const before = text_.Before(at);
    const char32_t left = text_.At(before);
    const bool in_word = (left | 0x20) - U'a' < 26 && right < 0x80;
    if (!in_word && MayBreak(before > begin ? text_.At(text_.Before(before)) : U' ', left, right)) {
      if (left != kSoftHyphen) return Trimmed(begin, at, at);
      if (before > begin && hyphens_to_try-- > 0) {
        const Line hyphenated = Append(Trimmed(begin, before, at), "-");
        if (hyphenated.width <= limit) return hyphenated;
      }
    }
    right = left;
    at = before;
  }

  // One word is wider than the box. Punctuation takes a character with it, so as not to begin a line.
  if (stop == begin) {
    for (at = text_.NextCluster(begin); at != text_.end() && IsDefaultIgnorable(text_.At(at));) at = text_.After(at);
    return break_at(at);
  }
  for (at = stop; at > begin && (MustNotBeginLine(text_.At(at)) || IsBreakingSpace(text_.At(at)));)
    at = text_.Before(at);
  return break_at(at > begin ? at : stop);
}

Line LineBreaker::Trimmed(const char* begin, const char* end, const char* next) const {
  for (; end > begin; end = text_.Before(end)) {
    const char* const last = text_.Before(end);
    if (IsBreakingSpace(text_.At(last))) continue;
    const int width = ruler_.AdvanceOf(begin, end);
    return {begin, end, next, width, width, {}};
  }
  return {begin, begin, next, 0, 0, {}};
}

Line LineBreaker::Append(Line line, std::string_view suffix) const {
  line.suffix = suffix;
  line.width = line.text_width + typesetter_.AdvanceOf(suffix.data(), suffix.data() + suffix.size());
  return line;
}

}  // namespace fontbake
