// Draws Arabic, Hindi, Thai, emoji sequences and mixed directions. Link fontbake::shaping, which needs HarfBuzz.
#pragma once

#include <cstddef>
#include <memory>

#include <fontbake/text_shaper.hpp>

namespace fontbake {

// Set Style::shaper to one of these, and the usual calls draw any script that the font was baked for. It serves any
// number of fonts and texts, but only one thread at a time. It keeps no font alive.
class Shaper final : public TextShaper {
 public:
  static constexpr std::size_t kDefaultCacheBytes = std::size_t{512} * 1024;

  // Paragraphs that were shaped before are kept in a cache of this size. A glyph takes about 40 bytes there.
  explicit Shaper(std::size_t cache_bytes = kDefaultCacheBytes);
  ~Shaper() override;

  ShapedParagraph Shape(const FontRuns& fonts, std::string_view paragraph, const Style& style) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
