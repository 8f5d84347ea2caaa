#include "builder.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fontbake/limits.hpp>

#include "../grid/cells.hpp"
#include "../names.hpp"

namespace fontbake::fnt {
namespace {

constexpr int kMillion = 1000000;

// Returns the number in millionths. Tools that scale a font write fractions, and some use a decimal comma. Some write
// the id -1 as an unsigned number.
std::optional<std::int64_t> ParseNumber(std::string_view text) {
  while (!text.empty() && (text.front() == '+' || text.front() == ' ')) text.remove_prefix(1);
  while (!text.empty() && text.back() == ' ') text.remove_suffix(1);
  const char* end = text.data() + text.size();
  std::int64_t number = 0;
  const auto [rest, fault] = std::from_chars(text.data(), end, number);
  if (fault != std::errc()) return std::nullopt;
  if (number == 0xFFFFFFFF) number = -1;
  if (number < -(1 << 30) || number > 1 << 30) return std::nullopt;
  number *= kMillion;
  if (rest == end) return number;
  if (*rest != '.' && *rest != ',') return std::nullopt;
  std::int64_t place = text.front() == '-' ? -kMillion : kMillion;
  for (const char* digit = rest + 1; digit != end; ++digit) {
    if (*digit < '0' || *digit > '9') return std::nullopt;
    place /= 10;
    number += place * (*digit - '0');
  }
  return number;
}

int Round(std::int64_t millionths) {
  return static_cast<int>((millionths + (millionths < 0 ? -kMillion : kMillion) / 2) / kMillion);
}

Length LengthOf(std::int64_t millionths) {
  constexpr std::int64_t kPastEveryLimit = std::int64_t{kMillion} << 20;
  return Length::From64ths(Round(64 * std::clamp(millionths, -kPastEveryLimit, kPastEveryLimit)));
}

// A field that is missing or unreadable keeps the value that it has.
template <class Record, std::size_t kCount>
void Fill(Record& record, const Schema<Record, kCount>& schema, const std::vector<Attribute>& attributes) {
  std::size_t index = 0;
  for (const auto& [key, value] : attributes) {
    // Nearly every file has its keys in the schema's order.
    if (index >= kCount || key != schema.fields[index].name) {
      for (index = 0; index < kCount && !SameName(key, schema.fields[index].name);) ++index;
      if (index == kCount) continue;
    }
    const Field<Record>& field = schema.fields[index++];
    if (field.text != nullptr) {
      record.*field.text = value;
    } else if (const auto number = ParseNumber(field.repeats > 1 ? value.substr(0, value.find(',')) : value)) {
      if (field.length != nullptr) record.*field.length = LengthOf(*number);
      if (field.number != nullptr) record.*field.number = Round(*number);
    }
  }
}

Error NoNumber(std::string_view name, const std::vector<Attribute>& attributes) {
  for (const auto& [key, value] : attributes) {
    if (!SameName(key, name) || value.empty()) continue;
    return MakeError("char has %s=\"%.*s\", which is not a number that a font can have", name.data(),
                     static_cast<int>(std::min<std::size_t>(value.size(), 40)), value.data());
  }
  return MakeError("char has no %s", name.data());
}

// Each record must give an id. It must also give a rectangle, unless the glyph is blank.
std::optional<Error> FillChar(Char& c, const std::vector<Attribute>& attributes) {
  constexpr int kUnread = std::numeric_limits<int>::min();
  c.id = c.x = c.y = c.width = c.height = kUnread;
  c.advance = Length::From64ths(kUnread);
  Fill(c, kChar, attributes);
  if (c.id == kUnread) return NoNumber("id", attributes);
  const bool has_advance = c.advance.in_64ths() != kUnread;
  const bool has_only_advance = c.width == kUnread && c.height == kUnread && has_advance;
  if (c.width == 0 || c.height == 0 || has_only_advance) {
    for (int* value : {&c.x, &c.y, &c.width, &c.height}) *value = *value == kUnread ? 0 : *value;
  }
  if (c.x == kUnread) return NoNumber("x", attributes);
  if (c.y == kUnread) return NoNumber("y", attributes);
  if (c.width == kUnread) return NoNumber("width", attributes);
  if (c.height == kUnread) return NoNumber("height", attributes);
  if (!has_advance) c.advance = c.x_offset + std::clamp(c.width, 0, kMaxMetric) + GapAfterInk(c.height);
  return std::nullopt;
}

}  // namespace

std::optional<Error> CheckCounts(std::size_t pages, std::size_t chars, std::size_t kernings) {
  if (pages > kMaxPages) return MakeError(ErrorCode::TooLarge, "the font is past the limit of %zu pages", kMaxPages);
  if (chars > kMaxGlyphs) return MakeError(ErrorCode::TooLarge, "the font is past the limit of %zu glyphs", kMaxGlyphs);
  if (kernings > kMaxKerningPairs)
    return MakeError(ErrorCode::TooLarge, "the font is past the limit of %zu kerning pairs", kMaxKerningPairs);
  return std::nullopt;
}

std::optional<Error> Builder::Add(std::string_view tag, const std::vector<Attribute>& attributes) {
  auto& [header, pages, chars, kernings] = descriptor_;
  if (std::optional<Error> error = CheckCounts(0, chars.size(), kernings.size())) return error;
  if (tag == kChar.tag) return FillChar(chars.emplace_back(), attributes);
  if (tag == kKerning.tag) {
    Fill(kernings.emplace_back(), kKerning, attributes);
    return std::nullopt;
  }
  if (tag == kInfo.tag) Fill(header, kInfo, attributes);
  if (tag == kDistanceField.tag) Fill(header, kDistanceField, attributes);
  if (tag == kCommon.tag) {
    if (has_common_) return MakeError("a second common record: this is two fonts in one file");
    has_common_ = true;
    Fill(header, kCommon, attributes);
  }
  if (tag != kPage.tag) return std::nullopt;
  PageRecord page{static_cast<int>(pages.size()), {}};
  Fill(page, kPage, attributes);
  if (page.id < 0) return MakeError("a page has the id %d", page.id);
  const std::size_t count = page.id + std::size_t{1};
  if (std::optional<Error> error = CheckCounts(count, 0, 0)) return error;
  pages.resize(std::max(pages.size(), count));
  pages[page.id] = std::move(page.file);
  return std::nullopt;
}

Result<Descriptor> Builder::Finish() && {
  if (!has_common_ && descriptor_.chars.empty()) return MakeError("not a BMFont: it has no char records");
  return std::move(descriptor_);
}

}  // namespace fontbake::fnt
