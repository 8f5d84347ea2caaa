// A source font and its fallbacks: which glyph of which font stands for a character.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "source/rasterizer.hpp"
#include "source/used_characters.hpp"

namespace fontbake::tool {

inline constexpr std::uint32_t kIconFont = 0xFFFFFFFF;  // In no chain: the glyph is an icon.

struct ChosenGlyph {
  char32_t code_point;
  std::uint32_t font;  // Its place in the chain; 0 is the source font.
  SourceGlyph glyph;
};

// Not for sharing between threads: make one for each.
class FontChain {
 public:
  // The options' face, instance and axes are the first font's alone.
  FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
            CodePage code_page, const UsedCharacters& text);

  // The same fonts for another thread. Any threads may call it at once.
  FontChain Reopen() const;

  std::uint32_t size() const { return static_cast<std::uint32_t>(fonts_.size()); }
  Rasterizer& font(std::uint32_t index) const { return *fonts_[index]; }
  Rasterizer& first() const { return font(0); }

  // From the first font that has the character, before any feature swaps it.
  std::optional<ChosenGlyph> Find(char32_t code_point) const;
  std::vector<char32_t> Characters() const;  // Sorted.

  LooseGlyph Render(const ChosenGlyph& chosen, int size, const GlyphStyle& style);

 private:
  FontChain() = default;

  std::vector<std::unique_ptr<Rasterizer>> fonts_;
};

}  // namespace fontbake::tool
