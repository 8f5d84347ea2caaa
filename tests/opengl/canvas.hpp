// Two ways to draw a picture of text: with OpenGL, and with FreeType alone.
#pragma once

#include <functional>
#include <string_view>

#include <fontbake/shader.hpp>
#include <fontbake/text.hpp>

#include "gl_text.hpp"

struct SDL_Window;

namespace fontbake::test {

// An OpenGL context of the oldest version that has the language.
class GlCanvas {
 public:
  explicit GlCanvas(ShaderLanguage language);
  GlCanvas(const GlCanvas&) = delete;
  GlCanvas& operator=(const GlCanvas&) = delete;
  ~GlCanvas();

  GlText& gl() { return *gl_; }

  // Draws on black, and gives the red channel.
  Image Draw(Size size, const std::function<void(QuadTarget&)>& draw);

 private:
  SDL_Window* window_;
  void* context_;
  std::unique_ptr<GlText> gl_;
};

// Liberation Serif's unhinted outlines at 32 px, with its own advances and kerning. The baseline starts at 0, 0 before
// the transform. `fatter` is the radius of a round stroke, in pixels before the transform.
Image DrawWithFreeType(Size size, std::string_view text, const Transform& transform, float fatter = 0);

}  // namespace fontbake::test
