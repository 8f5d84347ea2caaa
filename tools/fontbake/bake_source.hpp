// What every bake starts from: its fonts, opened, and the glyphs chosen from them.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bake.hpp"
#include "sources/outline/font_chain.hpp"
#include "sources/outline/icons.hpp"

namespace fontbake::tool {

class BakeSource {
 public:
  enum class Output : std::uint8_t { Grid, Packed };

  BakeSource(const BakeOptions& options, Output output);

  FontChain& chain() { return chain_; }
  const std::vector<ChosenGlyph>& glyphs() const { return glyphs_; }  // By code point.
  std::vector<char32_t> CharactersFrom(std::optional<std::uint32_t> font = {}) const;
  bool Uses(std::uint32_t font) const;

  // Of the first font, and the fallbacks in use. SetSize throws for a size that one of them lacks.
  bool HasSize(int size) const;
  void SetSize(int size);

  // With the effects and the spacing. Several threads may call it at once, each with a chain of its own.
  LooseGlyph Render(FontChain& chain, const ChosenGlyph& chosen, int size);
  LooseGlyph RenderWithoutEffects(const ChosenGlyph& chosen, int size);

  // With the first font's line and style. Fallback glyphs stand on its baseline.
  GlyphSet MakeSet(std::vector<LooseGlyph> glyphs, int size);

  // Gives the report the faces, the size followed by `about_size`, and what was left out.
  void Summarize(const GlyphSet& set, const std::string& about_size, Report& report);

  [[noreturn]] void FailForNoInk() const;

 private:
  void CheckDistanceOptions() const;
  // Throws if no characters were asked for, and the code page gets only scraps of a font that is for something else.
  void CheckDefaultCharacters() const;
  LooseGlyph RenderSource(FontChain& chain, const ChosenGlyph& chosen, int size, const GlyphStyle& style) const;
  LooseGlyph RenderPainted(FontChain& chain, const ChosenGlyph& chosen, int size);
  bool IsPicture(const ChosenGlyph& chosen) const;
  [[noreturn]] void FailForCharacters(const std::string& cause) const;
  void FitColorsToOutput(const ChosenGlyph& chosen, Image& image);
  const std::string& PathOf(const ChosenGlyph& chosen) const;

  const BakeOptions& options_;
  Output output_;
  Report details_;
  GlyphStyle style_;
  bool paints_;
  Icons icons_;
  UsedCharacters text_;
  FontChain chain_;
  std::vector<ChosenGlyph> glyphs_;
  std::atomic<bool> gamma_acts_ = false;
  std::mutex uncolored_mutex_;
  std::set<char32_t> uncolored_;  // Those whose one colour the output cannot hold.
};

}  // namespace fontbake::tool
