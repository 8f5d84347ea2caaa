// Characters steps through a text's characters in either direction.
#pragma once

#include <cstddef>
#include <string_view>

#include <fontbake/style.hpp>
#include <fontbake/utf8.hpp>

namespace fontbake {

// A bad byte is a character of its own, as it is to the typesetter.
class Characters {
 public:
  Characters(std::string_view text, const Font& font, const Style& style)
      : begin_(text.data()),
        end_(text.data() + text.size()),
        is_utf8_(style.encoding == Encoding::Utf8),
        code_page_(font.info().code_page) {}

  const char* begin() const { return begin_; }
  const char* end() const { return end_; }

  // Returns the text from `at` on. A cluster must begin at `at`. Looking back stops there, which bounds its cost.
  Characters From(const char* at) const {
    Characters rest = *this;
    rest.begin_ = at;
    return rest;
  }

  // Returns the character at `at`, and steps over it. `at` must be before the end.
  char32_t Take(const char*& at) const {
    return is_utf8_ ? DecodeUtf8(at, end_) : code_page_.ToUnicode(static_cast<std::uint8_t>(*at++));
  }
  char32_t At(const char* at) const { return Take(at); }

  // Returns the first byte of the character that contains the byte `at`, or the end.
  const char* StartOf(const char* at) const {
    const char* lead = at;
    while (is_utf8_ && at != end_ && lead > begin_ && at - lead < 3 && (*lead & 0xC0) == 0x80) --lead;
    return lead != at && After(lead) > at ? lead : at;
  }
  const char* Before(const char* at) const { return StartOf(at - 1); }

  const char* After(const char* at) const {
    if (at != end_) Take(at);
    return at;
  }

  // A cluster is what a reader sees as one character. NextCluster needs `at` to begin one, before the end.
  const char* NextCluster(const char* at) const;
  // In a row of flags, these functions look back to the first flag. Use From to bound that.
  bool IsInsideCluster(const char* at) const;
  const char* StartOfCluster(const char* at) const;
  const char* ClusterBefore(const char* at) const { return StartOfCluster(at - 1); }
  const char* AfterClusters(const char* at, std::size_t count) const {
    if (count >= static_cast<std::size_t>(end_ - at)) return end_;
    for (; count > 0 && at != end_; --count) at = NextCluster(at);
    return at;
  }

  const char* AtOffset(std::size_t offset) const {
    return offset < static_cast<std::size_t>(end_ - begin_) ? StartOf(begin_ + offset) : end_;
  }

 private:
  const char *begin_, *end_;
  bool is_utf8_;
  CodePage code_page_;
};

}  // namespace fontbake
