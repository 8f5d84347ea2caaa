// A heading in a table of translations can name its language in many ways.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

// A tag's parts are kept in lower case, with one spelling for each language: de_AT is {"de", "at"}, and nb is {"no"}.
// Chinese always has its script, so zh-TW is {"zh", "hant"}.
using LanguageParts = std::vector<std::string>;

LanguageParts PartsOfLanguage(std::string_view tag);

// Reads a tag (de, de_DE), a name in English or in the language itself (German, Deutsch), or a name and then a tag in
// brackets (German(de), German [de]). It knows the usual languages of games, and `wanted`. Others give nothing.
LanguageParts LanguageOfHeading(std::string_view heading, const LanguageParts& wanted);

}  // namespace fontbake::tool
