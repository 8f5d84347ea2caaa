// The text encoding has one record on each line: a tag, and then pairs of key=value.
#include <algorithm>

#include "builder.hpp"

namespace fontbake::fnt {
namespace {

constexpr std::size_t kMostAttributes = 256;

bool IsBlank(char c) { return c == ' ' || c == '\t'; }
bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

const char* SkipBlanks(const char* at, const char* end) {
  while (at != end && IsBlank(*at)) ++at;
  return at;
}

std::string_view TakeWord(const char*& at, const char* end, char stop) {
  const char* first = at;
  while (at != end && !IsBlank(*at) && *at != stop) ++at;
  return {first, static_cast<std::size_t>(at - first)};
}

// The format has no escapes, but tools still write letter=""". So a quote closes a value only before the next
// key or the line's end.
bool ClosesValue(const char* quote, const char* end) {
  const char* next = SkipBlanks(quote + 1, end);
  if (next == end) return true;
  const std::string_view key = next != quote + 1 ? TakeWord(next, end, '=') : "";
  next = SkipBlanks(next, end);
  return !key.empty() && next != end && *next == '=';
}

bool IsPartOfNumber(char c) { return (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ','; }

// If a word has `=` in it, it includes the next key. The value is then only the number before that key. So
// `id=128640x=1` has the value 128640, and `charset= unicode=1` has no value.
std::string_view TakeBareValue(const char*& at, const char* end) {
  const char* first = at;
  TakeWord(at, end, '=');
  if (at != end && *at == '=') at = std::find_if_not(first, at, IsPartOfNumber);
  return {first, static_cast<std::size_t>(at - first)};
}

std::string_view TakeValue(const char*& at, const char* end) {
  at = SkipBlanks(at, end);
  if (at == end || *at != '"') return TakeBareValue(at, end);
  const char* first = ++at;
  while (at != end && (*at != '"' || !ClosesValue(at, end))) ++at;
  const std::string_view value(first, at - first);
  if (at != end) ++at;
  return value;
}

void SplitAttributes(const char* at, const char* end, std::vector<Attribute>& attributes) {
  attributes.clear();
  while ((at = SkipBlanks(at, end)) != end && attributes.size() < kMostAttributes) {
    const std::string_view key = TakeWord(at, end, '=');
    at = SkipBlanks(at, end);
    if (at != end && *at == '=') attributes.push_back({key, TakeValue(++at, end)});
  }
}

}  // namespace

Result<Descriptor> ParseText(ByteView file) {
  const char* at = reinterpret_cast<const char*>(file.data);
  const char* const end = at + file.size;
  Builder builder;
  std::vector<Attribute> attributes;
  for (int line = 1; at != end; ++line) {
    const char* line_end = std::find_if(at, end, [](char c) { return IsLineEnd(c); });
    at = SkipBlanks(at, line_end);
    const std::string_view tag = TakeWord(at, line_end, ' ');
    SplitAttributes(at, line_end, attributes);
    if (const std::optional<Error> error = builder.Add(tag, attributes)) {
      return MakeError(error->code, "line %d: %s", line, error->message.c_str());
    }
    at = line_end;
    if (at != end && *at == '\r') ++at;
    if (at != end && *at == '\n') ++at;
  }
  return std::move(builder).Finish();
}

}  // namespace fontbake::fnt
