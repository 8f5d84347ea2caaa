// A distance field keeps fractions of a pixel, and layout leaves its outlines and transforms to the target's shader.
#include <fontbake/layout.hpp>
#include <fontbake/text.hpp>

#include "tests/support/recorder.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

struct Seen {
  Vector pen;
  InkIndex ink;
  Color color;
  float outline_width;
  bool is_shadow;
};

class ShaderRecorder final : public Target {
 public:
  ShaderRecorder() { UseShader(); }

  std::vector<Seen> seen;

 private:
  DrawResult OnDraw(const GlyphBatch& batch) override {
    const float unit = batch.in_64ths ? 1.0F / 64 : 1;
    for (const PlacedGlyph& glyph : batch) {
      const Vector pen{static_cast<float>(glyph.x) * unit, static_cast<float>(glyph.y) * unit};
      seen.push_back({batch.transform != nullptr ? batch.transform->Apply(pen) : pen, glyph.ink, glyph.color,
                      batch.outline_width, batch.is_shadow});
    }
    return {};
  }
  DrawResult OnPrepare(const Font& /*font*/) override { return {}; }
  void OnRelease(const Font& /*font*/) override {}
};

// A is 10.25 wide and B 6.5, AB kerns by -0.375, and @ is an icon of 8.
Font FieldFont() {
  Image solid = Image::Blank(4, 4);
  std::fill(solid.pixels.begin(), solid.pixels.end(), 255);
  FontParts parts;
  parts.info.distance_range = 8;
  parts.line_height = 12;
  parts.baseline = 9;
  parts.pages = {Page(solid, PageKind::Sdf), Page(solid)};
  const GlyphId a = parts.Add(U'A', {Length::From64ths(656), {solid.bounds(), {}, 0}, {}});
  const GlyphId b = parts.Add(U'B', {Length::From64ths(416), {solid.bounds(), {}, 0}, {}});
  parts.Add(U'@', {8, {solid.bounds(), {}, 1}, {}});
  parts.Add(U' ', {Length::From64ths(208), {}, {}});
  parts.kerning = {{a, b, Length::From64ths(-24)}};
  return Require(Font::Make(parts));
}

template <class Draw>
std::vector<float> PensOf(Draw draw) {
  ShaderRecorder target;
  CHECK(static_cast<bool>(draw(target)));
  std::vector<float> pens;
  pens.reserve(target.seen.size());
  for (const Seen& glyph : target.seen) pens.push_back(glyph.pen.x);
  return pens;
}

TEST_CASE("every call keeps a field's fractions") {
  const Font font = FieldFont();
  const std::vector<float> expected{5, 14.875F, 24.625F, 34.875F};
  const Rect box{5, 0, 100, 50};
  const FontSpan span{4, 5, &font};
  BoxOptions spanned;
  spanned.font_spans = &span;
  spanned.font_span_count = 1;
  CHECK(PensOf([&](Target& to) { return Text(font, to).Render(5, 0, "AB AA"); }) == expected);
  CHECK(PensOf([&](Target& to) { return Text(font, to).RenderBox(box, "AB AA"); }) == expected);
  CHECK(PensOf([&](Target& to) { return Text(font, to).RenderBox(box, "AB AA", spanned); }) == expected);
  CHECK(PensOf([&](Target& to) { return Layout(font, {0, 0, 100, 50}, "AB AA").Draw(to, {5, 0}); }) == expected);

  Style style;
  style.letter_spacing = 1;
  style.scale_x = 2;
  style.tab_width = 20;
  CHECK(PensOf([&](Target& to) { return Text(font, to, style).Render(0, 0, "AB\tA"); }) ==
        std::vector<float>{0, 21.75F, 40.0F});
}

TEST_CASE("a field's long line does not drift, and fits a box as wide as it measures") {
  const Font font = FieldFont();
  const std::string line(401, 'A');
  CHECK(Measure(font, line).width == 4110);
  CHECK(MeasureBox(font, {0, 0, 4110, 99}, line).lines == 1);
  CHECK(MeasureBox(font, {0, 0, 4109, 99}, line).lines == 2);
  CHECK(Layout(font, {0, 0, 5000, 99}, line).CaretAt(400).x == 4100);

  const std::vector<float> clipped = PensOf([&](Target& to) {
    to.SetClip({2050, 0, 8, 12});
    return Text(font, to).Render(0, 0, line);
  });
  CHECK(std::count(clipped.begin(), clipped.end(), 2050.0F) == 1);
  CHECK(clipped.size() < 100);
}

TEST_CASE("a span in a font of whole pixels starts on a whole pixel") {
  const Font field = FieldFont(), plain = Require(Font::Make(OneGlyphParts(field.pages()[1], U'x')));
  const auto advance = static_cast<float>(plain.Find(U'x')->advance.pixels());
  const FontSpan span{1, 2, &plain};
  BoxOptions options;
  options.font_spans = &span;
  options.font_span_count = 1;
  CHECK(PensOf([&](Target& to) { return Text(field, to).RenderBox({0, 0, 99, 99}, "AxAA", options); }) ==
        std::vector<float>{0, 10, 10 + advance, 20.25F + advance});
}

TEST_CASE("a field's shadows and outlines come before its fills, and an icon gets no outline") {
  const Font font = FieldFont();
  Style style;
  style.outline_width = 1.5F;
  style.outline_color = {200, 0, 0};
  style.shadow_color = {0, 0, 90};
  ShaderRecorder called, laid;
  REQUIRE(Text(font, called, style).Render(0, 0, "A@"));
  REQUIRE(Layout(font, {0, 0, 99, 99}, "A@", {}, style).Draw(laid));
  for (const std::vector<Seen>& seen : {called.seen, laid.seen}) {
    REQUIRE(seen.size() == 5);
    CHECK((seen[0].is_shadow && seen[0].outline_width == 1.5F && seen[1].is_shadow && seen[1].pen.x == 11.25F));
    CHECK((!seen[2].is_shadow && seen[2].outline_width == 1.5F && seen[2].color == style.outline_color));
    CHECK(seen[2].ink == font.IdOf(U'A'));
    CHECK((seen[3].outline_width == 0 && seen[3].color == style.color && seen[4].ink == font.IdOf(U'@')));
  }
  for (const float width : {-1.0F, NAN}) {
    style.outline_width = width;
    CHECK(Text(font, called, style).Render(0, 0, "A").code == DrawError::BadStyle);
  }
}

TEST_CASE("a field and a bitmap font in one box each keep their own outline and shadow") {
  const Font field = FieldFont();
  FontParts parts = OneGlyphParts(field.pages()[1], U'x');
  parts.info.outline_kind = OutlineKind::Plain;
  for (Glyph& glyph : parts.glyphs) glyph.outline = glyph.fill;
  const Font bitmap = Require(Font::Make(parts));
  Style style;
  style.outline_width = 2;
  style.shadow_color = {0, 0, 90};
  style.shadow_offset = {3, 3};
  for (const bool field_is_main : {true, false}) {
    const Font& font = field_is_main ? field : bitmap;
    const FontSpan span = field_is_main ? FontSpan{0, 1, &bitmap} : FontSpan{1, 2, &field};
    BoxOptions options;
    options.font_spans = &span;
    options.font_span_count = 1;
    ShaderRecorder called, laid;
    REQUIRE(Text(font, called, style).RenderBox({0, 0, 99, 99}, "xA", options));
    REQUIRE(Layout(font, {0, 0, 99, 99}, "xA", options, style).Draw(laid));
    const auto a = static_cast<float>(bitmap.Find(U'x')->advance.pixels());
    for (const std::vector<Seen>& seen : {called.seen, laid.seen}) {
      std::vector<float> pens, widths;
      for (const Seen& glyph : seen) {
        pens.push_back(glyph.pen.x);
        widths.push_back(glyph.outline_width);
      }
      CHECK(pens == std::vector<float>{3, 3, a + 3, 0, a, 0, a});
      CHECK(widths == std::vector<float>{0, 0, 2, 0, 2, 0, 0});
      CHECK(seen.back().pen.y + 9 == seen[5].pen.y + static_cast<float>(bitmap.baseline()));
    }
    Recorder without_shader;
    CHECK(Text(font, without_shader, style).RenderBox({0, 0, 99, 99}, "xA", options).code == DrawError::DistanceField);
  }
}

TEST_CASE("an outline past the field's limit has its own error, and the text is still measured") {
  const Font font = FieldFont();
  const Rect box{0, 0, 99, 99};
  ShaderRecorder target;
  Style style;
  style.outline_width = 3;
  CHECK(Text(font, target, style).Render(0, 0, "A"));
  style.outline_width = 3.1F;
  const DrawResult result = Text(font, target, style).Render(0, 0, "A");
  CHECK(result.code == DrawError::OutlineTooWide);
  CHECK(std::string_view(result.message()).contains("--sdf-range"));
  CHECK(Text(font, target, style).RenderBox(box, "A").code == DrawError::OutlineTooWide);
  CHECK(Layout(font, box, "A", {}, style).Draw(target).code == DrawError::OutlineTooWide);
  CHECK(Measure(font, "AA", style) == Measure(font, "AA"));
  CHECK(MeasureBox(font, box, "AA", {}, style).bounds == MeasureBox(font, box, "AA").bounds);
}

TEST_CASE("a pose's transform acts about the glyph's middle, and a pixel target refuses it") {
  const auto double_second = [](GlyphPose& pose, GlyphOrigin origin) {
    if (origin.character == 1) pose.transform = Transform().Scale(2).Move(0.5F, 0);
  };
  Layout layout(FieldFont(), {0, 0, 99, 99}, "AAA");
  layout.Animate(double_second);
  ShaderRecorder target;
  REQUIRE(layout.Draw(target));
  REQUIRE(target.seen.size() == 3);
  CHECK((target.seen[1].pen.x == 5.625F && target.seen[1].pen.y == -6 && target.seen[2].pen.x == 20.5F));

  Random random(3);
  Layout pixels(RandomFont(random), {0, 0, 99, 99}, "AAA");
  pixels.Animate(double_second);
  Recorder plain;
  CHECK(pixels.Draw(plain).code == DrawError::NeedsQuads);
  pixels.Animate([](GlyphPose& /*pose*/, GlyphOrigin /*origin*/) {});
  CHECK(pixels.Draw(plain));
}

}  // namespace
}  // namespace fontbake::test
