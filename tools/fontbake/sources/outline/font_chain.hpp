// A source font and its fallbacks: which glyph of which font stands for a character.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "characters/language.hpp"
#include "characters/used_characters.hpp"
#include "sources/outline/rasterizer.hpp"

namespace fontbake::tool {

inline constexpr std::uint32_t kIconFont = 0xFFFFFFFF;  // In no chain: the glyph is an icon.

struct ChosenGlyph {
  char32_t code_point;
  std::uint32_t font;  // Its place in the chain; 0 is the source font.
  SourceGlyph glyph;
  bool for_shaper = false;  // Shaping tables lead to it. If no character does, its code point is a stand-in.
};

// Not for sharing between threads: make one for each.
class FontChain {
 public:
  // The options' face, instance and axes are the first font's; each fallback may have its own after a #. Where they
  // leave it open, a collection gives the face for the Han region, the first font is Regular, and a fallback has the
  // first font's weight. Throws if the text needs a regional face and its region is not known.
  FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
            CodePage code_page, const UsedCharacters& text);

  // Opens the same fonts for another thread to render with. Any threads may call it at once.
  FontChain Reopen() const;

  std::uint32_t size() const { return static_cast<std::uint32_t>(fonts_.size()); }
  Rasterizer& font(std::uint32_t index) const { return *fonts_[index]; }
  Rasterizer& first() const { return font(0); }

  // The region whose Han shapes the font is to give. There is none if it is unknown, or was only inferred and the
  // user chose the font's face.
  std::optional<HanRegion> HanRegionFor(std::uint32_t font) const;
  // The summary's line about the Han region, which is empty if there is no region.
  const std::string& han_note() const { return han_note_; }

  // From the first font that has the character, before any feature swaps it.
  std::optional<ChosenGlyph> Find(char32_t code_point) const;
  std::vector<char32_t> Characters() const;  // Sorted.

  LooseGlyph Render(const ChosenGlyph& chosen, int size, const GlyphStyle& style);

 private:
  FontChain() = default;

  void Add(const std::string& path, RasterOptions options, CodePage code_page);
  void CheckNoRegionIsNeeded(const UsedCharacters& text) const;

  std::vector<std::unique_ptr<Rasterizer>> fonts_;
  std::vector<bool> face_was_given_;  // By font.
  std::optional<HanRegion> han_region_;
  bool han_region_was_given_ = false;
  std::string han_note_;
};

}  // namespace fontbake::tool
