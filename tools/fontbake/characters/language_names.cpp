#include "characters/language_names.hpp"

#include <algorithm>

#include <fontbake/utf8.hpp>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/language.hpp"
#include "characters/letter_case.hpp"

namespace fontbake::tool {
namespace {

struct NamedLanguage {
  std::string_view tag;
  std::string_view names;  // The names are as FoldHeading gives them, with a space on each side of each.
};

// The names include Steam's, and the country codes that are often written by mistake, such as jp.
// clang-format off
constexpr NamedLanguage kLanguages[] = {
    {"af", " afrikaans "}, {"am", " amharic "}, {"ar", " arabic العربية "}, {"az", " azerbaijani azeri "},
    {"be", " belarusian беларуская "}, {"bg", " bulgarian български "}, {"bn", " bengali bangla বাংলা "},
    {"bs", " bosnian "}, {"ca", " catalan català "}, {"cs", " czech čeština cz "}, {"cy", " welsh cymraeg "},
    {"da", " danish dansk dk "}, {"de", " german deutsch "}, {"el", " greek ελληνικά gr "}, {"en", " english "},
    {"eo", " esperanto "}, {"es", " spanish español "}, {"es-419", " latam latinamericanspanish "},
    {"et", " estonian eesti "}, {"eu", " basque euskara "}, {"fa", " persian farsi فارسی "},
    {"fi", " finnish suomi "}, {"fil", " filipino tagalog tl "}, {"fo", " faroese "}, {"fr", " french français "},
    {"ga", " irish gaeilge "}, {"gl", " galician galego "}, {"gu", " gujarati "}, {"he", " hebrew עברית iw "},
    {"hi", " hindi हिन्दी हिंदी "}, {"hr", " croatian hrvatski "}, {"hu", " hungarian magyar "}, {"hy", " armenian "},
    {"id", " indonesian bahasaindonesia "}, {"is", " icelandic íslenska "}, {"it", " italian italiano "},
    {"ja", " japanese 日本語 jp "}, {"ka", " georgian "}, {"kk", " kazakh "}, {"km", " khmer "}, {"kn", " kannada "},
    {"ko", " korean koreana 한국어 kr "}, {"lo", " lao "}, {"lt", " lithuanian lietuvių "}, {"lv", " latvian latviešu "},
    {"mk", " macedonian "}, {"ml", " malayalam "}, {"mn", " mongolian "}, {"mr", " marathi "},
    {"ms", " malay bahasamelayu "}, {"mt", " maltese "}, {"my", " burmese "}, {"ne", " nepali "},
    {"nl", " dutch nederlands "}, {"no", " norwegian norwegianbokmål norsk nb "}, {"pa", " punjabi "},
    {"pl", " polish polski "}, {"pt", " portuguese português "}, {"pt-br", " brazilian brazilianportuguese ptbr "},
    {"ro", " romanian română "}, {"ru", " russian русский "}, {"si", " sinhala "}, {"sk", " slovak slovenčina "},
    {"sl", " slovenian slovene slovenščina "}, {"sq", " albanian shqip "}, {"sr", " serbian српски srpski "},
    {"sv", " swedish svenska "}, {"sw", " swahili "}, {"ta", " tamil "}, {"te", " telugu "}, {"th", " thai ไทย "},
    {"tr", " turkish türkçe "}, {"uk", " ukrainian українська ua "}, {"ur", " urdu اردو "}, {"uz", " uzbek "},
    {"vi", " vietnamese tiếngviệt "},
    {"zh", " chinese 中文 chinesesimplified simplifiedchinese schinese 简体中文 中文简体 cn chs "},
    {"zh-hant", " chinesetraditional traditionalchinese chinesetaiwan tchinese 繁體中文 繁体中文 中文繁體 中文繁体 tw cht "},
    {"zh-hk", " chinesehongkong "},
};
// clang-format on

// Returns the heading in lower case, and without spaces, brackets or other ASCII punctuation.
std::string FoldHeading(std::string_view heading) {
  std::string folded;
  for (const char *next = heading.data(), *end = next + heading.size(); next != end;) {
    const char32_t c = LowerCaseOf(DecodeUtf8(next, end));
    if (c > 0xA0 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) AppendUtf8(folded, c);
  }
  return folded;
}

// Returns the tag that `name` is, or stands for. It is empty if the language is not known.
std::string_view FindLanguage(std::string_view name) {
  const std::string folded = FoldHeading(name), spaced = Concat(" ", folded, " ");
  for (const NamedLanguage& language : kLanguages) {
    if (language.tag == folded || language.names.contains(spaced)) return language.tag;
  }
  return {};
}

// Returns whether the text is a language followed by scripts or regions, as sr-Latn and es-419 are. "en_comment" is
// not.
bool HasFormOfTag(std::string_view text) {
  const std::vector<std::string> parts = Subtags(text);
  const auto is_made_of = [](const std::string& part, std::string_view signs, std::size_t least, std::size_t most) {
    return part.size() >= least && part.size() <= most && part.find_first_not_of(signs) == std::string::npos;
  };
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view kScripts[] = {"latn", "cyrl", "arab", "hans", "hant", "chs", "cht"};
  return is_made_of(parts[0], kLetters, 2, 3) && std::all_of(parts.begin() + 1, parts.end(), [&](const auto& part) {
           return is_made_of(part, kLetters, 2, 2) || is_made_of(part, "0123456789", 3, 3) ||
                  std::ranges::count(kScripts, part) != 0;
         });
}

// Reads a tag or a name that has no part in brackets.
LanguageParts LanguageOfWords(std::string_view words, const LanguageParts& wanted) {
  if (words.empty()) return {};
  LanguageParts parts = PartsOfLanguage(words);
  if (HasFormOfTag(words) ? parts[0] == wanted[0] || !FindLanguage(parts[0]).empty() : parts == wanted) return parts;
  const std::string_view tag = FindLanguage(words);
  return tag.empty() ? LanguageParts() : PartsOfLanguage(tag);
}

}  // namespace

LanguageParts PartsOfLanguage(std::string_view tag) {
  LanguageParts parts = Subtags(tag);
  if (const std::string_view usual = parts[0].size() <= 3 ? FindLanguage(parts[0]) : ""; !usual.empty()) {
    const LanguageParts first = Subtags(usual);
    parts.erase(parts.begin());
    parts.insert(parts.begin(), first.begin(), first.end());
  }
  if (parts[0] != "zh") return parts;
  std::string chinese;
  for (const std::string& part : parts) chinese += part + '-';
  const std::optional<HanRegion> region = HanRegionOf(chinese);
  if (region == HanRegion::HongKong) return {"zh", "hant", "hk"};
  return {"zh", region == HanRegion::Taiwan ? "hant" : "hans"};
}

LanguageParts LanguageOfHeading(std::string_view heading, const LanguageParts& wanted) {
  constexpr std::size_t kLongest = 100;
  if (heading.size() > kLongest) return {};
  heading = Trim(heading);
  LanguageParts whole = LanguageOfWords(heading, wanted);
  const std::size_t bracket = heading.find_last_of("([");
  if (!whole.empty() || bracket == std::string_view::npos || !(heading.ends_with(')') || heading.ends_with(']'))) {
    return whole;
  }
  const std::string_view inside = Trim(heading.substr(bracket + 1, heading.size() - bracket - 2));
  LanguageParts named = LanguageOfHeading(heading.substr(0, bracket), wanted), tagged = LanguageOfWords(inside, wanted);
  // The name decides where the two differ, because "English (UK)" is not Ukrainian.
  return named.empty() || (!tagged.empty() && tagged[0] == named[0]) ? tagged : named;
}

}  // namespace fontbake::tool
