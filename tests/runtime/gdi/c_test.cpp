#include "canvas.hpp"

#include "tests/runtime/c/owned.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("C draws on a DC in each mode, and refuses options that are in no enum") {
  Random random(1);
  const FontbakeFont font{RandomFont(random)};
  const Pixels start = Pixels::Noise(random, kSize, PixelFormat::Xrgb8888);
  const auto draw = [&](FontbakeTarget* target) {
    return fontbake_render_n(Own(fontbake_text(&font, target)).get(), 1, 2, kSample.data(), kSample.size());
  };
  const std::pair<int, GdiMode> modes[] = {{FONTBAKE_GDI_BLEND, GdiMode::Blend},
                                           {FONTBAKE_GDI_MASK_AND_SPRITE, GdiMode::MaskAndSprite},
                                           {FONTBAKE_GDI_DIRECT, GdiMode::Direct}};
  for (const auto& mode : modes) {
    const Canvas canvas(start, DibRows::TopDown), expected(start, DibRows::TopDown);
    const FontbakeGdiOptions options{mode.first, FONTBAKE_ROWS_TOP_DOWN};
    const auto target = Own(fontbake_gdi_target_with(canvas.dc, &options));
    int active = -1;
    CHECK(draw(target.get()) == FONTBAKE_OK);
    CHECK(fontbake_gdi_active_mode(target.get(), &active) == FONTBAKE_OK);
    CHECK(active == mode.first);
    GdiTarget twin(expected.dc, {mode.second, DibRows::TopDown});
    REQUIRE(Text(font.font, twin).Render(1, 2, kSample));
    CHECK(canvas.Read().bytes == expected.Read().bytes);
  }
  const Canvas canvas(start);
  CHECK(draw(Own(fontbake_gdi_target_with(canvas.dc, nullptr)).get()) == FONTBAKE_OK);
  CHECK(draw(Own(fontbake_gdi_target(canvas.dc, 256)).get()) == FONTBAKE_BAD_TARGET);
}

}  // namespace
}  // namespace fontbake::test
