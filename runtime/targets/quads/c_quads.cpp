#include <algorithm>
#include <cstdlib>

#include <fontbake/quads.hpp>

#include "../../c/handles.hpp"
#include "../../c/transform.hpp"

using namespace fontbake;

namespace {

FONTBAKE_ASSERT_TWINS(FontbakeVertex, QuadVertex, color);
FONTBAKE_ASSERT_TWINS(FontbakeVertex, QuadVertex, v);
FONTBAKE_ASSERT_TWINS(FontbakeDraw, QuadDraw, page);
FONTBAKE_ASSERT_TWINS(FontbakeDraw, QuadDraw, index_count);
FONTBAKE_ASSERT_TWINS(FontbakeDraw, QuadDraw, kind);
FONTBAKE_ASSERT_TWINS(FontbakeDraw, QuadDraw, outlines);

// A QuadTarget points into this object, so it is made before the target and destroyed after it.
class QuadClient {
 public:
  // If `draw` is not null, it replaces the flush function.
  QuadClient(const FontbakeQuadOptions& options, FontbakeDrawQuads draw) : given_(options), draw_(draw) {
    if (given_.vertices != nullptr || given_.indices != nullptr || given_.draws != nullptr ||
        given_.outlines != nullptr)
      return;
    if (given_.quad_capacity == 0) given_.quad_capacity = 2048;
    if (given_.draw_capacity == 0) given_.draw_capacity = given_.quad_capacity / 4 + 1;
    is_owner_ = true;
    Allocate(given_.vertices, given_.quad_capacity, 4);
    Allocate(given_.indices, given_.quad_capacity, 6);
    Allocate(given_.draws, given_.draw_capacity, 1);
    // `draw` would draw an outline as one more fill. Without this array, the target refuses outlines.
    if (draw == nullptr) Allocate(given_.outlines, given_.quad_capacity, 4);
  }
  QuadClient(const QuadClient&) = delete;
  QuadClient& operator=(const QuadClient&) = delete;

  ~QuadClient() {
    if (!is_owner_) return;
    for (void* array : std::initializer_list<void*>{given_.vertices, given_.indices, given_.draws, given_.outlines})
      std::free(array);
  }

  QuadBuffer buffer() const {
    return {reinterpret_cast<QuadVertex*>(given_.vertices), given_.indices,       given_.quad_capacity,
            reinterpret_cast<QuadDraw*>(given_.draws),      given_.draw_capacity, given_.outlines};
  }

  QuadOptions options() { return {draw_ != nullptr ? DrawEach : given_.flush != nullptr ? Flush : nullptr, this}; }

 private:
  // A capacity that is too large gives null, which the target reports.
  template <class Item>
  static void Allocate(Item*& array, std::size_t count, std::size_t items_each) {
    array = static_cast<Item*>(std::calloc(count, items_each * sizeof(Item)));
  }

  static bool Flush(void* self, QuadList list) {
    const FontbakeQuadOptions& given = static_cast<QuadClient*>(self)->given_;
    return given.flush(given.flush_user, reinterpret_cast<const FontbakeDraw*>(list.draws), list.count) != 0;
  }

  static bool DrawEach(void* self, QuadList list) {
    const QuadClient& client = *static_cast<QuadClient*>(self);
    return std::all_of(list.begin(), list.end(), [&client](const QuadDraw& one) {
      return client.draw_(client.given_.flush_user, one.texture, reinterpret_cast<const FontbakeVertex*>(one.vertices),
                          one.vertex_count, one.indices, one.index_count) != 0;
    });
  }

  FontbakeQuadOptions given_;
  FontbakeDrawQuads draw_;
  bool is_owner_ = false;
};

struct QuadHandle final : QuadClient, c::Handle<FontbakeTarget::Kind::Quads, QuadTarget> {
  QuadHandle(const FontbakeQuadOptions& given, FontbakeDrawQuads draw)
      : QuadClient(given, draw), Handle(buffer(), options()) {}
};

bool FontHasPage(const FontbakeFont* font, int page) {
  return font != nullptr && static_cast<std::size_t>(page) < font->font.pages().size();
}

}  // namespace

FontbakeTarget* fontbake_quad_target(FontbakeDrawQuads draw, void* user) {
  if (draw == nullptr) return new c::UnusableHandle;
  FontbakeQuadOptions options{};
  options.flush_user = user;
  return new QuadHandle(options, draw);
}

FontbakeTarget* fontbake_quad_target_with(const FontbakeQuadOptions* options) {
  return new QuadHandle(options != nullptr ? *options : FontbakeQuadOptions{}, nullptr);
}

FontbakeStatus fontbake_quad_list(FontbakeTarget* target, const FontbakeDraw** draws, size_t* count) {
  QuadList list;
  const FontbakeStatus status =
      QuadHandle::With(target, [&](QuadTarget& it) { list = it.List(); }, draws != nullptr && count != nullptr);
  if (draws != nullptr) *draws = reinterpret_cast<const FontbakeDraw*>(list.draws);
  if (count != nullptr) *count = list.count;
  return status;
}

FontbakeStatus fontbake_upload_pages(FontbakeTarget* target, const FontbakeFont* font, FontbakeMakeTexture make,
                                     void* user) {
  QuadTarget* const quads = QuadHandle::Of(target);
  if (quads == nullptr) return c::Refuse(target, DrawCause::OtherKindOfTarget);
  if (make == nullptr) return c::Refuse(target, DrawCause::TargetOption);
  if (font == nullptr) return FONTBAKE_BAD_ARGUMENT;
  for (std::size_t page = 0; page < font->font.pages().size(); ++page) {
    const Image image = TexturePixels(font->font, page);
    void* const texture = make(user, image.pixels.data(), image.width, image.height);
    if (texture == nullptr) return FONTBAKE_SYSTEM;
    quads->SetTexture(font->font, page, texture);
  }
  return FONTBAKE_OK;
}

FontbakeStatus fontbake_texture_pixels(const FontbakeFont* font, int page, uint8_t* rgba, size_t bytes) {
  if (!FontHasPage(font, page) || rgba == nullptr) return FONTBAKE_BAD_ARGUMENT;
  const Image image = TexturePixels(font->font, page);
  if (bytes < image.pixels.size()) return FONTBAKE_BUFFER_FULL;
  std::copy(image.pixels.begin(), image.pixels.end(), rgba);
  return FONTBAKE_OK;
}

FontbakeStatus fontbake_set_texture(FontbakeTarget* target, const FontbakeFont* font, int page, void* texture) {
  return QuadHandle::With(
      target, [&](QuadTarget& it) { it.SetTexture(font->font, page, texture); }, FontHasPage(font, page));
}

FontbakeStatus fontbake_set_transform(FontbakeTarget* target, const FontbakeTransform* transform) {
  return QuadHandle::With(
      target, [&](QuadTarget& it) { it.SetTransform(c::ToTransform(*transform)); }, transform != nullptr);
}

FontbakeStatus fontbake_reset_transform(FontbakeTarget* target) {
  return QuadHandle::With(target, [](QuadTarget& it) { it.ResetTransform(); });
}
