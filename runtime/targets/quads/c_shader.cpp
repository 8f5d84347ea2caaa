#include <fontbake/shader.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

static_assert(FONTBAKE_GLSL_ES_100 == static_cast<int>(ShaderLanguage::GlslEs100));

FontbakeStatus fontbake_quad_shader(int language, const char** vertex, const char** fragment) {
  if (!c::IsUpTo(language, FONTBAKE_GLSL_ES_100) || vertex == nullptr || fragment == nullptr)
    return FONTBAKE_BAD_ARGUMENT;
  const ShaderSource source = QuadShader(static_cast<ShaderLanguage>(language));
  *vertex = source.vertex;
  *fragment = source.fragment;
  return FONTBAKE_OK;
}
