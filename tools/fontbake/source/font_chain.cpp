#include "source/font_chain.hpp"

#include "base/sorted.hpp"

namespace fontbake::tool {

FontChain::FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
                     CodePage code_page) {
  fonts_.push_back(std::make_unique<Rasterizer>(path, options, code_page));
  first().CheckOptions();
  RasterOptions shared = options;
  shared.face.clear();
  shared.instance.clear();
  shared.axes.clear();
  for (const std::string& fallback : fallbacks) {
    fonts_.push_back(std::make_unique<Rasterizer>(fallback, shared, code_page));
  }
}

std::optional<ChosenGlyph> FontChain::Find(char32_t code_point) const {
  for (std::uint32_t index = 0; index < size(); ++index) {
    const SourceGlyph glyph = font(index).charmap().Find(code_point);
    if (glyph != SourceGlyph::Missing) return ChosenGlyph{code_point, index, glyph};
  }
  return std::nullopt;
}

std::vector<char32_t> FontChain::Characters() const {
  std::vector<char32_t> all;
  for (const std::unique_ptr<Rasterizer>& each : fonts_) {
    const std::vector<char32_t> characters = each->charmap().Characters();
    all.insert(all.end(), characters.begin(), characters.end());
  }
  SortUnique(all);
  return all;
}

LooseGlyph FontChain::Render(const ChosenGlyph& chosen, int size) {
  Rasterizer& rasterizer = font(chosen.font);
  rasterizer.SetSize(size);
  // Each size of a FON file numbers its own glyphs, and may lack what another has.
  const SourceGlyph source =
      rasterizer.kind() == FaceKind::Strikes ? rasterizer.charmap().Find(chosen.code_point) : chosen.glyph;
  LooseGlyph glyph = source != SourceGlyph::Missing ? rasterizer.Render(source) : LooseGlyph{};
  glyph.code_point = chosen.code_point;
  return glyph;
}

}  // namespace fontbake::tool
