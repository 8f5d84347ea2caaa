// QuadShader gives the OpenGL shaders that draw a QuadTarget's lists. One program draws every kind of page.
#pragma once

#include <cstdint>

namespace fontbake {

enum class ShaderLanguage : std::uint8_t {
  Glsl330,    // This is for desktop OpenGL 3.3.
  GlslEs300,  // This is for OpenGL ES 3.0.
  GlslEs100,  // This is for OpenGL ES 2.0 with OES_standard_derivatives.
};

// Both strings are constants that last as long as the program.
struct ShaderSource {
  const char* vertex;
  const char* fragment;
};

// Returns the source of the two shaders. Give the page's texture a bilinear filter, no mipmaps and no sRGB. Blend with
// the factors "source alpha" and "one minus source alpha". The shaders have these inputs:
//
//   attribute vec2  position        QuadVertex::x and y
//   attribute vec4  color           QuadVertex::color, normalized
//   attribute vec2  uv              QuadVertex::u and v
//   attribute float outline         QuadDraw::outlines, or 0 where that is null
//   uniform   mat4  projection      Your matrix from pixels to clip space
//   uniform   sampler2D page        TexturePixels of the draw's page
//   uniform   vec2  page_size       The page's width and height in texels
//   uniform   int   page_kind       QuadDraw::kind
//   uniform   float distance_range  QuadDraw::distance_range
ShaderSource QuadShader(ShaderLanguage language);

}  // namespace fontbake
