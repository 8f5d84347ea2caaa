#include "canvas.hpp"

#include <cmath>
#include <string>

#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <doctest/doctest.h>
#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

namespace fontbake::test {

GlCanvas::GlCanvas(ShaderLanguage language) {
  const bool is_desktop = language == ShaderLanguage::Glsl330;
  REQUIRE_MESSAGE(SDL_Init(SDL_INIT_VIDEO) == 0, std::string(SDL_GetError()));
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      is_desktop ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, language == ShaderLanguage::GlslEs100 ? 2 : 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_desktop ? 3 : 0);
  window_ = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
  REQUIRE_MESSAGE(window_ != nullptr, std::string(SDL_GetError()));
  context_ = SDL_GL_CreateContext(window_);
  REQUIRE_MESSAGE(context_ != nullptr, std::string(SDL_GetError()));
  const std::string version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  REQUIRE_MESSAGE(version.contains("OpenGL ES") != is_desktop, version);
  gl_ = std::make_unique<GlText>(language);
  REQUIRE(gl_->error() == "");
}

GlCanvas::~GlCanvas() {
  gl_.reset();
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
}

Image GlCanvas::Draw(Size size, const std::function<void(QuadTarget&)>& draw) {
  GLuint texture = 0, frame = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glGenFramebuffers(1, &frame);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glViewport(0, 0, size.width, size.height);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  gl_->Begin(size);
  draw(gl_->target());
  const DrawResult result = gl_->End();
  REQUIRE_MESSAGE(result, std::string(result.message()));

  Image upside_down = Image::Blank(size.width, size.height, PixelKind::Rgba);
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down.pixels.data());
  glDeleteFramebuffers(1, &frame);
  glDeleteTextures(1, &texture);
  REQUIRE(glGetError() == GL_NO_ERROR);
  Image red = Image::Blank(size.width, size.height);
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x) *red.at(x, y) = *upside_down.at(x, size.height - 1 - y);
  return red;
}

Image DrawWithFreeType(Size size, std::string_view text, const Transform& transform, float fatter) {
  // Glyphs are loaded 64 times too large, so that nothing is rounded until they are in their places.
  constexpr float kUnitsPerPixel = 64 * 64;
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  FT_Stroker stroker = nullptr;
  REQUIRE(FT_Init_FreeType(&library) == 0);
  REQUIRE(FT_New_Face(library, FONTBAKE_SOURCE_DIR "/fonts/LiberationSerif-Regular.ttf", 0, &face) == 0);
  REQUIRE(FT_Set_Pixel_Sizes(face, 0, 32 * 64) == 0);
  REQUIRE(FT_Stroker_New(library, &stroker) == 0);
  FT_Stroker_Set(stroker, std::lround(fatter * kUnitsPerPixel), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);

  Image image = Image::Blank(size.width, size.height);
  FT_Raster_Params raster{};
  raster.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
  raster.clip_box = {0, 0, size.width, size.height};
  raster.user = &image;
  raster.gray_spans = [](int y, int count, const FT_Span* spans, void* user) {
    for (const FT_Span* span = spans; span != spans + count; ++span) {
      std::uint8_t* pixel = static_cast<Image*>(user)->at(span->x, y);
      for (int i = 0; i < span->len; ++i) pixel[i] += Multiply(255 - pixel[i], span->coverage);
    }
  };

  FT_Pos pen = 0;
  FT_UInt previous = 0;
  for (const char character : text) {
    const FT_UInt index = FT_Get_Char_Index(face, character);
    FT_Vector kerning{};
    REQUIRE(FT_Get_Kerning(face, previous, index, FT_KERNING_UNFITTED, &kerning) == 0);
    pen += kerning.x;
    FT_Glyph glyph = nullptr;
    REQUIRE(FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0);
    REQUIRE(FT_Get_Glyph(face->glyph, &glyph) == 0);
    if (fatter > 0) REQUIRE(FT_Glyph_StrokeBorder(&glyph, stroker, false, true) == 0);
    FT_Outline& outline = reinterpret_cast<FT_OutlineGlyph>(glyph)->outline;
    for (FT_Vector* point = outline.points; point != outline.points + outline.n_points; ++point) {
      const Vector placed = transform.Apply({(pen + point->x) / kUnitsPerPixel, -point->y / kUnitsPerPixel});
      *point = {std::lround(64 * placed.x), std::lround(64 * placed.y)};
    }
    REQUIRE(FT_Outline_Render(library, &outline, &raster) == 0);
    FT_Done_Glyph(glyph);
    pen += face->glyph->advance.x;
    previous = index;
  }
  FT_Stroker_Done(stroker);
  FT_Done_FreeType(library);
  return image;
}

}  // namespace fontbake::test
