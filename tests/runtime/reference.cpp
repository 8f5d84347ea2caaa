#include "reference.hpp"

#include <climits>
#include <cmath>
#include <filesystem>

namespace fontbake::test {
namespace {

int Round255(int value) { return static_cast<int>(std::lround(value / 255.0)); }

int Blend(int dest, int color, int alpha) { return Round255(color * alpha + dest * (255 - alpha)); }

int NearestEntry(const std::vector<Color>& palette, int red, int green, int blue) {
  int best = 0, best_distance = INT_MAX;
  for (int i = 0; i < static_cast<int>(palette.size()); i += 2) {
    const int r = palette[i].r - red, g = palette[i].g - green, b = palette[i].b - blue;
    if (r * r + g * g + b * b < best_distance) best_distance = r * r + g * g + b * b, best = i;
  }
  return best;
}

void Plot(Pixels& pixels, const Scene& scene, Point at, Color color, int coverage) {
  const auto inside = [at](const Rect& r) {
    return at.x >= r.x && at.y >= r.y && at.x < r.right() && at.y < r.bottom();
  };
  if (!inside(scene.clip) || !inside({0, 0, pixels.size.width, pixels.size.height}) || color.a == 0) return;
  const int alpha = Round255(coverage * color.a);
  std::uint8_t* p = pixels.at(at.x, at.y);
  const auto blend_bytes = [&](std::initializer_list<int> channels) {
    for (const int channel : channels) *p = Blend(*p, channel, alpha), ++p;
  };
  switch (pixels.format) {
    case PixelFormat::Xrgb8888:
    case PixelFormat::Rgb888: return blend_bytes({color.b, color.g, color.r});
    case PixelFormat::Argb8888: return blend_bytes({color.b, color.g, color.r, 255});
    case PixelFormat::Abgr8888: return blend_bytes({color.r, color.g, color.b, 255});
    case PixelFormat::Rgb565:
    case PixelFormat::Rgb555: {
      const int greens = pixels.format == PixelFormat::Rgb565 ? 64 : 32, old = p[0] + 256 * p[1];
      const int value = Blend(old % 32, color.b / 8, alpha) +
                        32 * Blend(old / 32 % greens, color.g * greens / 256, alpha) +
                        32 * greens * (Blend(old / 32 / greens % 32, color.r / 8, alpha) + old / 1024 / greens * 32);
      p[0] = value % 256, p[1] = value / 256;
      return;
    }
    case PixelFormat::Indexed8:
      if (scene.palette.empty()) {
        if (coverage >= 128) *p = 7;
      } else if (alpha > 0) {
        const Color under = scene.palette[*p];
        *p = NearestEntry(scene.palette, Blend(under.r, color.r, alpha), Blend(under.g, color.g, alpha),
                          Blend(under.b, color.b, alpha));
      }
  }
}

void DrawInk(const FontParts& font, const Scene& scene, const Ink& ink, Point pen, Color text, Pixels& pixels) {
  const auto texel = [&](int x, int y) { return font.pages[ink.page].color(ink.rect.x + x, ink.rect.y + y); };
  for (int i = 0; i < ink.rect.width * ink.rect.height; ++i) {
    const Color c = texel(i % ink.rect.width, i / ink.rect.width);
    if (c.a > 0 && (c.r != c.g || c.g != c.b)) text = Color(255, 255, 255, text.a);
  }
  const int scale_x = scene.style.scale_x, scale_y = scene.style.scale_y;
  for (int y = 0; y < ink.rect.height * scale_y; ++y) {
    for (int x = 0; x < ink.rect.width * scale_x; ++x) {
      const Color c = texel(x / scale_x, y / scale_y);
      if (c.a == 0) continue;
      Plot(pixels, scene, {pen.x + ink.offset.x * scale_x + x, pen.y + ink.offset.y * scale_y + y},
           {Round255(c.r * text.r), Round255(c.g * text.g), Round255(c.b * text.b), text.a}, c.a);
    }
  }
}

struct Line {
  std::vector<std::pair<const Glyph*, int>> glyphs;  // Each glyph is paired with the x of its pen.
  int width = 0;
};

std::vector<Line> LayOut(const FontParts& font, const Scene& scene) {
  int pitch = 0;
  for (const auto& [c, id] : font.characters)
    pitch = c > ' ' && c < 127 ? std::max(pitch, font.glyphs[id].advance.pixels()) : pitch;
  std::vector<Line> lines(1);
  GlyphId previous = kNoGlyph;
  for (const char32_t c : std::filesystem::path(std::u8string(scene.text.begin(), scene.text.end())).u32string()) {
    Line& line = lines.back();
    const GlyphId left = std::exchange(previous, kNoGlyph);
    for (const auto& [code_point, id] : font.characters) {
      if (code_point != c) continue;
      previous = id;
      int kerning = 0;
      for (const KerningPair& pair : font.kerning)
        kerning = pair.left == left && pair.right == id ? pair.amount.pixels() : kerning;
      const Glyph& glyph = font.glyphs[id];
      const int advance = glyph.advance.pixels();
      const bool fixed = scene.style.fixed_pitch;
      int cells = pitch;
      while (advance - cells > pitch / 4.0) cells += pitch;
      line.glyphs.emplace_back(&glyph,
                               line.width + (fixed ? static_cast<int>(std::floor((cells - advance) / 2.0)) : kerning));
      line.width += (fixed ? cells : kerning + advance) + scene.style.letter_spacing;
    }
    if (c == '\n') lines.emplace_back();
  }
  return lines;
}

}  // namespace

void DrawReference(const FontParts& font, const Scene& scene, Pixels& pixels) {
  const Style& style = scene.style;
  const std::vector<Line> lines = LayOut(font, scene);
  const int step = (font.line_height + style.line_spacing) * style.scale_y;
  const int height = static_cast<int>(lines.size()) * step - style.line_spacing * style.scale_y;
  Color outline = style.outline_color;
  outline.a = Round255(outline.a * style.color.a);
  for (const bool fill : {false, true}) {
    int top = scene.at.y - (scene.centered ? height / 2 : 0);
    for (const Line& line : lines) {
      const int left = scene.at.x - (scene.centered ? std::max(line.width, 0) * style.scale_x / 2 : 0);
      for (const auto& [glyph, pen] : line.glyphs) {
        const Ink& under = style.color.a < 255 && !glyph->hollow.rect.empty() ? glyph->hollow : glyph->outline;
        DrawInk(font, scene, fill ? glyph->fill : under, {left + pen * style.scale_x, top},
                fill ? style.color : outline, pixels);
      }
      top += step;
    }
  }
}

}  // namespace fontbake::test
