#include <fontbake/fontbake.h>

#include <cstring>

#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>
#ifdef FONTBAKE_PS2
#include <fontbake/ps2.hpp>
#endif

#include "runtime/c/handles.hpp"
#include "tests/support/pixels.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("C draws and measures what C++ does") {
  Random random(1);
  const FontbakeFont font{RandomFont(random, {9, 2, true, true, true})};
  Pixels pixels({120, 90}, PixelFormat::Rgb565), expected = pixels;
  FontbakeTarget* target = fontbake_surface_target(nullptr, 1, 1, 4, 99);
  FontbakeText* text = fontbake_text(&font, target);
  CHECK(std::strstr(fontbake_explain(target, fontbake_render(text, 0, 0, "a")), "format") != nullptr);
  CHECK(fontbake_set_surface(target, pixels.bytes.data(), 120, 90, pixels.pitch(), FONTBAKE_RGB565) == 0);
  const FontbakeStyle given{{1, 2, 3, 4}, {200, 0, 0, 255}, {0, 0, 200, 99}, 2, 3, 1, 0, 1, 2, 1, -1, 30};
  fontbake_set_style(text, &given);
  const FontbakeStyle kept = fontbake_style(text);
  CHECK(std::memcmp(&kept, &given, sizeof given) == 0);
  fontbake_set_color(text, 9, 250, 99, 200);
  fontbake_set_clip(target, 3, 2, 100, 80);
  const char* rest = nullptr;
  CHECK((fontbake_begin(target) | fontbake_render(text, 1, 2, "a\t%d") | fontbake_render_center(text, 60, 30, "bc") |
         fontbake_printf(text, 0, 20, "%d", 42) | fontbake_printfc(text, 50, 60, "%s", "é") |
         fontbake_render_box(text, 60, 50, 50, 9, "one two", &rest) | fontbake_end(target)) == 0);
  CHECK(std::string(rest) == "two");

  SurfaceTarget reference(expected.surface());
  reference.SetClip({3, 2, 100, 80});
  Text twin(font.font, reference, {{9, 250, 99, 200}, {200, 0, 0}, {0, 0, 200, 99}, {2, 3}, true, 1, 2, 1, -1, 30});
  twin.Render(1, 2, "a\t%d");
  twin.RenderCenter(60, 30, "bc");
  twin.Render(0, 20, "42");
  twin.RenderCenter(50, 60, "é");
  twin.RenderBox({60, 50, 50, 9}, "one");
  CHECK(pixels.bytes == expected.bytes);
  const FontbakeSize size = fontbake_measure(text, "a\nbc");
  CHECK(Size{size.width, size.height} == twin.Measure("a\nbc"));
  fontbake_free_text(text);
  fontbake_free_target(target);
}

TEST_CASE("C gets a load error's message") {
  FontbakeError error;
  CHECK(fontbake_load_font("no-such.fnt", &error) == nullptr);
  CHECK(std::strstr(error.message, "no-such.fnt") != nullptr);
  const FontbakeFile file{"cut.bmp", "BM", 2};
  CHECK(fontbake_load_classic_pair_from_memory(&file, 1, &error) == nullptr);
  CHECK(std::strstr(error.message, "cut.bmp") != nullptr);
  CHECK(fontbake_load_font_from_memory(&file, 1, nullptr) == nullptr);
}

TEST_CASE("C gets quads with their textures") {
  Random random(2);
  const FontbakeFont font{RandomFont(random)};
  int indices = 0;
  const auto count = [](void*, void* texture, const FontbakeVertex*, int, const std::uint16_t*, int index_count) {
    return *static_cast<int*>(texture) += index_count;
  };
  FontbakeTarget* target = fontbake_quad_target(count, nullptr);
  CHECK(fontbake_upload_pages(
            target, &font, [](void* user, const std::uint8_t*, int, int) { return user; }, &indices) == 0);
  CHECK(fontbake_set_index(target, 1) == static_cast<int>(DrawError::BadTarget));
  FontbakeText* text = fontbake_text(&font, target);
  CHECK(fontbake_render(text, 0, 0, std::string(3000, 'a').c_str()) == 0);
  CHECK(indices == 6 * 3000);
  fontbake_free_text(text);
  fontbake_free_target(target);

  target = fontbake_quad_target(nullptr, nullptr);
  text = fontbake_text(&font, target);
  CHECK(fontbake_render(text, 0, 0, "a") == static_cast<int>(DrawError::BadTarget));
  CHECK(fontbake_upload_pages(target, &font, nullptr, nullptr) == static_cast<int>(DrawError::BadTarget));
  fontbake_free_text(text);
  fontbake_free_target(target);
}

#ifdef FONTBAKE_PS2
TEST_CASE("C gets the PlayStation 2 packet that C++ does") {
  Random random(3);
  const FontbakeFont font{RandomFont(random)};
  alignas(16) static std::uint8_t memory[2][40000];
  const FontbakePs2Options options{8, 1, 0, 1, 1, -320, -224, 77, nullptr, nullptr};
  FontbakeTarget* target = fontbake_ps2_target(memory[0], sizeof memory[0], 100, &options);
  Ps2Target twin(memory[1], sizeof memory[1], 100, {8, Ps2Depth::Bits4, false, {1728, 1824}, 2, 77, true});
  for (Target* each : std::initializer_list<Target*>{target->target, &twin})
    CHECK(Text(font.font, *each).Render(5, 6, "abc"));
  Ps2Packet packet;
  CHECK(fontbake_ps2_packet(target, &packet.data, &packet.bytes) == 0);
  REQUIRE(packet.bytes == twin.Packet().bytes);
  CHECK(std::memcmp(packet.data, memory[1], packet.bytes) == 0);
  fontbake_free_target(target);
}
#endif

}  // namespace
}  // namespace fontbake::test
