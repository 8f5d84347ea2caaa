#include "characters/language.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <vector>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr std::string_view kSeparators = "-_.@+ ";

bool HasAny(std::span<const std::string> subtags, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(subtags, wanted) != subtags.end();
}

// Returns whether the words are only a language, perhaps with a script and a region. "ko_screen" is not such a tag.
bool IsWholeTag(std::string_view words) {
  const std::vector<std::string> subtags = Subtags(words);
  return HanRegionOf(words) && std::ranges::all_of(std::span(subtags).subspan(1), [](const std::string& subtag) {
           const std::string region = subtag.size() == 3 && subtag.starts_with('r') ? subtag.substr(1) : subtag;
           return HasAny({&region, 1}, {"jp", "kr", "cn", "sg", "tw", "hk", "mo"}) ||
                  HasAny({&subtag, 1}, {"hans", "hant", "chs", "cht", "lproj", "utf", "8", "utf8"});
         });
}

std::string_view TagAtEnd(std::string_view name) {
  while (!IsWholeTag(name)) {
    const std::size_t separator = name.find_first_of(kSeparators);
    if (separator == std::string_view::npos) return {};
    name.remove_prefix(separator + 1);
  }
  return name;
}

}  // namespace

std::vector<std::string> Subtags(std::string_view tag) {
  std::vector<std::string> subtags;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = tag.find_first_of(kSeparators, start);
    subtags.push_back(LowerCase(tag.substr(start, end - start)));
  }
  return subtags;
}

// A tag is two or three letters, and then any parts of up to eight letters or digits, each after a - or a _.
void CheckLanguageTag(const std::string& tag) {
  const std::string lower = LowerCase(tag);
  std::size_t end = std::min(lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), lower.size());
  bool valid = end == 2 || end == 3;
  while (valid && end < lower.size()) {
    const std::size_t start = end + 1;
    end = std::min(lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", start), lower.size());
    valid = (lower[start - 1] == '-' || lower[start - 1] == '_') && end > start && end - start <= 8;
  }
  if (!valid) throw UsageError(Concat("--language: \"", tag, "\" is not a language tag like ja, zh-Hans or pt-BR"));
}

std::optional<HanRegion> HanRegionOf(std::string_view language_tag) {
  const std::vector<std::string> all = Subtags(language_tag);
  std::span<const std::string> subtags = all;
  for (const char* android_prefix : {"values", "b"}) {
    if (subtags.size() > 1 && subtags.front() == android_prefix) subtags = subtags.subspan(1);
  }
  // The whole words are Steam's names, which Ren'Py's folders have too.
  const std::span<const std::string> language = subtags.first(1);
  if (HasAny(language, {"ja", "jpn", "japanese"})) return HanRegion::Japan;
  if (HasAny(language, {"ko", "kor", "korean", "koreana"})) return HanRegion::Korea;
  if (!HasAny(language, {"zh", "zho", "cmn", "yue", "schinese", "tchinese"})) return std::nullopt;
  if (HasAny(subtags, {"hans", "chs"})) return HanRegion::China;
  if (HasAny(subtags, {"hk", "rhk", "mo", "rmo", "yue"})) return HanRegion::HongKong;
  if (HasAny(subtags, {"hant", "cht", "tw", "rtw", "tchinese"})) return HanRegion::Taiwan;
  return HanRegion::China;
}

const char* TagOf(HanRegion region) {
  constexpr const char* kTags[] = {"ja", "ko", "zh-Hans", "zh-Hant", "zh-HK"};
  return kTags[static_cast<int>(region)];
}

std::string HanLanguageInPath(std::string_view path) {
  const std::filesystem::path file = ToPath(path).lexically_normal(), folder = file.parent_path();
  for (const std::filesystem::path& part : {file.stem(), folder.filename(), folder.parent_path().filename()}) {
    const std::string name = ToUtf8(part);
    if (const std::string_view tag = TagAtEnd(name); !tag.empty()) return std::string(tag);
  }
  return {};
}

}  // namespace fontbake::tool
