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
      keeps_korean_words_(options.keep_korean_words),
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
  const char* const whole = text_.From(begin).StartOfCluster(stop);
  return wraps_ ? Wrap(begin, whole, limit) : Trimmed(begin, whole, AfterFeed(EndOfLine(stop, text_.end())));
}

// Finds where to break a line whose glyph at `stop` does not fit.
Line LineBreaker::Wrap(const char* begin, const char* stop, int limit) const {
  const Characters line = text_.From(begin);
  // A space that carries a mark is not white space.
  const auto after_spaces = [&](const char* from) {
    const char* at = from;
    while (at != line.end() && IsBreakingSpace(line.At(at))) at = line.After(at);
    return at == from || at == line.end() || *at == '\n' ? at : line.From(from).StartOfCluster(at);
  };
  // The spaces at a break stay on its line, and so does a line feed after them.
  const auto ends_paragraph = [&](const char* at) { return at == line.end() || *at == '\n'; };
  const auto break_at = [&](const char* at, const char* next) {
    return Trimmed(begin, at, ends_paragraph(next) ? AfterFeed(next) : next);
  };
  char32_t right = line.At(stop);
  const char* at = IsBreakingSpace(right) ? after_spaces(stop) : stop;
  if (at != stop && (ends_paragraph(at) || MayBreak(line, at, keeps_korean_words_))) return break_at(stop, at);

  // Each soft hyphen that is tried can cost a walk, and a line can hold any number of them.
  int hyphens_to_try = 8;
  for (at = stop; at > begin;) {
    const char* const before = text_.Before(at);
    const char32_t left = text_.At(before);
    const bool in_word = IsCommonLetter(left) && (right < 0x80 || IsCommonLetter(right));
    if (!in_word && MayBreak(line, at, keeps_korean_words_)) {
      if (left != kSoftHyphen) return Trimmed(begin, at, at);
      if (before > begin && hyphens_to_try-- > 0) {
        const Line hyphenated = Append(Trimmed(begin, before, at), "-");
        if (hyphenated.width <= limit) return hyphenated;
      }
    }
    right = left;
    at = before;
  }

  // Where the rules allow no break at all, one at a space is still better than one inside a word.
  for (at = stop; at > begin; at = line.Before(at)) {
    if (!IsBreakingSpace(line.At(at)) || line.IsInsideCluster(at)) continue;
    const char* const next = after_spaces(at);
    if (next == at) continue;
    const Line spaced = break_at(at, next);
    if (spaced.end > begin) return spaced;
    break;
  }

  // One word is wider than the box, so it is cut. Punctuation takes the character before it to the next line, so that
  // it does not begin that line.
  if (stop == begin) {
    at = line.NextCluster(begin);
    while (at != line.end() && IsDefaultIgnorable(line.At(at))) at = line.NextCluster(at);
  } else {
    for (at = stop; at > begin && IsBadCut(line, at);) at = line.ClusterBefore(at);
    if (at == begin) at = stop;
  }
  return break_at(at, after_spaces(at));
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
