// SDL needs only these two functions to draw a QuadTarget's text. Any other GPU interface takes the same two steps.
#pragma once

#include <SDL.h>

#include <fontbake/quads.hpp>

static_assert(sizeof(fontbake::QuadVertex) == sizeof(SDL_Vertex));

// Makes a texture of each page. The renderer owns them.
inline bool UploadFont(SDL_Renderer* renderer, fontbake::QuadTarget& target, const fontbake::Font& font) {
  for (std::size_t page = 0; page < font.pages().size(); ++page) {
    const fontbake::Image image = fontbake::TexturePixels(font, page);
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.width, image.height);
    if (texture == nullptr || SDL_UpdateTexture(texture, nullptr, image.pixels.data(), 4 * image.width) != 0)
      return false;
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    target.SetTexture(font, page, texture);
  }
  return true;
}

// Use this as QuadOptions::flush, and pass the renderer as its user pointer.
inline bool DrawQuads(void* renderer, fontbake::QuadList list) {
  constexpr int kStride = sizeof(fontbake::QuadVertex);
  for (const fontbake::QuadDraw& draw : list) {
    const fontbake::QuadVertex& first = *draw.vertices;
    if (SDL_RenderGeometryRaw(static_cast<SDL_Renderer*>(renderer), static_cast<SDL_Texture*>(draw.texture), &first.x,
                              kStride, reinterpret_cast<const SDL_Color*>(&first.color), kStride, &first.u, kStride,
                              draw.vertex_count, draw.indices, draw.index_count, sizeof *draw.indices) != 0)
      return false;
  }
  return true;
}
