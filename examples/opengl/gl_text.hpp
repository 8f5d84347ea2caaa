// GlText draws fontbake's text with OpenGL 3.3 or OpenGL ES. Copy this file and gl_text.cpp into your game.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <fontbake/quads.hpp>
#include <fontbake/shader.hpp>

// The OpenGL context must be current for as long as a GlText exists. Drawing changes the program, the vertex array, the
// buffers, texture 0 and the blending. Turn depth tests and face culling off first.
class GlText {
 public:
  explicit GlText(fontbake::ShaderLanguage language);
  GlText(const GlText&) = delete;
  GlText& operator=(const GlText&) = delete;
  ~GlText();

  // Returns why the driver refused the shaders, or why End gave DrawError::System. It is empty until something fails.
  const std::string& error() const { return error_; }

  // Makes a texture of each page. Call it once for each font, before you draw with the font.
  void Upload(const fontbake::Font& font);

  // Draw on the target between Begin and End. `viewport` is its size in pixels; 0, 0 is its top left.
  void Begin(fontbake::Size viewport);
  fontbake::QuadTarget& target() { return target_; }
  fontbake::DrawResult End() { return target_.End(); }

  // The count starts again at each Begin.
  int draw_calls() const { return draw_calls_; }

 private:
  struct Texture {
    unsigned name;
    fontbake::Size size;
  };

  void Compile(unsigned stage, const char* source);
  bool Draw(fontbake::QuadList list);

  std::unique_ptr<fontbake::QuadStorage<2048>> storage_;
  fontbake::QuadTarget target_;
  std::vector<std::unique_ptr<Texture>> textures_;
  unsigned program_ = 0, vertex_array_ = 0, vertices_ = 0, outlines_ = 0, indices_ = 0;
  // Each of these holds the location of the uniform with its name.
  int projection_ = 0, page_size_ = 0, page_kind_ = 0, distance_range_ = 0;
  fontbake::Size viewport_;
  int draw_calls_ = 0;
  std::string error_;
};
