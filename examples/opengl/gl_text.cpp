#include "gl_text.hpp"

#include <cstddef>

// If your game has an OpenGL loader, such as glad, include that in place of these two lines.
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

namespace {

enum Attribute : GLuint { Position, Color, Uv, Outline };

void SetAttribute(Attribute attribute, GLint count, GLenum type, std::size_t stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  const void* pointer = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(attribute, count, type, type == GL_UNSIGNED_BYTE, static_cast<GLsizei>(stride), pointer);
  glEnableVertexAttribArray(attribute);
}

template <class Item>
void Fill(GLenum binding, GLuint buffer, const Item* items, int count) {
  glBindBuffer(binding, buffer);
  glBufferData(binding, static_cast<GLsizeiptr>(sizeof(Item)) * count, items, GL_STREAM_DRAW);
}

}  // namespace

GlText::GlText(fontbake::ShaderLanguage language)
    : storage_(std::make_unique<decltype(storage_)::element_type>()),
      target_(storage_->buffer(), {[](void* self, auto list) { return static_cast<GlText*>(self)->Draw(list); }, this}),
      program_(glCreateProgram()) {
  const fontbake::ShaderSource source = fontbake::QuadShader(language);
  Compile(GL_VERTEX_SHADER, source.vertex);
  Compile(GL_FRAGMENT_SHADER, source.fragment);
  glBindAttribLocation(program_, Position, "position");
  glBindAttribLocation(program_, Color, "color");
  glBindAttribLocation(program_, Uv, "uv");
  glBindAttribLocation(program_, Outline, "outline");
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    char log[1024] = "";
    glGetProgramInfoLog(program_, sizeof log, nullptr, log);
    error_.append("The text shaders do not link. ").append(log);
    return;
  }
  projection_ = glGetUniformLocation(program_, "projection");
  page_size_ = glGetUniformLocation(program_, "page_size");
  page_kind_ = glGetUniformLocation(program_, "page_kind");
  distance_range_ = glGetUniformLocation(program_, "distance_range");

  // OpenGL ES 2 has no vertex arrays.
  if (language != fontbake::ShaderLanguage::GlslEs100) glGenVertexArrays(1, &vertex_array_);
  for (GLuint* buffer : {&vertices_, &outlines_, &indices_}) glGenBuffers(1, buffer);
}

GlText::~GlText() {
  for (const auto& texture : textures_) glDeleteTextures(1, &texture->name);
  for (GLuint* buffer : {&vertices_, &outlines_, &indices_}) glDeleteBuffers(1, buffer);
  if (vertex_array_ != 0) glDeleteVertexArrays(1, &vertex_array_);
  glDeleteProgram(program_);
}

void GlText::Compile(GLenum stage, const char* source) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    char log[1024] = "";
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    error_ += log;
  }
  glAttachShader(program_, shader);
  glDeleteShader(shader);
}

void GlText::Upload(const fontbake::Font& font) {
  for (std::size_t page = 0; page < font.pages().size(); ++page) {
    const fontbake::Image image = fontbake::TexturePixels(font, page);
    Texture& texture = *textures_.emplace_back(std::make_unique<Texture>(Texture{0, {image.width, image.height}}));
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    target_.SetTexture(font, page, &texture);
  }
}

void GlText::Begin(fontbake::Size viewport) {
  viewport_ = viewport;
  draw_calls_ = 0;
  target_.Begin();  // If this fails, End says so.
}

bool GlText::Draw(fontbake::QuadList list) {
  const float x = 2.0F / static_cast<float>(viewport_.width), y = -2.0F / static_cast<float>(viewport_.height);
  const float projection[16] = {x, 0, 0, 0, 0, y, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1};
  glUseProgram(program_);
  glUniformMatrix4fv(projection_, 1, GL_FALSE, projection);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glActiveTexture(GL_TEXTURE0);
  if (vertex_array_ != 0) glBindVertexArray(vertex_array_);

  for (const fontbake::QuadDraw& draw : list) {
    const auto* texture = static_cast<const Texture*>(draw.texture);
    if (texture == nullptr) {
      error_ = "A font has no texture. Call GlText::Upload for each font before you draw with it.";
      return false;
    }
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glUniform2f(page_size_, static_cast<float>(texture->size.width), static_cast<float>(texture->size.height));
    glUniform1i(page_kind_, static_cast<int>(draw.kind));
    glUniform1f(distance_range_, static_cast<float>(draw.distance_range));

    using Vertex = fontbake::QuadVertex;
    Fill(GL_ARRAY_BUFFER, vertices_, draw.vertices, draw.vertex_count);
    SetAttribute(Position, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, x));
    SetAttribute(Color, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    SetAttribute(Uv, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, u));
    if (draw.outlines != nullptr) {
      Fill(GL_ARRAY_BUFFER, outlines_, draw.outlines, draw.vertex_count);
      SetAttribute(Outline, 1, GL_FLOAT, sizeof(float), 0);
    } else {
      glDisableVertexAttribArray(Outline);
      glVertexAttrib1f(Outline, 0);
    }
    Fill(GL_ELEMENT_ARRAY_BUFFER, indices_, draw.indices, draw.index_count);
    glDrawElements(GL_TRIANGLES, draw.index_count, GL_UNSIGNED_SHORT, nullptr);
    ++draw_calls_;
  }
  return true;
}
