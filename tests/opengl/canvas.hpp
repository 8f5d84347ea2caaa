// Text is drawn with OpenGL and with FreeType alone, so that the two pictures can be compared.
#pragma once

#include <functional>
#include <string_view>

#include <fontbake/shader.hpp>
#include <fontbake/text.hpp>

#include "gl_text.hpp"

struct SDL_Window;

namespace fontbake::test {

// A GlCanvas asks for the oldest version of OpenGL that has the shader language.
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

// Draws Liberation Serif unhinted at 32 px, with its own advances and kerning. The baseline starts at 0, 0 before
// the transform. `fatter` is the radius of a round stroke, in pixels before the transform.
Image DrawWithFreeType(Size size, std::string_view text, const Transform& transform, float fatter = 0);

}  // namespace fontbake::test
