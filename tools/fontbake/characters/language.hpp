// A language tag can say which region's shapes of Han characters a text needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

// Returns {"zh", "tw"} for zh_TW. The result is never empty.
std::vector<std::string> Subtags(std::string_view tag);

// Throws UsageError if the value of --language is no tag.
void CheckLanguageTag(const std::string& tag);

enum class HanRegion : std::uint8_t { Japan, Korea, China, Taiwan, HongKong };

// Reads BCP 47 (zh-Hant-HK), POSIX (zh_TW.UTF-8), Android (values-zh-rTW) and Apple (zh-Hant.lproj) spellings.
// A bare "zh" is China, as in Unicode's likely subtags. A language that is not written with Han gives nothing.
std::optional<HanRegion> HanRegionOf(std::string_view language_tag);

// Returns "ja", "ko", "zh-Hans", "zh-Hant" or "zh-HK".
const char* TagOf(HanRegion region);

// Looks for the tag of a language that is written with Han at the end of the file's name, and then of the two folders
// above it. Both "menu_zh_CN.properties" and "zh_CN/LC_MESSAGES/game.po" give "zh_CN". Returns "" if there is no such
// tag.
std::string HanLanguageInPath(std::string_view path);

}  // namespace fontbake::tool
