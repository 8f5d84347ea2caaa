#include "atlas/unpack.hpp"

#include <fontbake/save.hpp>

namespace fontbake::tool {
namespace {

FlatGlyph CutOut(const Font& font, const Ink& ink) {
  if (ink.rect.empty()) return {};
  const PixelKind kind = ink.kind == InkKind::White ? PixelKind::Coverage : PixelKind::Rgba;
  FlatGlyph flat{Image::Blank(ink.rect.width, ink.rect.height, kind), ink.offset};
  CopyPixels(font.pages()[ink.page], ink.rect, flat.image, {0, 0});
  return flat;
}

}  // namespace

GlyphSet Unpack(const Font& font, Layers layers) {
  GlyphSet set{font.info(), font.line_height(), font.baseline(), {}, font.kerning()};
  if (layers == Layers::FillOnly) {
    set.info.outline_kind = OutlineKind::NoOutline;
    set.info.outline = 0;
  }
  set.glyphs.reserve(font.glyphs().size());
  for (const Glyph& glyph : font.glyphs()) {
    FlatGlyph flat = layers == Layers::Both ? Flatten(font, glyph) : CutOut(font, glyph.fill);
    const Point offset = flat.image.pixels.empty() ? Point{} : Point{flat.offset.x, flat.offset.y - font.baseline()};
    set.glyphs.push_back({glyph.code_point, glyph.advance, {std::move(flat.image), offset}});
  }
  return set;
}

}  // namespace fontbake::tool
