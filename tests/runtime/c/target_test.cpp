#include <cstring>

#include <fontbake/layout.hpp>
#include <fontbake/quads.hpp>
#include <fontbake/shader.hpp>
#ifdef FONTBAKE_PS2
#include <fontbake/ps2_dma_chain.hpp>
#endif

#include "owned.hpp"
#include "tests/support/allocations.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("C may pass NULL, or the wrong kind of target, to any call") {
  Random random(10);
  const FontbakeFont font{RandomFont(random)};
  const TwinScreens screens;
  CHECK(game_pass_nulls(&font, screens.c_target.get(), Own(fontbake_quad_target_with(nullptr)).get()) == 0);
}

TEST_CASE("C has a name for each error of drawing") {
  const std::string unknown = fontbake_status_message(-1);
  CHECK(fontbake_status_message(FONTBAKE_OUTLINE_TOO_WIDE) != unknown);
  CHECK(fontbake_status_message(FONTBAKE_OUTLINE_TOO_WIDE + 1) == unknown);
  CHECK(fontbake_status_message(256) == unknown);
}

TEST_CASE("C reserves palette entries as C++ does") {
  Random random(11);
  const FontbakeFont font{RandomFont(random)};
  FontbakeColor entries[16];
  Color colors[16];
  for (int i = 0; i < 16; ++i) entries[i] = c::ToC(colors[i] = {17 * i, 17 * i, 17 * i});
  std::uint8_t reserved[16] = {};
  bool flags[16] = {};
  reserved[15] = 2;
  flags[15] = true;
  Pixels pixels({80, 30}, PixelFormat::Indexed8), expected = pixels;
  const auto target = Own(fontbake_surface_target(pixels.bytes.data(), 80, 30, 80, FONTBAKE_INDEXED8));
  CHECK(fontbake_set_palette_reserved(target.get(), entries, 16, reserved) == 0);
  CHECK(fontbake_render(Own(fontbake_text(&font, target.get())).get(), 2, 2, "abcde") == 0);
  SurfaceTarget twin(expected.surface());
  twin.SetPalette(colors, 16, flags);
  Text(font.font, twin).Render(2, 2, "abcde");
  CHECK(pixels.bytes == expected.bytes);
  std::uint32_t white = 0;
  CHECK(fontbake_pixel_of(target.get(), entries[15], &white) == 0);
  CHECK(white == 14);
  fontbake_set_clip(target.get(), 70, 5, 99, 9);
  CHECK((fontbake_visible(target.get()) == Rect{70, 5, 10, 9}));
}

// The numbers must be in the order that game_read_draws gives them.
void AddNumbers(std::vector<float>& numbers, QuadList list) {
  for (const QuadDraw& draw : list) {
    numbers.insert(numbers.end(),
                   {draw.texture != nullptr ? *static_cast<float*>(draw.texture) : -1, static_cast<float>(draw.page),
                    static_cast<float>(draw.kind), draw.distance_range, static_cast<float>(draw.vertex_count)});
    for (int i = 0; i < draw.index_count; ++i) {
      const QuadVertex& vertex = draw.vertices[draw.indices[i]];
      numbers.insert(numbers.end(), {vertex.x, vertex.y, static_cast<float>(vertex.color.g), vertex.v,
                                     draw.outlines != nullptr ? draw.outlines[draw.indices[i]] : -1});
    }
  }
}

Font RandomField(Random& random) {
  FontParts parts = RandomFontParts(random, {12, 2});
  for (Page& page : parts.pages) page.holds = PageKind::Sdf;
  parts.info.distance_range = 8;
  return Require(Font::Make(parts));
}

TEST_CASE("C gets the quads that C++ does, in any memory, as a list or through a flush") {
  Random random(12);
  const FontbakeFont font{RandomField(random)};
  float texture = 7, angle = 0.25F;

  const auto storage = std::make_unique<QuadStorage<200>>();
  QuadTarget twin(storage->buffer());
  twin.SetTexture(font.font, 1, &texture);
  Style style;
  style.outline_width = 1.5F;
  Layout twin_layout(font.font, {0, 0, 200, 50}, "wave", {}, style);
  twin_layout.Animate([&](GlyphPose& pose, GlyphOrigin origin) {
    pose.position.y += static_cast<int>(origin.character);
    pose.color.g = static_cast<std::uint8_t>(origin.offset);
    pose.transform = pose.transform.Turn(angle);
  });
  const Transform twin_transform = Transform().Scale(1.5F, 2).Turn(angle).Move(30, 40).Then(Transform().Scale(2));
  twin.Begin();
  twin.SetTransform(twin_transform);
  Text(font.font, twin, style).Render(1, 2, "abcdef");
  twin.ResetTransform();
  twin_layout.Draw(twin);
  REQUIRE(twin.End());
  std::vector<float> expected;
  AddNumbers(expected, twin.List());
  REQUIRE(std::count(expected.begin(), expected.end(), 1.5F) > 0);

  FontbakeTransform transform = fontbake_identity(), doubled = transform;
  fontbake_transform_scale(&doubled, 2, 2);
  fontbake_transform_scale(&transform, 1.5F, 2);
  fontbake_transform_turn(&transform, angle);
  fontbake_transform_move(&transform, 30, 40);
  fontbake_transform_then(&transform, &doubled);
  float x = 3, y = 4;
  fontbake_transform_apply(&transform, &x, &y);
  CHECK(x == doctest::Approx(twin_transform.Apply({3, 4}).x));
  CHECK(y == doctest::Approx(twin_transform.Apply({3, 4}).y));

  std::vector<FontbakeVertex> vertices(800);
  std::vector<std::uint16_t> indices(1200);
  std::vector<FontbakeDraw> draws(50);
  std::vector<float> outlines(800), numbers(8000);
  const auto flush = [](void* next, const FontbakeDraw* list, std::size_t count) {
    *static_cast<float**>(next) += game_read_draws(list, count, *static_cast<float**>(next));
    return 1;
  };
  for (int way = 0; way < 4; ++way) {
    float* next = numbers.data();
    FontbakeQuadOptions options{};
    if (way >= 2) options = {nullptr, nullptr, 200, 50, vertices.data(), indices.data(), draws.data(), outlines.data()};
    if (way % 2 == 1) options.flush = flush;
    options.flush_user = static_cast<void*>(&next);
    const auto target = Own(fontbake_quad_target_with(&options));
    CHECK(fontbake_set_texture(target.get(), &font, 1, &texture) == 0);
    const auto text = Own(fontbake_text(&font, target.get()));
    fontbake_set_outline_width(text.get(), 1.5F);
    const FontbakeStyle same = fontbake_style(text.get());
    fontbake_set_style(text.get(), &same);
    FontbakeBox box{};
    box.rect = {0, 0, 200, 50};
    const auto layout = Own(fontbake_layout(text.get(), &box, "wave", 4));
    const FontbakeDraw* list = nullptr;
    std::size_t count = 0;
    FontbakeStatus status = -1;
    CHECK(AllocationsOf([&] {
            fontbake_begin(target.get());
            fontbake_set_transform(target.get(), &transform);
            fontbake_render(text.get(), 1, 2, "abcdef");
            fontbake_reset_transform(target.get());
            fontbake_layout_animate(layout.get(), game_wave, &angle);
            fontbake_layout_draw(layout.get(), target.get(), 0, 0, FONTBAKE_ALL_CHARACTERS);
            status = fontbake_end(target.get());
            fontbake_quad_list(target.get(), &list, &count);
          }) == 0);
    CHECK(status == FONTBAKE_OK);
    CHECK((count == 0) == (way % 2 == 1));
    CHECK((list == draws.data()) == (way >= 2));
    next += game_read_draws(list, count, next);
    // A compiler may fuse a multiplication and an addition in one file, and not in another.
    CHECK(std::equal(expected.begin(), expected.end(), numbers.data(), next,
                     [](float a, float b) { return std::abs(a - b) < 0.001F; }));

    fontbake_release(target.get(), &font);
    CHECK(AllocationsOf([&] { fontbake_prepare(target.get(), &font); }) > 0);
  }

  const Image page = TexturePixels(font.font, 1);
  std::vector<std::uint8_t> rgba(page.pixels.size());
  CHECK(fontbake_texture_pixels(&font, 1, rgba.data(), rgba.size() - 1) == FONTBAKE_BUFFER_FULL);
  CHECK(fontbake_texture_pixels(&font, 1, rgba.data(), rgba.size()) == FONTBAKE_OK);
  CHECK(rgba == page.pixels);
}

TEST_CASE("C gets the shaders' source") {
  const char *vertex = nullptr, *fragment = nullptr;
  CHECK(fontbake_quad_shader(FONTBAKE_GLSL_ES_300, &vertex, &fragment) == FONTBAKE_OK);
  CHECK(std::string(vertex) == QuadShader(ShaderLanguage::GlslEs300).vertex);
  CHECK(std::string(fragment) == QuadShader(ShaderLanguage::GlslEs300).fragment);
  CHECK(fontbake_quad_shader(3, &vertex, &fragment) == FONTBAKE_BAD_ARGUMENT);
}

TEST_CASE("C's simple quad target refuses an outline that its callback cannot know of") {
  Random random(13);
  const FontbakeFont font{RandomField(random)};
  int calls = 0;
  const auto count = [](void* user, void*, const FontbakeVertex*, int, const std::uint16_t*, int) {
    return ++*static_cast<int*>(user);
  };
  const auto target = Own(fontbake_quad_target(count, &calls));
  const auto text = Own(fontbake_text(&font, target.get()));
  fontbake_set_outline_width(text.get(), 1);
  CHECK(fontbake_render(text.get(), 0, 0, "a") == FONTBAKE_BAD_TARGET);
  CHECK(calls == 0);
  fontbake_set_outline_width(text.get(), 0);
  CHECK(fontbake_render(text.get(), 0, 0, "a") == FONTBAKE_OK);
  CHECK(calls == 1);
}

TEST_CASE("C's quad target reports memory that is too small, or only partly given") {
  Random random(14);
  const FontbakeFont font{RandomFont(random)};
  FontbakeQuadOptions options{};
  const auto draw = [&] {
    const auto target = Own(fontbake_quad_target_with(&options));
    return fontbake_render(Own(fontbake_text(&font, target.get())).get(), 0, 0, "aaa");
  };
  options.quad_capacity = 2;
  CHECK(draw() == FONTBAKE_BUFFER_FULL);
  FontbakeVertex vertices[8];
  options.vertices = vertices;
  CHECK(draw() == FONTBAKE_BAD_TARGET);
}

#ifdef FONTBAKE_PS2
TEST_CASE("C controls the PlayStation 2 target and its DMA chain as C++ does") {
  Random random(15);
  const FontbakeFont font{RandomFont(random)};
  alignas(16) static std::uint8_t memory[2][60000], tags[2][512];
  const GsRegister restore[] = {{0x47, 0x30000}, {0x42, 0x8000000044}};
  Ps2Options options;
  options.restore = restore;
  options.restore_count = 2;
  Ps2Target twin(memory[1], sizeof memory[1], 100, options);
  const auto target = Own(game_ps2_target(nullptr, 0));
  const auto text = Own(fontbake_text(&font, target.get()));
  CHECK(fontbake_ps2_set_memory(target.get(), memory[0], sizeof memory[0]) == 0);
  Ps2Packet packet;
  for (const std::uint32_t z : {5U, 6U}) {
    CHECK((fontbake_ps2_forget_uploads(target.get()) | fontbake_ps2_set_z(target.get(), z) |
           fontbake_begin(target.get()) | fontbake_ps2_upload(target.get(), &font) |
           (z == 5 ? fontbake_render(text.get(), 5, 6, "abc") : 0) | fontbake_end(target.get()) |
           fontbake_ps2_packet(target.get(), &packet.data, &packet.bytes)) == 0);
    twin.ForgetUploads();
    twin.SetZ(z);
    twin.Begin();
    twin.Upload(font.font);
    if (z == 5) Text(font.font, twin).Render(5, 6, "abc");
    REQUIRE(twin.End());
    REQUIRE(packet.bytes == twin.Packet().bytes);
    CHECK(std::memcmp(packet.data, memory[1], packet.bytes) == 0);
  }
  FontbakeSize texture;
  const Ps2Footprint footprint = MeasurePs2Font(font.font, Ps2Depth::Bits4);
  CHECK(fontbake_ps2_measure_font(&font, 1, &texture) == footprint.pages);
  CHECK(Size{texture.width, texture.height} == footprint.texture);

  const auto address_of = [](void*, const void* address) {
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(address) & 0xFFFFFFF);
  };
  FontbakePs2Chain* const chain = fontbake_ps2_chain(tags[0], sizeof tags[0], address_of, nullptr);
  std::uint32_t tadr = 0;
  CHECK(fontbake_ps2_chain_add(chain, packet.data, packet.bytes) == 1);
  CHECK(fontbake_ps2_chain_end(chain, &tadr) == 0);
  fontbake_free_ps2_chain(chain);
  std::memcpy(tags[1], tags[0], sizeof tags[0]);
  std::memset(tags[0], 0, sizeof tags[0]);
  Ps2DmaChain twin_chain(tags[0], sizeof tags[0], address_of, nullptr);
  CHECK(twin_chain.Add(packet));
  CHECK(twin_chain.End() == tadr);
  CHECK(std::memcmp(tags[0], tags[1], sizeof tags[0]) == 0);
}
#endif

}  // namespace
}  // namespace fontbake::test
