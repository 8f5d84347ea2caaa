// QuadTarget turns text into textured triangles, for OpenGL, Direct3D, SDL or any other GPU interface.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <fontbake/target.hpp>
#include <fontbake/transform.hpp>

namespace fontbake {

// A vertex has the same layout as SDL_Vertex. Multiply the texel by the colour. Blend with the factors "source alpha"
// and "one minus source alpha".
struct QuadVertex {
  float x, y;  // The position is in pixels. A whole number is the corner of a pixel.
  Color color;
  float u, v;  // These run from 0 to 1, starting at the page's top left.
};

// A QuadDraw is one draw call: a list of triangles with one texture.
struct QuadDraw {
  void* texture;  // This is the texture that you gave to SetTexture for the page, or null.
  int page;
  const QuadVertex* vertices;
  const std::uint16_t* indices;  // The indices count from this draw's first vertex.
  int vertex_count, index_count;
  PageKind kind = PageKind::Coverage;  // This says what the page holds. A distance field needs a shader.
  // In a distance field, the values from 0 to 1 span this many texels. For other pages, this is 0.
  float distance_range = 0;
  // For a distance field, this has one number for each vertex. The number is 0 for a letter, and w for an outline that
  // is w texels wide. It is -w for a shadow that reaches w texels past the letter's edge. The pointer is null for other
  // pages, and if the QuadBuffer has no `outlines`.
  const float* outlines = nullptr;
};

// A QuadList is a list of draw calls. Draw them in this order.
struct QuadList {
  const QuadDraw* draws = nullptr;
  std::size_t count = 0;

  const QuadDraw* begin() const { return draws; }
  const QuadDraw* end() const { return draws + count; }
};

// A QuadBuffer points to your memory, which the target writes into. The memory must outlive the target.
struct QuadBuffer {
  QuadVertex* vertices;    // A quad takes 4.
  std::uint16_t* indices;  // A quad takes 6. All draws share them, and they are written only once.
  std::size_t quad_capacity;
  QuadDraw* draws;
  std::size_t draw_capacity;
  float* outlines = nullptr;  // A quad takes 4. Only Style::outline_width on a distance field needs this array.
};

// A QuadStorage is the memory for a QuadBuffer of kQuads quads. It is large, so keep it off the stack.
template <std::size_t kQuads, std::size_t kDraws = kQuads / 4 + 1>
struct QuadStorage {
  QuadBuffer buffer() { return {vertices, indices, kQuads, draws, kDraws, outlines}; }

  QuadVertex vertices[4 * kQuads];
  std::uint16_t indices[6 * kQuads];
  QuadDraw draws[kDraws];
  float outlines[4 * kQuads];
};

struct QuadOptions {
  // The target calls this function with each finished list: at End(), after a call without Begin(), and when the buffer
  // is full. The target reuses the buffer as soon as the function returns. Return false to report a failure. If there
  // is no function, a full buffer gives DrawError::BufferFull.
  bool (*flush)(void* user, QuadList list) = nullptr;
  void* flush_user = nullptr;
};

// Returns a page's pixels for a texture. They are RGBA bytes, not premultiplied, with the top row first. For every kind
// of distance field, the alpha channel holds a distance.
Image TexturePixels(const Font& font, std::size_t page);

class QuadTarget final : public Target {
 public:
  explicit QuadTarget(const QuadBuffer& buffer, const QuadOptions& options = {});
  ~QuadTarget() override;

  // Sets the value that QuadDraw::texture has for this page. It stays set until the font is released.
  void SetTexture(const Font& font, std::size_t page, void* texture);

  // Moves, scales and turns everything that later calls draw. This adds no draw call. Text is laid out before the
  // transform, and SetClip's rectangle cuts it after the transform. Nothing is drawn if the transform has a scale of 0,
  // an infinity or a NaN.
  void SetTransform(const Transform& transform);
  void ResetTransform() { SetTransform({}); }

  // Returns the draw calls. Call it after End(). The list is empty if the flush function has already received it.
  // Begin() starts a new list. If you draw without Begin(), each call adds to the list, and the first call after List()
  // starts a new one.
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
