#include "quad_font.hpp"

#include <algorithm>
#include <cmath>

#include "quad_pen.hpp"

namespace fontbake::quads {
namespace {

struct Float2 {
  float x, y;
};

// Sets `word` and the one after it.
void SetCorners(QuadInk& ink, Word word, Float2 first, Float2 last) {
  int at = word;
  for (const Float2 corner : {first, {last.x, first.y}, last, {first.x, last.y}}) {
    ink.words[at] = corner.x;
    ink.words[at + 1] = corner.y;
    at += kVertexWords;
  }
}

// The pixels `area` are drawn from `texels`, which counts in fractions of which a texel has `scale`.
QuadInk MakeInk(Rect area, Rect texels, const Page& page, Size scale) {
  const auto at = [](int x, int y) { return Float2{static_cast<float>(x), static_cast<float>(y)}; };
  const Float2 whole = at(page.width * scale.width, page.height * scale.height);
  // The result is never below the texel's edge, because SDL's software renderer multiplies it back and truncates.
  const auto fraction = [](float part, float all) {
    return part / all * all < part ? std::nextafter(part / all, 1.0F) : part / all;
  };
  const auto in_page = [&](int x, int y) {
    return Float2{fraction(at(x, y).x, whole.x), fraction(at(x, y).y, whole.y)};
  };
  QuadInk ink{};
  SetCorners(ink, X, at(area.x, area.y), at(area.right(), area.bottom()));
  SetCorners(ink, U, in_page(texels.x, texels.y), in_page(texels.right(), texels.bottom()));
  return ink;
}

// A field is always filtered, so its quad ends at the last samples that are safe.
QuadInk MakeFieldInk(const Ink& ink, const Page& page) {
  QuadInk made{};
  const CrowdedSides crowded = made.crowded.emplace(FindCrowdedSides(page, ink.rect));
  const Float2 first{InsetOf(crowded.left), InsetOf(crowded.top)};
  const Float2 last{static_cast<float>(ink.rect.width) - InsetOf(crowded.right),
                    static_cast<float>(ink.rect.height) - InsetOf(crowded.bottom)};
  const auto at = [](Float2 in_ink, Point origin, Size unit) {
    return Float2{(in_ink.x + static_cast<float>(origin.x)) / static_cast<float>(unit.width),
                  (in_ink.y + static_cast<float>(origin.y)) / static_cast<float>(unit.height)};
  };
  const Point in_page{ink.rect.x, ink.rect.y};
  const Size page_size{page.width, page.height};
  SetCorners(made, X, at(first, ink.offset, {1, 1}), at(last, ink.offset, {1, 1}));
  SetCorners(made, U, at(first, in_page, page_size), at(last, in_page, page_size));
  return made;
}

}  // namespace

QuadFont::QuadFont(const Font& font) : inks(font.ink_count()), textures(font.pages().size()) {
  Point least, most;
  bool differs[3] = {};
  for (InkIndex index = 0; index < inks.size(); ++index) {
    const Ink& ink = font.ink(index);
    if (ink.rect.empty()) continue;
    const Page& page = font.pages()[ink.page];
    const Rect area{ink.offset.x, ink.offset.y, ink.rect.width, ink.rect.height};
    inks[index] = IsField(page.holds) ? MakeFieldInk(ink, page) : MakeInk(area, ink.rect, page, {1, 1});
    inks[index].untinted = ink.kind == InkKind::Colored ? BitsOf({255, 255, 255, 0}) : 0;
    inks[index].page = ink.page;
    // A field's quad reaches half a texel past its ink, and its pen is up to a pixel past its column.
    const int left = area.x - (IsField(page.holds) ? 1 : 0), right = area.right() + (IsField(page.holds) ? 2 : 0);
    inks[index].left = static_cast<std::int16_t>(left);
    inks[index].right = static_cast<std::int16_t>(right);
    inks[index].vertex_count = 4;
    const std::size_t layer = index / font.glyphs().size();
    if (alike[layer] == nullptr) alike[layer] = &inks[index];
    differs[layer] |= alike[layer]->page != ink.page || alike[layer]->untinted != inks[index].untinted;
    least = {std::min(least.x, left), std::min(least.y, ink.offset.y)};
    most = {std::max(most.x, right), std::max(most.y, ink.offset.y + ink.rect.height)};
  }
  for (std::size_t layer = 0; layer < alike.size(); ++layer) {
    if (differs[layer]) alike[layer] = nullptr;
  }
  reach = {least.x, least.y, most.x - least.x, most.y - least.y};
}

void PutCutQuad(QuadVertex* quad, const GlyphBatch& batch, const PlacedGlyph& glyph, Rect shown, std::uint32_t color) {
  const Ink& ink = batch.font.ink(glyph.ink);
  const Rect whole = batch.Destination(glyph);
  const Rect texels{ink.rect.x * batch.scale_x + shown.x - whole.x, ink.rect.y * batch.scale_y + shown.y - whole.y,
                    shown.width, shown.height};
  QuadPen<false>(color).Put(quad, MakeInk(shown, texels, batch.font.pages()[ink.page], {batch.scale_x, batch.scale_y}),
                            FourFloats{});
}

}  // namespace fontbake::quads
