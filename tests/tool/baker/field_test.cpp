// The generator of distance fields, against FreeType's raster and brute force.
#include "sources/field/field.hpp"

#include <type_traits>

#include "exact_shape.hpp"
#include "reference.hpp"
#include "sources/outline/rasterizer.hpp"
#include "tests/support/field_score.hpp"
#include "tests/support/system_fonts.hpp"

#include FT_SYNTHESIS_H

namespace fontbake::test {
namespace {

constexpr int kFineSize = 1024;

// An outline made by hand, in 64ths of a pixel.
class Drawing {
 public:
  // In a curved contour, two controls follow each point.
  Drawing& Add(const std::vector<FT_Vector>& contour, bool curved = false) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      points_.push_back(contour[i]);
      tags_.push_back(curved && i % 3 != 0 ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON);
    }
    ends_.push_back(static_cast<Index>(points_.size() - 1));
    return *this;
  }
  Drawing& AddBox(FT_Pos left, FT_Pos bottom, FT_Pos right, FT_Pos top) {
    return Add({{left, bottom}, {left, top}, {right, top}, {right, bottom}});
  }

  FT_Outline outline(int flags = 0) {
    return {static_cast<Index>(ends_.size()),
            static_cast<Index>(points_.size()),
            points_.data(),
            tags_.data(),
            ends_.data(),
            flags};
  }

 private:
  using Index = std::remove_pointer_t<decltype(FT_Outline::contours)>;

  std::vector<FT_Vector> points_;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
  std::vector<Index> ends_;
};

Drawing Scribble(std::mt19937& random, int contours, int points, unsigned side, bool curved) {
  Drawing drawing;
  for (int i = 0; i < contours; ++i) {
    std::vector<FT_Vector> contour(points);
    for (FT_Vector& p : contour) p = {static_cast<FT_Pos>(random() % side), static_cast<FT_Pos>(random() % side)};
    drawing.Add(contour, curved);
  }
  return drawing;
}

// The glyphs come from the rasterizer, as a bake's do.
FieldScore ScoreOf(const std::string& path, std::u32string_view text, int size, const tool::GlyphStyle& style) {
  Reference reference(path, kUnhinted);
  tool::Rasterizer rasterizer(path, {}, {});
  rasterizer.SetSize(size);
  std::mt19937 random(1);
  FieldScore score;
  for (const char32_t c : text) {
    FT_GlyphSlot slot = reference.Load(c, kFineSize);
    const FT_Pos growth = rasterizer.BoldGrowth(), pixel = 64 * kFineSize / size;
    if (style.bold) REQUIRE(FT_Outline_EmboldenXY(&slot->outline, growth * pixel, growth / 2 * pixel) == 0);
    if (style.italic) FT_GlyphSlot_Oblique(slot);
    FieldJudge(slot->library, slot->outline, size / (64.0 * kFineSize), random)
        .AddTo(score, rasterizer.Render(static_cast<tool::SourceGlyph>(slot->glyph_index), style).fill);
  }
  return score;
}

tool::GlyphStyle Field(PageKind kind, int range = 4) {
  tool::GlyphStyle style;
  style.distance_range = range;
  style.field = kind;
  return style;
}

std::string CauseOf(const FT_Outline& outline) {
  try {
    tool::MakeField(outline, PageKind::Msdf, 64);
  } catch (const tool::Failure& failure) {
    return failure.what();
  }
  return "no error";
}

}  // namespace

TEST_CASE("a multi-channel field draws what FreeType draws at 8 times the size") {
  struct Case {
    std::string path;
    std::u32string_view text;
    double most_wrong_percent;
  };
  for (const Case& font : {Case{kSerif, U"Rag%*/&", 1.5}, Case{VariableInter(), U"Ae#4&k", 0.6},
                           Case{InterItalic(), U"Rag@", 0.6}, Case{NotoSansCjk(), U"永語鳥", 1.0}}) {
    INFO(font.path);
    const FieldScore sharp = ScoreOf(font.path, font.text, 32, Field(PageKind::Msdf));
    CHECK(sharp.wrong_percent() < font.most_wrong_percent);
    CHECK(sharp.artifacts <= 3);
    CHECK(ScoreOf(font.path, font.text, 32, Field(PageKind::Sdf)).wrong > 1.5 * sharp.wrong);
  }
}

TEST_CASE("a field can be bold and italic, and have any range") {
  for (const int range : {2, 3, 8, 64}) {
    INFO(range);
    tool::GlyphStyle style = Field(PageKind::Mtsdf, range);
    style.bold = style.italic = true;
    const FieldScore score = ScoreOf(kSerif, U"Rg", 32, style);
    CHECK(score.wrong_percent() < (range == 64 ? 4 : 2));
    CHECK(score.artifacts <= 3);
  }
}

TEST_CASE("the kinds of field share a box and the true distance") {
  Reference reference(VariableInter(), kUnhinted);
  for (const int size : {12, 1024}) {
    const int range = size == 12 ? 5 : 64;
    FT_Outline& outline = reference.Load('&', size)->outline;
    const GlyphImage sdf = tool::MakeField(outline, PageKind::Sdf, range);
    const GlyphImage msdf = tool::MakeField(outline, PageKind::Msdf, range);
    const GlyphImage mtsdf = tool::MakeField(outline, PageKind::Mtsdf, range);
    REQUIRE((sdf.rect() == msdf.rect() && sdf.rect() == mtsdf.rect()));
    CHECK((tool::AlphaOf(mtsdf.image).pixels == sdf.image.pixels));
    CHECK(std::ranges::count(tool::AlphaOf(msdf.image).pixels, 255) == std::ssize(sdf.image.pixels));
    const ExactShape shape(outline);
    Random random(size);
    for (int i = 0; i < 40; ++i) {
      const int x = random.Between(0, sdf.image.width - 1), y = random.Between(0, sdf.image.height - 1);
      const double level =
          std::clamp(127.5 + 255 * shape.Distance(sdf.offset.x + x, sdf.offset.y + y) / range, 0.0, 255.0);
      CHECK(std::abs(*sdf.image.at(x, y) - level) < 2 + 0.1 * 255 / range);
    }
  }
}

TEST_CASE("a field keeps half its range round the ink, and no ink has no field") {
  CHECK(tool::MakeField(Drawing().AddBox(64, 0, 640, 320).outline(), PageKind::Msdf, 4).rect() == Rect{-1, -7, 13, 9});
  CHECK(tool::MakeField(Drawing().outline(), PageKind::Msdf, 4).rect().empty());
  CHECK(tool::MakeField(Drawing().Add({{0, 0}, {320, 320}, {640, 640}}).outline(), PageKind::Msdf, 4).rect().empty());
}

TEST_CASE("contours that touch, repeat or double back leave no line in a field") {
  const GlyphImage whole = tool::MakeField(Drawing().AddBox(0, 0, 960, 960).outline(), PageKind::Sdf, 8);
  Drawing tiles, mirrored, twice, overlapping;
  for (int i = 0; i < 9; ++i) {
    const int x = i % 3 * 320, y = i / 3 * 320;
    tiles.AddBox(x, y, x + 320, y + 320);
    mirrored.AddBox(x + 320, y, x, y + 320);
  }
  twice.AddBox(0, 0, 960, 960).AddBox(0, 0, 960, 960);
  overlapping.AddBox(0, 0, 600, 960).AddBox(300, 0, 960, 960);
  Drawing half_mirrored, spiked;
  spiked.Add({{0, 0}, {0, 960}, {960, 960}, {960, 480}, {1400, 700}, {960, 480}, {960, 0}});
  half_mirrored.AddBox(0, 0, 600, 960).AddBox(960, 0, 600, 960);
  for (Drawing* drawing : {&tiles, &mirrored, &twice, &overlapping, &half_mirrored, &spiked}) {
    const GlyphImage field = tool::MakeField(drawing->outline(), PageKind::Sdf, 8);
    REQUIRE(field.rect() == whole.rect());
    CHECK(
        std::ranges::equal(field.image.pixels, whole.image.pixels, [](int a, int b) { return std::abs(a - b) <= 1; }));
  }
}

TEST_CASE("a field of contours that cross follows the outline's fill rule") {
  Reference reference(kSerif);
  std::mt19937 random(2);
  for (int i = 0; i < 16; ++i) {
    INFO(i);
    Drawing drawing = Scribble(random, 2, 6, 24 * 64, i % 2 == 0);
    const FT_Outline outline = drawing.outline(i % 4 < 2 ? FT_OUTLINE_EVEN_ODD_FILL : 0);
    FieldScore score;
    FieldJudge(reference.face()->glyph->library, outline, 1.0 / 64, random)
        .AddTo(score, tool::MakeField(outline, PageKind::Msdf, 4));
    CHECK(score.wrong < 700);
    CHECK(score.artifacts < 25);
  }
}

TEST_CASE("a field has the same bytes with every compiler") {
  // If the method changes on purpose, record the new hash.
  std::mt19937 random(3);
  std::uint32_t hash = 0;
  for (int i = 0; i < 20; ++i) {
    const GlyphImage field = tool::MakeField(Scribble(random, 3, 9, 32 * 64, true).outline(), PageKind::Mtsdf, 4);
    for (const std::uint8_t byte : field.image.pixels) hash = hash * 31 + byte;
  }
  CHECK(hash == 4203077990);
}

TEST_CASE("an outline that is too large or too complex gets no field") {
  std::mt19937 random(4);
  CHECK_HAS(CauseOf(Drawing().AddBox(0, 0, 64, 64 * 5000).outline()), "past the limit");
  CHECK_HAS(CauseOf(Drawing().AddBox(0, 0, 64 * 3000, 64 * 3000).outline()), "past the limit");
  CHECK_HAS(CauseOf(Scribble(random, 1, 30000, 64 * 4000, false).outline()), "too complex");
  CHECK_HAS(CauseOf(Scribble(random, 1, 30000, 64 * 4000, true).outline()), "too complex");
  Drawing stripes;
  for (int y = 0; y < 8000 * 8; y += 8) stripes.AddBox(0, y, 64 * 1900, y + 4);
  CHECK_HAS(CauseOf(stripes.outline()), "too complex");
}

}  // namespace fontbake::test
