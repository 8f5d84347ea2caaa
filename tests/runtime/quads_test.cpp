#include <cmath>
#include <memory>

#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

#include "tests/support/allocations.hpp"
#include "tests/support/quad_painter.hpp"
#include "tests/support/recorder.hpp"
#include "tests/support/saved_fonts.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("a text gives the same vertices as its placed glyphs, also through a buffer that fills up") {
  Random random(12);
  for (int round = 0; round < 40; ++round) {
    const Font font = RandomFont(random, {9, 1, random.OneIn(2)});
    const std::string text = RandomLine(random, 150) + "\n" + RandomText(random, 300);
    const Rect clip{0, 0, random.Between(100, 900), 200};
    const Point at{random.Between(-30, 30), random.Between(-9, 9)};
    Recorder placed;
    Text(font, placed).Render(at.x, at.y, text);
    const auto bytes_of = [&](auto draw) {
      std::string bytes;
      const auto keep = [](void* user, QuadList list) {
        for (const QuadDraw& part : list) {
          static_cast<std::string*>(user)->append(reinterpret_cast<const char*>(part.vertices),
                                                  part.vertex_count * sizeof(QuadVertex));
        }
        return true;
      };
      const auto storage = std::make_unique<QuadStorage<200>>();
      QuadTarget target(storage->buffer(), {keep, &bytes});
      target.SetClip(clip);
      REQUIRE(draw(target));
      return bytes;
    };
    const std::string direct = bytes_of([&](Target& to) { return Text(font, to).Render(at.x, at.y, text); });
    CHECK(direct.size() > 20 * sizeof(QuadVertex));
    CHECK((direct == bytes_of([&](Target& to) {
             return to.Draw({font, placed.glyphs.data(), placed.glyphs.size(), 1, 1, clip});
           })));
  }
}

TEST_CASE("quads give the surface target's pixels, whatever the buffer's size") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    // Pages are drawn one after another, which shows only where glyphs overlap.
    const int pages = random.Between(1, 3);
    const Font font = RandomFont(random, {9, pages, false, random.OneIn(2), pages == 1 && random.OneIn(2), pages == 1});
    Pixels pixels = Pixels::Noise(random, {90, 60}, PixelFormat::Xrgb8888), expected = pixels;
    QuadPainter painter{font, pixels};
    QuadStorage<64, 4> storage;
    QuadBuffer buffer = storage.buffer();
    buffer.quad_capacity = random.Between(1, 64);
    buffer.draw_capacity = random.Between(1, 4);
    QuadTarget quads(buffer, {QuadPainter::Flush, &painter});
    SurfaceTarget surface(expected.surface());
    Style style;
    style.color = {random.Byte(), random.Byte(), random.Byte(), random.OneIn(2) ? 255 : 150};
    style.shadow_color.a = random.OneIn(2) ? 0 : 180;
    style.scale_x = random.Between(1, 3);
    style.scale_y = random.Between(1, 2);
    const Rect clip{random.Between(0, 20), random.Between(0, 20), 70, 40};
    const std::string text = RandomText(random, 150);
    for (Target* target : std::initializer_list<Target*>{&quads, &surface}) {
      target->SetClip(clip);
      CHECK(Text(font, *target, style).Render(-5, 3, text));
    }
    CHECK(LargestDifference(pixels, expected) == 0);
  }
}

TEST_CASE("a dialogue box in each saved font") {
  Random random(2);
  const Pixels start = Pixels::Noise(random, kDialogueScreen, PixelFormat::Xrgb8888);
  for (const std::string name : kSavedFonts) {
    CAPTURE(name);
    const Font font = LoadSaved(name);
    Pixels pixels = start;
    QuadPainter painter{font, pixels};
    QuadStorage<256> storage;
    QuadTarget quads(storage.buffer(), {QuadPainter::Flush, &painter});
    DrawDialogue(quads, font);
    // Where glyphs of two pages overlap, their order changes the rounding.
    CHECK(LargestDifference(pixels, DialogueOn(start, font)) <= (name == "two-pages.fnt" ? 1 : 0));
  }
}

TEST_CASE("a list has a draw for each page, splits at 16-bit indices, and never overruns") {
  Random random(1);
  const Font font = RandomFont(random, {9, 2});
  const auto storage = std::make_unique<QuadStorage<20000>>();
  QuadTarget target(storage->buffer());
  int texture = 0;
  target.SetTexture(font, 1, &texture);
  Text text(font, target);
  CHECK(AllocationsOf([&] { text.Render(0, 0, "abcdefgh"); }) == 0);
  QuadList list = target.List();
  REQUIRE(list.count == 2);
  for (const QuadDraw& draw : list) CHECK((draw.index_count == 24 && (draw.texture == &texture) == (draw.page == 1)));

  const std::string many(17000, 'a');
  CHECK(text.Render(0, 0, many));
  CHECK(text.Render(0, 0, many).code == DrawError::BufferFull);
  list = target.List();
  REQUIRE(list.count == 2);
  CHECK(list.draws[0].indices[list.draws[0].index_count - 1] == 65535);
  CHECK(list.draws[0].vertex_count + list.draws[1].vertex_count == 80000);

  QuadTarget nowhere({});
  CHECK(Text(font, nowhere).Render(0, 0, "a").code == DrawError::BadTarget);
}

}  // namespace
}  // namespace fontbake::test
