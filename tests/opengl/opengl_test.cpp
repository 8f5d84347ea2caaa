// These tests run the library's shaders on a real OpenGL, through the example's back end. FreeType is the judge.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <string>

#include <doctest/doctest.h>

#include "canvas.hpp"

namespace fontbake::test {
namespace {

constexpr char kLine[] = "AVATAR: Wavy type, 470 & Kings";

Font Baked(const std::string& name) {
  const auto font = LoadFont(std::string(FONTBAKE_BAKED_DIR "/").append(name));
  REQUIRE_MESSAGE(font, font.error().message);
  return *font;
}

Font WithWholeAdvances(const Font& font) {
  FontParts parts = font.parts();
  for (Glyph& glyph : parts.glyphs) glyph.advance = glyph.advance.pixels();
  for (KerningPair& pair : parts.kerning) pair.amount = pair.amount.pixels();
  return *Font::Make(std::move(parts));
}

// A View has a size that holds all of kLine, and a transform that puts the line there, off the pixel grid.
struct View {
  explicit View(const Transform& pose) {
    Vector least, most;
    for (const Vector corner : {Vector{-8, -40}, Vector{480, -40}, Vector{-8, 16}, Vector{480, 16}}) {
      const Vector point = pose.Apply(corner);
      least = {std::min(least.x, point.x), std::min(least.y, point.y)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    transform = pose.Move(4.3F - least.x, 4.2F - least.y);
    size = {static_cast<int>(most.x - least.x) + 9, static_cast<int>(most.y - least.y) + 9};
  }

  Size size;
  Transform transform;
};

Image DrawLine(GlCanvas& canvas, const Font& font, const View& view, const Style& style = {}) {
  return canvas.Draw(view.size, [&](QuadTarget& target) {
    target.SetTransform(view.transform);
    Text(font, target, style).Render(0, -font.baseline(), kLine);
  });
}

double InkOf(const Image& image) { return std::accumulate(image.pixels.begin(), image.pixels.end(), 0.0); }

// Returns the sum of all differences, as a percentage of the correct picture's ink.
double PercentWrong(const Image& drawn, const Image& right) {
  double sum = 0;
  for (std::size_t i = 0; i < right.pixels.size(); ++i) sum += std::abs(drawn.pixels[i] - right.pixels[i]);
  return 100 * sum / InkOf(right);
}

// Counts the pixels that have ink although the correct picture has none in them or beside them.
int CountHaze(const Image& drawn, const Image& right) {
  int count = 0;
  for (int y = 1; y < right.height - 1; ++y) {
    for (int x = 1; x < right.width - 1; ++x)
      if (drawn.alpha(x, y) > 0 && InkBounds(right, {x - 1, y - 1, 3, 3}).empty()) ++count;
  }
  return count;
}

// Counts the pixels that are on the wrong side of the edge, and more than `reach` pixels from it.
int CountArtifacts(const Image& drawn, const Image& right, int reach) {
  int count = 0;
  for (int y = reach; y < right.height - reach; ++y) {
    for (int x = reach; x < right.width - reach; ++x) {
      const bool is_ink = drawn.alpha(x, y) >= 128;
      bool is_near = is_ink == (right.alpha(x, y) >= 128);
      for (int dy = -reach; dy <= reach && !is_near; ++dy)
        for (int dx = -reach; dx <= reach; ++dx) is_near |= is_ink == (right.alpha(x + dx, y + dy) >= 128);
      if (!is_near) ++count;
    }
  }
  return count;
}

Style Outlined(float width) {
  Style style;
  style.outline_color = {};
  style.outline_width = width;
  return style;
}

template <class Check>
void InEachLanguage(Check check) {
  for (const auto& [language, name] :
       {std::pair(ShaderLanguage::Glsl330, "GL 3.3"), std::pair(ShaderLanguage::GlslEs300, "GLES 3"),
        std::pair(ShaderLanguage::GlslEs100, "GLES 2")}) {
    const std::string label = name;
    INFO(label);
    GlCanvas canvas(language);
    check(canvas, name);
  }
}

TEST_CASE("one multi-channel bake draws as FreeType does at each size") {
  const Font msdf = Baked("msdf.fbf"), mtsdf = Baked("mtsdf.fbf"), sdf = Baked("sdf.fbf");
  const Font whole = WithWholeAdvances(msdf);
  InEachLanguage([&](GlCanvas& canvas, const char* api) {
    for (const Font& font : {msdf, mtsdf, sdf, whole}) canvas.gl().Upload(font);
    for (const auto& row : {std::pair(0.5F, 5.0), std::pair(1.0F, 2.9), std::pair(4.0F, 2.2), std::pair(10.0F, 2.2)}) {
      const float scale = row.first;
      const double bound = row.second;
      const View view(Transform().Scale(scale));
      const Image right = DrawWithFreeType(view.size, kLine, view.transform);
      const auto wrong = [&](const Font& font) { return PercentWrong(DrawLine(canvas, font, view), right); };
      const double of_msdf = wrong(msdf), of_mtsdf = wrong(mtsdf), of_sdf = wrong(sdf), of_whole = wrong(whole);
      std::printf("%s at %gx, %% wrong: msdf %.2f, mtsdf %.2f, sdf %.2f, whole advances %.2f\n", api, scale, of_msdf,
                  of_mtsdf, of_sdf, of_whole);
      CAPTURE(scale);
      CHECK(of_msdf < bound);
      CHECK(of_mtsdf < bound);
      CHECK(of_sdf < 2 * bound);
      // The bound is tight enough to notice rounded spacing, and round corners where they are as large as a pixel.
      if (scale >= 1) CHECK(of_sdf > bound);
      CHECK(of_whole > bound);
    }
  });
}

TEST_CASE("text at 10x has no holes and no blobs") {
  GlCanvas canvas(ShaderLanguage::Glsl330);
  const View view(Transform().Scale(10));
  const Image right = DrawWithFreeType(view.size, kLine, view.transform);
  const auto artifacts = [&](const char* name) {
    const Font font = Baked(name);
    canvas.gl().Upload(font);
    const int count = CountArtifacts(DrawLine(canvas, font, view), right, 3);
    std::printf("%s at 10x: %d wrong pixels are more than 3 from the edge\n", name, count);
    return count;
  };
  CHECK(artifacts("msdf.fbf") <= 10);
  CHECK(artifacts("mtsdf.fbf") <= 10);
  CHECK(artifacts("sdf.fbf") > 10);
}

TEST_CASE("edges stay smooth and sharp when text is turned, stretched, mirrored or tiny") {
  const Font font = Baked("msdf.fbf");
  struct Pose {
    const char* name;
    Transform transform;
    double bound;
  };
  const Pose poses[] = {{"turned", Transform().Turn(0.785F), 3.2},
                        {"wide", Transform().Scale(6, 0.5F), 4.8},
                        {"tall and turned", Transform().Scale(0.5F, 6).Turn(0.5F), 4.6},
                        {"mirrored and leaning", Transform{-2, 1.5F, 0, 0, 1, 0}, 3.2},
                        {"8 px", Transform().Scale(0.25F), 8.5},
                        {"4 px", Transform().Scale(0.125F), 24}};
  InEachLanguage([&](GlCanvas& canvas, const char* api) {
    canvas.gl().Upload(font);
    for (const Pose& pose : poses) {
      const View view(pose.transform);
      const double wrong =
          PercentWrong(DrawLine(canvas, font, view), DrawWithFreeType(view.size, kLine, view.transform));
      std::printf("%s, %s: %.2f%% wrong\n", api, pose.name, wrong);
      CHECK_MESSAGE(wrong < pose.bound, std::string(pose.name));
    }
  });
}

TEST_CASE("an outline at run time is FreeType's stroke") {
  const Font mtsdf = Baked("mtsdf.fbf"), sdf = Baked("sdf.fbf");
  InEachLanguage([&](GlCanvas& canvas, const char* api) {
    for (const Font& font : {mtsdf, sdf}) {
      canvas.gl().Upload(font);
      for (const float scale : {1.0F, 4.0F}) {
        const View view(Transform().Scale(scale));
        const double wrong = PercentWrong(DrawLine(canvas, font, view, Outlined(1.5F)),
                                          DrawWithFreeType(view.size, kLine, view.transform, 1.5F));
        std::printf("%s, an outline at %gx: %.2f%% wrong\n", api, scale, wrong);
        CHECK(wrong < 1.4);
      }
    }
  });
}

TEST_CASE("no box shows round a glyph that is tiny or has the widest outline") {
  InEachLanguage([&](GlCanvas& canvas, const char* /*api*/) {
    for (const Font& font : {Baked("sdf.fbf"), Baked("mtsdf.fbf")}) {
      canvas.gl().Upload(font);
      // A shader can make a haze where there is no ink. So a page that is outside everywhere must draw nothing at all.
      FontParts parts = font.parts();
      for (Page& page : parts.pages) {
        Image outside = Image::Blank(page.width, page.height, page.kind);
        std::fill(outside.pixels.begin(), outside.pixels.end(), 1);  // Font::Make would drop inks that are all 0.
        page = Page(std::move(outside), page.holds);
      }
      const Font blank = *Font::Make(std::move(parts));
      canvas.gl().Upload(blank);
      for (const float scale : {0.03F, 0.1F, 0.25F, 0.5F, 3.0F}) {
        for (const float width : {0.0F, 3.0F}) {
          CAPTURE(scale);
          CAPTURE(width);
          const View view(Transform().Scale(scale).Turn(0.3F));
          const Image drawn = DrawLine(canvas, font, view, Outlined(width));
          CHECK(InkOf(drawn) > 0);
          CHECK(CountHaze(drawn, DrawWithFreeType(view.size, kLine, view.transform, width)) == 0);
          CHECK(InkOf(DrawLine(canvas, blank, view, Outlined(width))) == 0);
          CHECK(canvas.gl().draw_calls() > 0);
        }
      }
    }
  });
}

TEST_CASE("translucent text shows no outline through its fill, and a shadow is as fat as the outline") {
  const Font font = Baked("mtsdf.fbf");
  InEachLanguage([&](GlCanvas& canvas, const char* /*api*/) {
    canvas.gl().Upload(font);
    const View view(Transform().Scale(4));
    Style style = Outlined(2);
    style.letter_spacing = 6;  // Outlines that overlap each other would add up.
    const Image solid = DrawLine(canvas, font, view, style);

    style.color.a = 128;
    const Image half = DrawLine(canvas, font, view, style);
    int worst = 0;
    for (std::size_t i = 0; i < solid.pixels.size(); ++i)
      if (solid.pixels[i] == 255) worst = std::max(worst, std::abs(half.pixels[i] - 128));
    CHECK(worst <= 2);

    // Black text has no red, so the picture has only the shadow, which is far below the text.
    style.color = style.outline_color = {0, 0, 0};
    style.shadow_color = {};
    style.shadow_offset = {0, 60};
    View higher = view;
    higher.transform = Transform().Move(0, -60).Then(view.transform);
    CHECK(PercentWrong(DrawLine(canvas, font, higher, style), solid) < 1);
  });
}

TEST_CASE("outlined numbers that each scale and turn are one draw call") {
  const Font font = Baked("mtsdf.fbf");
  GlCanvas canvas(ShaderLanguage::Glsl330);
  canvas.gl().Upload(font);
  const Image image = canvas.Draw({400, 100}, [&](QuadTarget& target) {
    for (int i = 0; i < 20; ++i) {
      target.SetTransform(Transform().Scale(0.5F + 0.1F * i).Turn(0.3F * i).Move(20.0F * i, 50));
      Text(font, target, Outlined(2)).printfc(0, 0, "%d", 17 * i);
    }
  });
  CHECK(InkOf(image) > 0);
  CHECK(canvas.gl().draw_calls() == 1);
}

TEST_CASE("a bitmap font keeps its brightness when it moves by fractions or turns") {
  InEachLanguage([&](GlCanvas& canvas, const char* api) {
    for (const char* name : {"bitmap.fbf", "grid.bmp"}) {
      const Font font = Baked(name);
      canvas.gl().Upload(font);
      Style style;
      style.letter_spacing = 2;  // Glyphs that share a pixel would hide a part of each other.
      View view{Transform()};
      view.size = {1100, 1100};
      const auto ink = [&](const Transform& pose) {
        view.transform = pose.Move(100, 100);
        return InkOf(DrawLine(canvas, font, view, style));
      };
      const double still = ink({});
      double worst = 0;
      for (const Transform& pose : {Transform().Move(0.5F, 0), Transform().Move(0, 0.5F), Transform().Move(0.5F, 0.5F),
                                    Transform().Move(0.25F, 0.75F), Transform().Turn(0.05F), Transform().Turn(0.785F)})
        worst = std::max(worst, 100 * std::abs(ink(pose) / still - 1));
      std::printf("%s, %s: the brightness changes by %.2f%% at most\n", api, name, worst);
      CHECK(still > 0);
      CHECK(worst < 1);
    }
  });
}

TEST_CASE("the back end says so when a font was not uploaded") {
  GlCanvas canvas(ShaderLanguage::Glsl330);
  const Font font = Baked("bitmap.fbf");
  canvas.gl().Begin({64, 64});
  Text(font, canvas.gl().target()).Render(0, 0, "A");
  const DrawResult result = canvas.gl().End();
  CHECK(result.code == DrawError::System);
  CHECK(std::string(result.message()).find("DirectDraw") == std::string::npos);
  CHECK(canvas.gl().error().contains("Call GlText::Upload"));
}

}  // namespace
}  // namespace fontbake::test
