#include <fontbake/markup.hpp>

#include <charconv>
#include <optional>

namespace fontbake {
namespace {

bool TakePrefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.substr(0, prefix.size()) == prefix;
  if (found) text.remove_prefix(prefix.size());
  return found;
}

// "RRGGBB]" or "RRGGBBAA]".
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

}  // namespace

Result<ColoredText> ParseMarkup(std::string_view markup) {
  ColoredText result;
  std::vector<Color> open;
  std::size_t run_begin = 0;
  const auto end_run = [&] {
    if (!open.empty() && run_begin < result.text.size())
      result.spans.push_back({run_begin, result.text.size(), open.back()});
    run_begin = result.text.size();
  };
  for (std::string_view rest = markup; !rest.empty();) {
    const std::size_t at = markup.size() - rest.size();
    if (rest.front() != '[') {
      const std::string_view plain = rest.substr(0, rest.find('['));
      result.text += plain;
      rest.remove_prefix(plain.size());
    } else if (TakePrefix(rest, "[[")) {
      result.text += '[';
    } else if (TakePrefix(rest, "[/color]")) {
      if (open.empty()) return MakeError("the [/color] at byte %zu closes nothing", at);
      end_run();
      open.pop_back();
    } else if (const std::optional<Color> color = TakePrefix(rest, "[color=#") ? TakeColor(rest) : std::nullopt) {
      end_run();
      open.push_back(*color);
    } else {
      return MakeError("the [ at byte %zu begins neither [color=#RRGGBB] nor [/color]; write [[ for a bracket", at);
    }
  }
  end_run();
  return result;
}

std::string EscapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped.append(c == '[' ? 2 : 1, c);
  return escaped;
}

}  // namespace fontbake
