// An OutlineSource holds a bake's open fonts and icons, and the glyphs chosen from them. It renders glyphs without
// effects.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sources/outline/bake_options.hpp"
#include "sources/outline/font_chain.hpp"
#include "sources/outline/icons.hpp"
#include "sources/outline/shaping_source.hpp"

namespace fontbake::tool {

class OutlineSource {
 public:
  enum class Output : std::uint8_t { Grid, Packed };

  OutlineSource(const BakeOptions& options, Output output);

  FontChain& chain() { return chain_; }
  // They are sorted by code point, and a glyph's id is its index.
  const std::vector<ChosenGlyph>& glyphs() const { return glyphs_; }
  std::vector<char32_t> CharactersFrom(std::optional<std::uint32_t> font = {}) const;
  bool Uses(std::uint32_t font) const;

  // These cover the first font and the fallbacks in use. SetSize throws for a size that one of them lacks.
  bool HasSize(int size) const;
  void SetSize(int size);

  // Several threads may call this at once, each with a chain of its own. With a scale, it returns the glyph at that
  // many times the size, or a blank glyph if the scale is to repeat its pixels.
  LooseGlyph Render(FontChain& chain, const ChosenGlyph& chosen, int size, int scale = 1);
  // Renders the glyph without the bold, the italic and the stroke that the source makes from outlines.
  LooseGlyph RenderBare(const ChosenGlyph& chosen, int size);
  // Returns every glyph, with the kerning if the output can hold it. With a scale, only the set's glyphs and its line
  // are of use.
  GlyphSet RenderAll(int size, int scale = 1);

  // Returns the first font's line, on whose baseline all glyphs stand. At a size that the font lacks, the line is a
  // guess.
  LineMetrics LineAt(int size);
  // Gives the set the first font's line, name and style.
  void Describe(int size, GlyphSet& set);

  // Reports the faces, the size followed by `about_size`, and what was left out.
  void Summarize(const GlyphSet& set, const std::string& about_size, Report& report);

  [[noreturn]] void FailForNoInk() const;

 private:
  void CheckDistanceOptions() const;
  // Throws if no characters were asked for, and the code page gets only scraps of a font that is for something else.
  void CheckDefaultCharacters() const;
  LooseGlyph RenderSource(FontChain& chain, const ChosenGlyph& chosen, int size, const GlyphStyle& style) const;
  [[noreturn]] void FailForCharacters(const std::string& cause) const;
  bool ScalesByPixels(const FontChain& chain, const ChosenGlyph& chosen, int size) const;
  void AddShaping(int size, GlyphSet& set) const;
  void FitColorsToOutput(const ChosenGlyph& chosen, GlyphLayer& fill);
  const std::string& PathOf(const ChosenGlyph& chosen) const;

  const BakeOptions& options_;
  Output output_;
  Report details_;
  GlyphStyle style_;
  Icons icons_;
  UsedCharacters text_;
  FontChain chain_;
  std::vector<ChosenGlyph> glyphs_;
  ShapingSource shaping_;
  std::mutex uncolored_mutex_;
  std::set<char32_t> uncolored_;  // These characters have lost their one colour, which the output cannot hold.
};

}  // namespace fontbake::tool
