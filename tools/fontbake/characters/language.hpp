// Language tags, and the regions whose Han characters have shapes of their own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

// Returns {"zh", "tw"} for zh_TW. There is always at least one.
std::vector<std::string> Subtags(std::string_view tag);

// Throws UsageError if the value of --language is no tag.
void CheckLanguageTag(const std::string& tag);

enum class HanRegion : std::uint8_t { Japan, Korea, China, Taiwan, HongKong };

// Reads BCP 47 (zh-Hant-HK), POSIX (zh_TW.UTF-8), Android (values-zh-rTW) and Apple (zh-Hant.lproj) spellings.
// A bare "zh" is China, as in Unicode's likely subtags. A language that is not written with Han gives nothing.
std::optional<HanRegion> HanRegionOf(std::string_view language_tag);

// "ja", "ko", "zh-Hans", "zh-Hant" or "zh-HK".
const char* TagOf(HanRegion region);

// The tag of a language written with Han that ends the file's name, or else the name of one of the two folders above
// it: "zh_CN" for "menu_zh_CN.properties" and for "zh_CN/LC_MESSAGES/game.po". It is empty if there is none.
std::string HanLanguageInPath(std::string_view path);

}  // namespace fontbake::tool
