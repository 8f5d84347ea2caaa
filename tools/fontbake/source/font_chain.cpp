#include "source/font_chain.hpp"

#include <fontbake/utf8.hpp>

#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "source/color_glyph.hpp"

namespace fontbake::tool {

FontChain::FontChain(const std::string& path, std::span<const std::string> fallbacks, const RasterOptions& options,
                     CodePage code_page, const UsedCharacters& /*text*/) {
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

FontChain FontChain::Reopen() const {
  FontChain chain;
  for (const std::unique_ptr<Rasterizer>& each : fonts_) chain.fonts_.push_back(each->Reopen());
  return chain;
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

LooseGlyph FontChain::Render(const ChosenGlyph& chosen, int size, const GlyphStyle& style) {
  Rasterizer& rasterizer = font(chosen.font);
  rasterizer.SetSize(size);
  // Each size of a FON file numbers its own glyphs, and may lack what another has.
  const SourceGlyph source =
      rasterizer.kind() == FaceKind::Strikes ? rasterizer.charmap().Find(chosen.code_point) : chosen.glyph;
  LooseGlyph glyph = source != SourceGlyph::Missing ? rasterizer.Render(source, style) : LooseGlyph{};
  glyph.code_point = chosen.code_point;
  const bool may_lack_picture = glyph.fill.rect().empty() && FT_HAS_COLOR(rasterizer.face());
  if (may_lack_picture && chosen.code_point != ' ' && !IsSpaceVariant(chosen.code_point) &&
      !IsDefaultIgnorable(chosen.code_point)) {
    if (const char* format = UndrawableFormat(rasterizer.face(), static_cast<FT_UInt>(source))) {
      throw Failure(
          Concat(rasterizer.path(), ": the font has ", ListCharacters({&chosen.code_point, 1}), " only as ", format,
                 ", which cannot be baked; use its CBDT or COLR version 0 edition, or give the picture with --icon"));
    }
  }
  return glyph;
}

}  // namespace fontbake::tool
