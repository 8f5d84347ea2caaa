#include <fontbake/markup.hpp>

#include <algorithm>
#include <charconv>
#include <optional>

namespace fontbake {
namespace {

bool TakePrefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.substr(0, prefix.size()) == prefix;
  if (found) text.remove_prefix(prefix.size());
  return found;
}

// Reads "RRGGBB]" or "RRGGBBAA]".
std::optional<Color> TakeColor(std::string_view& text) {
  const std::size_t digits = text.substr(0, 9).find(']');
  std::uint32_t value = 0;
  if (digits != 6 && digits != 8) return std::nullopt;
  if (std::from_chars(text.data(), text.data() + digits, value, 16).ptr != text.data() + digits) return std::nullopt;
  text.remove_prefix(digits + 1);
  if (digits == 6) value = value << 8 | 255;
  const auto byte = [value](int shift) { return static_cast<int>(value >> shift & 255); };
  return Color(byte(24), byte(16), byte(8), byte(0));
}

enum class Tag : std::uint8_t { Color, Bold, Italic, Font };

constexpr std::string_view kClosingTags[] = {"[/color]", "[/b]", "[/i]", "[/font]"};

struct OpenTag {
  Tag tag;
  Color color;
  const Font* font;
};

// Reads "NAME]".
const Font* TakeNamedFont(std::string_view& text, const MarkupFonts& fonts) {
  const std::size_t length = text.find(']');
  for (const auto& [name, font] : fonts.named) {
    if (length == std::string_view::npos || text.substr(0, length) != name) continue;
    text.remove_prefix(length + 1);
    return font;
  }
  return nullptr;
}

std::optional<OpenTag> TakeOpeningTag(std::string_view& text, const MarkupFonts& fonts) {
  if (TakePrefix(text, "[b]")) return OpenTag{Tag::Bold, {}, fonts.bold};
  if (TakePrefix(text, "[i]")) return OpenTag{Tag::Italic, {}, fonts.italic};
  if (TakePrefix(text, "[font=")) return OpenTag{Tag::Font, {}, TakeNamedFont(text, fonts)};
  const std::optional<Color> color = TakePrefix(text, "[color=#") ? TakeColor(text) : std::nullopt;
  return color ? std::optional(OpenTag{Tag::Color, *color, nullptr}) : std::nullopt;
}

std::optional<Tag> TakeClosingTag(std::string_view& text) {
  for (const Tag tag : {Tag::Color, Tag::Bold, Tag::Italic, Tag::Font}) {
    if (TakePrefix(text, kClosingTags[static_cast<int>(tag)])) return tag;
  }
  return std::nullopt;
}

// A closing tag closes the last tag of its own kind, so tags of two kinds may overlap.
class OpenTags {
 public:
  void Open(const OpenTag& tag) { Of(tag.tag).push_back({tag, ++opened_}); }

  bool Close(Tag tag) {
    if (Of(tag).empty()) return false;
    Of(tag).pop_back();
    return true;
  }

  void Append(std::string_view plain, const MarkupFonts& fonts, ColoredText& to) {
    const std::size_t begin = to.text.size();
    to.text += plain;
    if (!Of(Tag::Color).empty())
      Extend(to.spans, {begin, to.text.size(), Of(Tag::Color).back().tag.color}, &ColorSpan::color);
    if (const Font* font = CurrentFont(fonts)) Extend(to.font_spans, {begin, to.text.size(), font}, &FontSpan::font);
  }

 private:
  struct Entry {
    OpenTag tag;
    std::size_t number;
  };

  // Neighbours that are alike become one span, so that letters still kern and join across a tag of another kind.
  template <class Span, class Value>
  static void Extend(std::vector<Span>& spans, Span span, Value Span::* value) {
    if (!spans.empty() && spans.back().end == span.begin && spans.back().*value == span.*value) {
      spans.back().end = span.end;
    } else {
      spans.push_back(span);
    }
  }

  std::vector<Entry>& Of(Tag tag) { return open_[static_cast<int>(tag)]; }
  std::size_t NumberOf(Tag tag) { return Of(tag).empty() ? 0 : Of(tag).back().number; }

  const Font* CurrentFont(const MarkupFonts& fonts) {
    const Tag inner =
        std::max({Tag::Bold, Tag::Italic, Tag::Font}, [this](Tag a, Tag b) { return NumberOf(a) < NumberOf(b); });
    if (Of(inner).empty()) return nullptr;
    const bool is_both = std::min(NumberOf(Tag::Bold), NumberOf(Tag::Italic)) > NumberOf(Tag::Font);
    return is_both && fonts.bold_italic != nullptr ? fonts.bold_italic : Of(inner).back().tag.font;
  }

  std::vector<Entry> open_[4];
  std::size_t opened_ = 0;
};

}  // namespace

Result<ColoredText> ParseMarkup(std::string_view markup, const MarkupFonts& fonts) {
  ColoredText result;
  OpenTags open;
  for (std::string_view rest = markup; !rest.empty();) {
    const std::size_t at = markup.size() - rest.size();
    if (rest.front() != '[') {
      const std::string_view plain = rest.substr(0, rest.find('['));
      open.Append(plain, fonts, result);
      rest.remove_prefix(plain.size());
    } else if (TakePrefix(rest, "[[")) {
      open.Append("[", fonts, result);
    } else if (const std::optional<Tag> closing = TakeClosingTag(rest)) {
      if (!open.Close(*closing)) {
        return MakeError("the %s at byte %zu closes nothing", kClosingTags[static_cast<int>(*closing)].data(), at);
      }
    } else if (const std::optional<OpenTag> opening = TakeOpeningTag(rest, fonts)) {
      if (opening->tag != Tag::Color && opening->font == nullptr) {
        const char* const wanted = opening->tag == Tag::Bold     ? "a bold font"
                                   : opening->tag == Tag::Italic ? "an italic font"
                                                                 : "a font of that name";
        return MakeError("the tag at byte %zu needs %s, and the game gave none with the markup", at, wanted);
      }
      open.Open(*opening);
    } else {
      return MakeError("the [ at byte %zu begins no [color=#RRGGBB], [b], [i] or [font=NAME]; write [[ for a bracket",
                       at);
    }
  }
  return result;
}

std::string EscapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped.append(c == '[' ? 2 : 1, c);
  return escaped;
}

}  // namespace fontbake
