#include "builder.hpp"

#include <algorithm>
#include <charconv>

#include <fontbake/limits.hpp>

#include "formats/names.hpp"

namespace fontbake::fnt {
namespace {

// Tools that scale a font write fractions, which we round. An id of -1 also comes as an unsigned number.
std::optional<int> ParseNumber(std::string_view text) {
  if (!text.empty() && text.front() == '+') text.remove_prefix(1);
  const char* end = text.data() + text.size();
  std::int64_t number = 0;
  const auto [rest, fault] = std::from_chars(text.data(), end, number);
  if (fault != std::errc()) return std::nullopt;
  if (number == 0xFFFFFFFF) number = -1;
  if (number < -(1 << 30) || number > 1 << 30) return std::nullopt;
  if (rest != end) {
    if (*rest != '.' || !std::all_of(rest + 1, end, [](char c) { return c >= '0' && c <= '9'; })) return std::nullopt;
    if (rest + 1 != end && rest[1] >= '5') number += text.front() == '-' ? -1 : 1;
  }
  return static_cast<int>(number);
}

template <class Record, std::size_t kCount>
std::optional<Error> Fill(Record& record, const Schema<Record, kCount>& schema,
                          const std::vector<Attribute>& attributes) {
  unsigned seen = 0;
  std::size_t index = 0;
  for (const auto& [key, value] : attributes) {
    // Nearly every file has its keys in the schema's order.
    if (index >= kCount || key != schema.fields[index].name) {
      for (index = 0; index < kCount && !SameName(key, schema.fields[index].name);) ++index;
      if (index == kCount) continue;
    }
    const Field<Record>& field = schema.fields[index];
    seen |= 1U << index++;
    if (field.text != nullptr) {
      record.*field.text = value;
    } else if (const auto number = ParseNumber(field.repeats > 1 ? value.substr(0, value.find(',')) : value)) {
      record.*field.number = *number;
    } else {
      const int shown = static_cast<int>(std::min<std::size_t>(value.size(), 40));
      return MakeError("%s has %s=\"%.*s\", which is not a number that a font can have", schema.tag.data(),
                       field.name.data(), shown, shown > 0 ? value.data() : "");
    }
  }
  for (std::size_t i = 0; i < schema.required; ++i) {
    if ((seen >> i & 1) == 0) return MakeError("%s has no %s", schema.tag.data(), schema.fields[i].name.data());
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> CheckCounts(std::size_t pages, std::size_t chars, std::size_t kernings) {
  if (pages > kMaxPages) return MakeError("the font is past the limit of %zu pages", kMaxPages);
  if (chars > kMaxGlyphs) return MakeError("the font is past the limit of %zu glyphs", kMaxGlyphs);
  if (kernings > kMaxKerningPairs)
    return MakeError("the font is past the limit of %zu kerning pairs", kMaxKerningPairs);
  return std::nullopt;
}

std::optional<Error> Builder::Add(std::string_view tag, const std::vector<Attribute>& attributes) {
  auto& [header, pages, chars, kernings] = descriptor_;
  if (std::optional<Error> error = CheckCounts(0, chars.size(), kernings.size())) return error;
  if (tag == kChar.tag) return Fill(chars.emplace_back(), kChar, attributes);
  if (tag == kKerning.tag) return Fill(kernings.emplace_back(), kKerning, attributes);
  if (tag == kInfo.tag) return Fill(header, kInfo, attributes);
  if (tag == kDistanceField.tag) return Fill(header, kDistanceField, attributes);
  if (tag == kCommon.tag) {
    if (has_common_) return MakeError("a second common record: this is two fonts in one file");
    has_common_ = true;
    return Fill(header, kCommon, attributes);
  }
  if (tag != kPage.tag) return std::nullopt;
  Page page;
  if (std::optional<Error> error = Fill(page, kPage, attributes)) return error;
  if (page.id < 0) return MakeError("a page has the id %d", page.id);
  const std::size_t count = page.id + std::size_t{1};
  if (std::optional<Error> error = CheckCounts(count, 0, 0)) return error;
  pages.resize(std::max(pages.size(), count));
  pages[page.id] = std::move(page.file);
  return std::nullopt;
}

Result<Descriptor> Builder::Finish() && {
  if (!has_common_) return MakeError("not a BMFont: it has no common record with a lineHeight");
  return std::move(descriptor_);
}

}  // namespace fontbake::fnt
