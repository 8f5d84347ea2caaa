// A Shaper lets Text draw Arabic, Hindi, Thai, emoji sequences and text with mixed directions. Link fontbake::shaping,
// which needs HarfBuzz.
#pragma once

#include <cstddef>
#include <memory>

#include <fontbake/text_shaper.hpp>

namespace fontbake {

// Point Style::shaper to a Shaper. The usual calls then draw any script that the font was baked for. One shaper works
// with any number of fonts and texts, but on only one thread at a time. It does not keep fonts alive.
class Shaper final : public TextShaper {
 public:
  static constexpr std::size_t kDefaultCacheBytes = std::size_t{512} * 1024;

  // The shaper caches shaped paragraphs in `cache_bytes` of memory. A glyph takes about 40 bytes there.
  explicit Shaper(std::size_t cache_bytes = kDefaultCacheBytes);
  ~Shaper() override;

  ShapedParagraph Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
