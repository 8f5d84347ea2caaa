#include <array>
#include <cstddef>

#include <fontbake/font.hpp>
#include <fontbake/shader.hpp>

namespace fontbake {
namespace {

constexpr char kVertexShader[] = R"(
uniform mat4 projection;
IN vec2 position;
IN vec4 color;
IN vec2 uv;
IN float outline;
OUT vec4 glyph_color;
OUT vec2 glyph_uv;
OUT float glyph_outline;

void main() {
  glyph_color = color;
  glyph_uv = uv;
  glyph_outline = outline;
  gl_Position = projection * vec4(position, 0.0, 1.0);
}
)";

static_assert(static_cast<int>(PageKind::Sdf) == 2, "The fragment shader has this number");

// docs/distance-fields.md has the same shader in HLSL.
constexpr char kFragmentShader[] = R"(
uniform sampler2D page;
uniform vec2 page_size;
uniform int page_kind;
uniform float distance_range;
IN vec4 glyph_color;
IN vec2 glyph_uv;
IN float glyph_outline;

const int kSdf = 2;  // Lower kinds are pictures. Higher kinds have the distance in three channels.

// Gives two distances in texels, positive inside: one with sharp corners for the fill, and one for the outline.
vec2 Distances(vec2 offset) {
  vec4 texel = SAMPLE(page, glyph_uv + offset / page_size);
  float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
  return (vec2(page_kind == kSdf ? texel.a : median, texel.a) - 0.5) * distance_range;
}

// Gives the share of a pixel that is inside an edge, from the distances at the middles of its four quarters.
// `right` and `down` are the pixel's sides in texels.
float Coverage(vec4 distances, vec2 right, vec2 down) {
  // Where text is stretched, a pixel's width across the edge depends on the edge's direction.
  vec2 slope = vec2(dot(distances, vec4(-1.0, 1.0, -1.0, 1.0)), dot(distances, vec4(-1.0, -1.0, 1.0, 1.0)));
  if (dot(slope, slope) < 1e-4) slope = vec2(1.0);
  vec2 normal = slope.x * vec2(down.y, -down.x) - slope.y * vec2(right.y, -right.x);
  normal /= max(length(normal), 1e-6);
  float width = max(length(vec2(dot(normal, right), dot(normal, down))), 1e-4);
  return dot(clamp(0.5 + 2.0 * distances / width, 0.0, 1.0), vec4(0.25));
}

void main() {
  if (page_kind < kSdf) {
    PIXEL = SAMPLE(page, glyph_uv) * glyph_color;
    return;
  }
  // A pixel may not reach further than the field does. It would show the glyph's box, or the next glyph in the page.
  float fatter = abs(glyph_outline);
  float widest = max(distance_range - 2.0 * fatter, 1.0);
  vec2 right = dFdx(glyph_uv) * page_size;
  vec2 down = dFdy(glyph_uv) * page_size;
  right *= widest / max(length(right), widest);
  down *= widest / max(length(down), widest);

  // Four samples keep the weight of strokes that are thinner than a pixel.
  vec2 a = Distances(0.25 * (-right - down));
  vec2 b = Distances(0.25 * (right - down));
  vec2 c = Distances(0.25 * (down - right));
  vec2 d = Distances(0.25 * (right + down));
  float fill = Coverage(vec4(a.x, b.x, c.x, d.x), right, down);
  float alpha = glyph_color.a * fill;
  if (fatter > 0.0) {
    float fat = glyph_color.a * max(Coverage(vec4(a.y, b.y, c.y, d.y) + fatter, right, down), fill);
    // An outline leaves out what the fill will cover, so that it does not show through translucent text.
    alpha = glyph_outline < 0.0 ? fat : (fat - alpha) / max(1.0 - alpha, 1e-4);
  }
  PIXEL = vec4(glyph_color.rgb, alpha);
}
)";

constexpr char kGlsl330[] = "#version 330 core\n";
constexpr char kGlslEs300[] = "#version 300 es\nprecision highp float;\n";
constexpr char kVertexWords[] = "#define IN in\n#define OUT out\n";
constexpr char kFragmentWords[] = "#define IN in\n#define SAMPLE texture\n#define PIXEL pixel\nout vec4 pixel;\n";

constexpr char kGlslEs100[] = "#version 100\n";
constexpr char kEs100VertexWords[] = "#define IN attribute\n#define OUT varying\n";
constexpr char kEs100FragmentWords[] = R"(#extension GL_OES_standard_derivatives : require
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#define IN varying
#define SAMPLE texture2D
#define PIXEL gl_FragColor
)";

template <std::size_t... kSizes>
constexpr auto JoinLiterals(const char (&... parts)[kSizes]) {
  std::array<char, (kSizes + ...)> joined{};
  std::size_t size = 0;
  for (const char* part : {static_cast<const char*>(parts)...})
    while (*part != '\0') joined[size++] = *part++;
  return joined;
}

template <const auto&... kParts>
constexpr auto kJoined = JoinLiterals(kParts...);

}  // namespace

ShaderSource QuadShader(ShaderLanguage language) {
  if (language == ShaderLanguage::GlslEs100) {
    return {kJoined<kGlslEs100, kEs100VertexWords, kVertexShader>.data(),
            kJoined<kGlslEs100, kEs100FragmentWords, kFragmentShader>.data()};
  }
  if (language == ShaderLanguage::GlslEs300) {
    return {kJoined<kGlslEs300, kVertexWords, kVertexShader>.data(),
            kJoined<kGlslEs300, kFragmentWords, kFragmentShader>.data()};
  }
  return {kJoined<kGlsl330, kVertexWords, kVertexShader>.data(),
          kJoined<kGlsl330, kFragmentWords, kFragmentShader>.data()};
}

}  // namespace fontbake
