// Text as textured triangles for any GPU: OpenGL, Direct3D, SDL or a console's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <fontbake/target.hpp>
#include <fontbake/transform.hpp>

namespace fontbake {

// Laid out as SDL_Vertex. Multiply the texel by the colour, and blend with source alpha and one minus source alpha.
struct QuadVertex {
  float x, y;  // Pixels; whole numbers are their corners.
  Color color;
  float u, v;  // 0 to 1, from the page's top left.
};

// One draw call: a list of triangles with one texture.
struct QuadDraw {
  void* texture;  // What SetTexture was given for the page, or null.
  int page;
  const QuadVertex* vertices;
  const std::uint16_t* indices;  // From this draw's first vertex.
  int vertex_count, index_count;
  PageKind kind = PageKind::Coverage;  // Of the page. A distance field needs a shader.
  float distance_range = 0;            // For a field, the texels that 0 to 1 spans. Otherwise 0.
  // For a field, if the buffer has this array: one number a vertex. It is 0 for a fill, w for an outline that is w
  // texels wide, and -w for a shadow that is w texels fatter than the fill. Otherwise null.
  const float* outlines = nullptr;
};

// To be drawn in this order.
struct QuadList {
  const QuadDraw* draws = nullptr;
  std::size_t count = 0;

  const QuadDraw* begin() const { return draws; }
  const QuadDraw* end() const { return draws + count; }
};

// The caller's memory, which must outlive the target.
struct QuadBuffer {
  QuadVertex* vertices;    // 4 a quad.
  std::uint16_t* indices;  // 6 a quad. All draws share them, and they are written only once.
  std::size_t quad_capacity;
  QuadDraw* draws;
  std::size_t draw_capacity;
  float* outlines = nullptr;  // 4 a quad. Only a distance field with Style's outline needs it.
};

template <std::size_t kQuads, std::size_t kDraws = kQuads / 4 + 1>
struct QuadStorage {
  QuadBuffer buffer() { return {vertices, indices, kQuads, draws, kDraws, outlines}; }

  QuadVertex vertices[4 * kQuads];
  std::uint16_t indices[6 * kQuads];
  QuadDraw draws[kDraws];
  float outlines[4 * kQuads];
};

struct QuadOptions {
  // Given the list when it ends: at End(), after a call outside a bracket, and when the buffer is full. It must be
  // done with the buffer when it returns, and returns false if it failed. Without it, a full buffer is an error.
  bool (*flush)(void* user, QuadList list) = nullptr;
  void* flush_user = nullptr;
};

// A page as a texture wants it: RGBA bytes, not premultiplied, from the top row down. For every kind of distance
// field, alpha has a distance.
Image TexturePixels(const Font& font, std::size_t page);

class QuadTarget final : public Target {
 public:
  explicit QuadTarget(const QuadBuffer& buffer, const QuadOptions& options = {});
  ~QuadTarget() override;

  // Names a page's texture in the draws that use it, until the font is released.
  void SetTexture(const Font& font, std::size_t page, void* texture);

  // Moves, scales and turns all that later calls draw, with no new draw call. Text is laid out before the transform,
  // and SetClip's rectangle cuts it afterwards. A transform that is flat or not finite draws nothing.
  void SetTransform(const Transform& transform);
  void ResetTransform() { SetTransform({}); }

  // After End(), what to draw; it is empty if the flush function has had it. Begin() starts a new list. Calls outside
  // a bracket add to the list until this has handed it over, and then start a new one.
  QuadList List();

 private:
  DrawResult OnBegin(Bracket bracket) override;
  DrawResult OnDraw(const GlyphBatch& batch) override;
  void OnRun(TextRun& run) override;
  DrawResult OnEnd() override;
  DrawResult OnPrepare(const Font& font) override;
  void OnRelease(const Font& font) override;
  Rect OnClip(const Rect& shown) override;

  class State;
  std::unique_ptr<State> state_;
};

}  // namespace fontbake
