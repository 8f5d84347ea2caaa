#include "commands/options/values.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

// Returns nothing unless all of `text` is one number.
template <class T, class... Format>
std::optional<T> ReadNumber(std::string_view text, Format... format) {
  T number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number, format...);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

// Apple's C++ library has no from_chars for a double. strtod alone would also take spaces, a plus sign and hexadecimal.
template <>
std::optional<double> ReadNumber<double>(std::string_view text) {
  const std::string digits(text);
  if (text.empty() || text.front() == '+' || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  char* stop = nullptr;
  const double number = std::strtod(digits.c_str(), &stop);
  return *stop == '\0' ? std::optional(number) : std::nullopt;
}

std::string Decimal(double number) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.10g", number);
  return digits;
}

template <class T>
double NumberInRange(const ValueType& type, std::string_view text, const char* noun) {
  const std::optional<T> number = ReadNumber<T>(text);
  if (number && *number >= type.least && *number <= type.most) return *number;
  constexpr std::size_t kLongestFraction = 5;  // "2,000000" is more likely a width and a colour.
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  const bool has_decimal_comma = !number && text.size() <= kLongestFraction && ReadNumber<T>(pointed);
  throw UsageError(Concat("give ", noun, " from ", Decimal(type.least), " to ", Decimal(type.most),
                          has_decimal_comma ? Concat(", with a point: ", pointed) : ""));
}

double PositionOfChoice(const ValueType& type, std::string_view text) {
  const auto choice = std::ranges::find(type.choices, LowerCase(text));
  if (choice == type.choices.end()) throw UsageError("give one of " + ValueType::Choice(type.choices).placeholder);
  return static_cast<double>(choice - type.choices.begin());
}

std::size_t EditDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      // A changed letter costs as much as one dropped and one added, so that a short name is not near to everything.
      diagonal = std::exchange(row[i], c == to[i - 1] ? diagonal : std::min(row[i], row[i - 1]) + 1);
    }
  }
  return row.back();
}

// People know these options by another word, from other programs or from fontbake's other commands. The words are
// spelled as FoldName gives them.
constexpr std::pair<std::string_view, std::string_view> kOtherWords[] = {
    {"stroke", "outline"},
    {"border", "outline"},
    {"bevel", "inner-shadow"},
    {"emboss", "inner-shadow"},
    {"size", "scale"},
    {"size", "zoom"},
    {"scale", "zoom"},
    {"noantialias", "no-smoothing"},
    {"noantialiasing", "no-smoothing"},
    {"noaa", "no-smoothing"},
    {"mono", "no-smoothing"},
    {"monochrome", "no-smoothing"},
};

}  // namespace

std::optional<std::string_view> NearName(std::string_view typed, std::span<const std::string_view> names) {
  constexpr std::size_t kMostLetters = 64, kShortestStart = 3;
  constexpr double kFarthest = 0.25;
  const std::string folded = FoldName(typed.substr(0, kMostLetters));
  for (const auto& [word, name] : kOtherWords) {
    if (word == folded && std::ranges::count(names, name) != 0) return name;
  }
  const auto distance = [&](std::string_view name) {
    const std::string other = FoldName(name);
    const double share = static_cast<double>(EditDistance(folded, other)) / (folded.size() + other.size());
    return folded.size() >= kShortestStart && other.starts_with(folded) ? std::min(share, kFarthest) : share;
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  return nearest != names.end() && distance(*nearest) <= kFarthest ? std::optional(*nearest) : std::nullopt;
}

Value ParseValue(const ValueType& type, std::string_view text) {
  Value value{std::string(text)};
  switch (type.kind) {
    case ValueKind::Integer: value.number = NumberInRange<int>(type, text, "a whole number"); break;
    case ValueKind::Number: value.number = NumberInRange<double>(type, text, "a number"); break;
    case ValueKind::Choice: value.number = PositionOfChoice(type, text); break;
    case ValueKind::Text:
    case ValueKind::InputPath:
    case ValueKind::NamedPath:
    case ValueKind::OutputPath:
      if (text.empty()) throw UsageError("give a value that is not empty");
      break;
    case ValueKind::Flag: break;
  }
  return value;
}

Size ParseSize(std::string_view text, int largest_side) {
  const std::size_t cross = text.find_first_of("xX");
  const int width = ReadNumber<int>(text.substr(0, cross)).value_or(0);
  const int height = cross == std::string_view::npos ? 0 : ReadNumber<int>(text.substr(cross + 1)).value_or(0);
  if (std::min(width, height) < 1 || std::max(width, height) > largest_side) {
    throw UsageError(Concat("give a width and a height from 1 to ", largest_side, ", such as 16x24"));
  }
  return {width, height};
}

Color ParseColor(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::optional<unsigned> rgb = ReadNumber<unsigned>(text, 16);
  if (!rgb || text.size() != 6) throw UsageError("give six hexadecimal digits, such as FFCC00");
  return {static_cast<int>(*rgb >> 16), static_cast<int>(*rgb >> 8 & 0xFF), static_cast<int>(*rgb & 0xFF)};
}

Color ParseColorWithAlpha(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (!ReadNumber<unsigned>(text, 16) || (text.size() != 6 && text.size() != 8)) {
    throw UsageError("give a colour as six hexadecimal digits, or eight with its alpha, such as FFCC00 or 00000080");
  }
  const Color color = ParseColor(text.substr(0, 6));
  return {color.r, color.g, color.b, ReadNumber<int>(text.substr(6), 16).value_or(255)};
}

CodePage ParseCodePage(std::string_view text) {
  const std::optional<CodePage> code_page = CodePage::Find(text);
  if (!code_page) throw UsageError("give one of " + CodePage::AllNames());
  return *code_page;
}

}  // namespace fontbake::tool
