// A chain is a source font and its fallbacks. It says which glyph of which font stands for a character.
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

inline constexpr std::uint32_t kIconFont = 0xFFFFFFFF;  // An icon has this font number, which no chain uses.

struct ChosenGlyph {
  char32_t code_point;
  std::uint32_t font;  // This is an index into the chain, where 0 is the source font.
  SourceGlyph glyph;
  bool for_shaper = false;  // Shaping tables lead to it. If no character does, its code point is a stand-in.
};

// Each thread needs a chain of its own.
class FontChain {
 public:
  // The options' face, instance and axes apply to the first font, and each fallback may have its own after a #. By
  // default, a collection gives the face for the Han region, the first font is Regular, and a fallback has the first
  // font's weight. Throws if the text needs a regional face and its region is not known.
  FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
            CodePage code_page, const UsedCharacters& text);

  // Opens the same fonts for another thread to render with. Several threads may call this at once.
  FontChain Reopen() const;

  std::uint32_t size() const { return static_cast<std::uint32_t>(fonts_.size()); }
  Rasterizer& font(std::uint32_t index) const { return *fonts_[index]; }
  Rasterizer& first() const { return font(0); }

  // Returns the region whose Han shapes the font is to give. There is none if the region is unknown, or if it was only
  // inferred and the user chose the font's face.
  std::optional<HanRegion> HanRegionFor(std::uint32_t font) const;
  // Returns the summary's line about the Han region, which is empty if there is no region.
  const std::string& han_note() const { return han_note_; }

  // Returns the glyph from the first font that has the character, before any feature swaps it.
  std::optional<ChosenGlyph> Find(char32_t code_point) const;
  std::vector<char32_t> Characters() const;  // The result is sorted.

  LooseGlyph Render(const ChosenGlyph& chosen, int size, const GlyphStyle& style);

 private:
  FontChain() = default;

  void Add(const std::string& path, RasterOptions options, CodePage code_page);
  void CheckNoRegionIsNeeded(const UsedCharacters& text) const;

  std::vector<std::unique_ptr<Rasterizer>> fonts_;
  std::vector<bool> face_was_given_;  // Each font has an element.
  std::optional<HanRegion> han_region_;
  bool han_region_was_given_ = false;
  std::string han_note_;
};

}  // namespace fontbake::tool
