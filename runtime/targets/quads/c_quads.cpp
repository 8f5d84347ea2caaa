#include <algorithm>

#include <fontbake/quads.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

namespace {

static_assert(sizeof(FontbakeVertex) == sizeof(QuadVertex));

struct QuadHandle final : FontbakeTarget {
  QuadHandle(FontbakeDrawQuads its_draw, void* its_user)
      : FontbakeTarget(Kind::Quads),
        draw(its_draw),
        user(its_user),
        quads(draw != nullptr ? storage.buffer() : QuadBuffer{}, {Flush, this}) {
    target = &quads;
  }

  static bool Flush(void* self, QuadList list) {
    const QuadHandle& handle = *static_cast<QuadHandle*>(self);
    return std::all_of(list.begin(), list.end(), [&handle](const QuadDraw& one) {
      return handle.draw(handle.user, one.texture, reinterpret_cast<const FontbakeVertex*>(one.vertices),
                         one.vertex_count, one.indices, one.index_count) != 0;
    });
  }

  FontbakeDrawQuads draw;
  void* user;
  QuadStorage<2048> storage;
  QuadTarget quads;
};

}  // namespace

FontbakeTarget* fontbake_quad_target(FontbakeDrawQuads draw, void* user) { return new QuadHandle(draw, user); }

FontbakeStatus fontbake_upload_pages(FontbakeTarget* target, const FontbakeFont* font, FontbakeMakeTexture make,
                                     void* user) {
  if (target->kind != FontbakeTarget::Kind::Quads || make == nullptr) return c::StatusOf({DrawError::BadTarget});
  for (std::size_t page = 0; page < font->font.pages().size(); ++page) {
    const Image image = TexturePixels(font->font, page);
    void* const texture = make(user, image.pixels.data(), image.width, image.height);
    if (texture == nullptr) return c::StatusOf({DrawError::System});
    static_cast<QuadHandle*>(target)->quads.SetTexture(font->font, page, texture);
  }
  return 0;
}
