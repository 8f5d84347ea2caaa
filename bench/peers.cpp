#include "peers.hpp"

#include <map>
#include <memory>

#include <SDL.h>
#include <pixman.h>

namespace fontbake::bench {
namespace {

// Calls put(x, y, colour) for each pixel of a scaled ink.
template <class Put>
void ForEachPixel(const Workload& workload, InkIndex index, Put put) {
  const Ink& ink = workload.font.ink(index);
  const fontbake::Page& page = workload.font.pages()[ink.page];
  const int scale_x = workload.style.scale_x, scale_y = workload.style.scale_y;
  for (int y = 0; y < ink.rect.height * scale_y; ++y) {
    for (int x = 0; x < ink.rect.width * scale_x; ++x)
      put(x, y, page.color(ink.rect.x + x / scale_x, ink.rect.y + y / scale_y));
  }
}

Rect DestinationOf(const Workload& workload, const PlacedGlyph& glyph) {
  return GlyphBatch{workload.font, &glyph, 1, workload.style.scale_x, workload.style.scale_y, {}}.Destination(glyph);
}

using PixmanImage = std::shared_ptr<pixman_image_t>;

PixmanImage Own(pixman_image_t* image) {
  Check(image != nullptr, "pixman made no image");
  return {image, pixman_image_unref};
}

// Coverage for a white ink; else premultiplied and already tinted.
PixmanImage PixmanGlyph(const Workload& workload, const PlacedGlyph& glyph) {
  const InkKind kind = workload.font.ink(glyph.ink).kind;
  const Rect rect = DestinationOf(workload, glyph);
  PixmanImage image = Own(pixman_image_create_bits(kind == InkKind::White ? PIXMAN_a8 : PIXMAN_a8r8g8b8, rect.width,
                                                   rect.height, nullptr, 0));
  ForEachPixel(workload, glyph.ink, [&](int x, int y, Color pixel) {
    std::uint32_t* row = pixman_image_get_data(image.get()) + y * pixman_image_get_stride(image.get()) / 4;
    const Color tinted = Tint(pixel, kind, glyph.color);
    if (kind == InkKind::White) {
      reinterpret_cast<std::uint8_t*>(row)[x] = pixel.a;
    } else {
      row[x] = Multiply(tinted, Color(tinted.a, tinted.a, tinted.a)).argb();
    }
  });
  return image;
}

PixmanImage PixmanFill(Color color) {
  const auto wide = [color](std::uint8_t value) { return static_cast<std::uint16_t>(Multiply(value, color.a) * 257); };
  const pixman_color_t premultiplied{wide(color.r), wide(color.g), wide(color.b), wide(255)};
  return Own(pixman_image_create_solid_fill(&premultiplied));
}

}  // namespace

Surface SharedScreen(Size size, PixelFormat format) {
  alignas(64) static std::uint8_t pixels[1920 * 1080 * 4];
  return {pixels, size.width, size.height, size.width * BytesPerPixel(format), format};
}

Work DrawWithPixman(const Workload& workload, PixelFormat format) {
  constexpr pixman_format_code_t kFormats[] = {PIXMAN_x8r8g8b8, PIXMAN_a8r8g8b8, PIXMAN_a8b8g8r8,
                                               PIXMAN_r8g8b8,   PIXMAN_r5g6b5,   PIXMAN_x1r5g5b5};
  const Surface surface = SharedScreen(workload.screen, format);
  const PixmanImage screen =
      Own(pixman_image_create_bits(kFormats[static_cast<int>(format)], surface.width, surface.height,
                                   static_cast<std::uint32_t*>(surface.pixels), static_cast<int>(surface.pitch)));
  const std::shared_ptr<pixman_glyph_cache_t> cache(pixman_glyph_cache_create(), pixman_glyph_cache_destroy);

  // Either white glyphs of one colour for the glyph cache's call, or one picture to composite.
  struct Call {
    PixmanImage source;
    Color color;
    std::vector<pixman_glyph_t> glyphs;
    Rect picture;
  };
  std::vector<Call> calls;
  std::map<InkIndex, std::pair<PixmanImage, const void*>> known;
  pixman_glyph_cache_freeze(cache.get());
  for (const auto& frame : workload.Placed()) {
    for (const PlacedGlyph& glyph : frame) {
      auto& [image, cached] = known[glyph.ink];
      if (!image) {
        image = PixmanGlyph(workload, glyph);
        cached = pixman_glyph_cache_insert(cache.get(), nullptr, image.get(), 0, 0, image.get());
      }
      const Rect rect = DestinationOf(workload, glyph);
      if (workload.font.ink(glyph.ink).kind != InkKind::White) {
        calls.push_back({image, {}, {}, rect});
        continue;
      }
      if (calls.empty() || calls.back().glyphs.empty() || calls.back().color != glyph.color) {
        calls.push_back({PixmanFill(glyph.color), glyph.color, {}, {}});
      }
      calls.back().glyphs.push_back({rect.x, rect.y, cached});
    }
  }
  pixman_glyph_cache_thaw(cache.get());

  return {[=] {
            for (const auto& [source, color, glyphs, at] : calls) {
              if (glyphs.empty()) {
                pixman_image_composite32(PIXMAN_OP_OVER, source.get(), nullptr, screen.get(), 0, 0, 0, 0, at.x, at.y,
                                         at.width, at.height);
              } else {
                pixman_composite_glyphs_no_mask(PIXMAN_OP_OVER, source.get(), screen.get(), 0, 0, 0, 0, cache.get(),
                                                static_cast<int>(glyphs.size()), glyphs.data());
              }
            }
          },
          workload.GlyphCount()};
}

Work DrawWithSdl(const Workload& workload, PixelFormat format) {
  constexpr Uint32 kFormats[] = {SDL_PIXELFORMAT_XRGB8888, SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_ABGR8888,
                                 SDL_PIXELFORMAT_BGR24,    SDL_PIXELFORMAT_RGB565,   SDL_PIXELFORMAT_XRGB1555,
                                 SDL_PIXELFORMAT_RGB332};
  const Surface surface = SharedScreen(workload.screen, format);
  const std::shared_ptr<SDL_Surface> screen(
      SDL_CreateRGBSurfaceWithFormatFrom(surface.pixels, surface.width, surface.height, 0,
                                         static_cast<int>(surface.pitch), kFormats[static_cast<int>(format)]),
      SDL_FreeSurface);

  // The atlas is tinted beforehand, with the glyphs one below the other.
  std::map<InkIndex, std::pair<PlacedGlyph, int>> rows;
  std::vector<std::pair<SDL_Rect, SDL_Rect>> blits;
  Size atlas_size;
  for (const auto& frame : workload.Placed()) {
    for (const PlacedGlyph& glyph : frame) {
      const Rect whole = DestinationOf(workload, glyph), to = Intersect(whole, {0, 0, surface.width, surface.height});
      const auto [row, is_new] = rows.try_emplace(glyph.ink, glyph, atlas_size.height);
      if (is_new) atlas_size = {std::max(atlas_size.width, whole.width), atlas_size.height + whole.height};
      blits.push_back({{to.x - whole.x, row->second.second + to.y - whole.y, to.width, to.height},
                       {to.x, to.y, to.width, to.height}});
    }
  }
  const std::shared_ptr<SDL_Surface> atlas(
      SDL_CreateRGBSurfaceWithFormat(0, atlas_size.width, atlas_size.height, 32, SDL_PIXELFORMAT_ARGB8888),
      SDL_FreeSurface);
  Check(screen && atlas, SDL_GetError());
  for (const auto& [index, row] : rows) {
    ForEachPixel(workload, index, [&, glyph = row.first, top = row.second](int x, int y, Color pixel) {
      static_cast<Uint32*>(atlas->pixels)[(top + y) * atlas->pitch / 4 + x] =
          Tint(pixel, workload.font.ink(glyph.ink).kind, glyph.color).argb();
    });
  }
  return {[=] {
            for (auto [from, to] : blits) {
              if (SDL_LowerBlit(atlas.get(), &from, screen.get(), &to) != 0) Check(false, SDL_GetError());
            }
          },
          workload.GlyphCount()};
}

}  // namespace fontbake::bench
