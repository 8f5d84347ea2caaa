// The PlayStation 2 target's packets and GS pages. What they draw is for emulator_test.cpp.
#include <fontbake/text.hpp>

#include "gif.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/recorder.hpp"
#include "tests/support/test_fonts.hpp"
#ifdef FONTBAKE_CAN_BAKE
#include "serif.hpp"
#endif

namespace fontbake::test {
namespace {

constexpr int kFirstPage = 300;

Font MakeFont(int size = 12, bool color = false) {
  Random random(size);
  FontTraits traits;
  traits.size = size, traits.color = color;
  return RandomFont(random, traits);
}

// A target whose memory has a guard on each side.
struct Rig {
  explicit Rig(const Ps2Options& options = {}, std::size_t qwords = 1 << 13)
      : memory(qwords + 2, Qword{kGuard, kGuard}), target(&memory[1], qwords * 16, kFirstPage, options) {}
  ~Rig() { CHECK((memory.front().high == kGuard && memory.back().low == kGuard)); }

  DrawResult Draw(const Font& font, std::string_view text) {
    target.Begin();
    Text(font, target).Render(0, 0, text);
    return target.End();
  }
  Gif Frame(const Font& font, std::string_view text = "abc") {
    REQUIRE(Draw(font, text));
    return Gif(target.Packet());
  }
  int PageOf(const Font& font) { return static_cast<int>(Frame(font).ValuesOf(kTex0).at(0) & 0x3FFF) / 32; }

  static constexpr std::uint64_t kGuard = 0x5A5A5A5A5A5A5A5A;
  std::vector<Qword> memory;
  Ps2Target target;
};

}  // namespace

TEST_CASE("under a baked font's hard-edged fill, the hollow is uploaded in place of the outline") {
  const auto packet_of = [](std::uint8_t fill, bool with_hollow, int outline_page) {
    FontParts parts;
    for (const std::uint8_t value : {fill, std::uint8_t{200}, std::uint8_t{90}}) {
      Image page = Image::Blank(4, 4);
      std::fill(page.pixels.begin(), page.pixels.end(), value);
      if (value == fill) {
        parts = OneGlyphParts(page, U'x');
      } else {
        parts.pages.emplace_back(page);
      }
    }
    parts.info.outline_kind = OutlineKind::Baked;
    for (Glyph& glyph : parts.glyphs) {
      glyph.outline = glyph.fill;
      glyph.outline.page = static_cast<std::uint16_t>(outline_page);
      if (with_hollow) (glyph.hollow = glyph.fill).page = 2;
    }
    Rig rig;
    REQUIRE(rig.Draw(Require(Font::Make(parts)), "x"));
    const Ps2Packet packet = rig.target.Packet();
    return std::string(static_cast<const char*>(static_cast<const void*>(packet.data)), packet.bytes);
  };
  CHECK((packet_of(255, true, 1) == packet_of(255, false, 2)));
  CHECK((packet_of(128, true, 1) == packet_of(128, false, 1)));
  CHECK((packet_of(255, false, 1) != packet_of(255, false, 2)));
}

TEST_CASE("a text gives the same packet as its placed glyphs") {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    const Font font = RandomFont(random, {9, 1, random.OneIn(2), false, random.OneIn(3)});
    const std::string text = RandomLine(random, 150) + "\n" + RandomText(random, 300);
    const Point at{random.Between(-30, 30), random.Between(-9, 9)};
    Recorder placed;
    Text(font, placed).Render(at.x, at.y, text);
    Ps2Options options;
    if (random.OneIn(2)) options.origin = {0, 0};
    Rig direct(options), batched(options);
    const Rect clip{0, 0, random.Between(100, 900), 200};
    direct.target.SetClip(clip);
    REQUIRE(Text(font, direct.target).Render(at.x, at.y, text));
    REQUIRE(batched.target.Draw({font, placed.glyphs.data(), placed.glyphs.size(), 1, 1, clip}));
    const Ps2Packet first = direct.target.Packet(), second = batched.target.Packet();
    REQUIRE(first.bytes == second.bytes);
    CHECK(std::memcmp(first.data, second.data, first.bytes) == 0);
  }
}

TEST_CASE("an inked glyph takes 32 bytes, a space none, and the state is written once a bracket") {
  const Font font = MakeFont();
  Rig rig;
  rig.Frame(font);
  const auto bytes = [&](std::initializer_list<const char*> calls, Color last = {}) {
    rig.target.Begin();
    for (const char* text : calls) Text(font, rig.target).Render(0, 0, text);
    Text(font, rig.target).Render(0, 0, "z", last);
    REQUIRE(rig.target.End());
    CHECK(Gif(rig.target.Packet()).ValuesOf(kPrim).size() == 1);
    return rig.target.Packet().bytes;
  };
  const std::size_t one = bytes({});
  CHECK(one == 256 + 32);
  CHECK(bytes({"aca"}) == one + 3 * 32);
  CHECK(bytes({" a  c\t\na "}) == one + 3 * 32);
  CHECK(bytes({"a", "c", " ", "a"}) == one + 3 * 32);
  CHECK(bytes({"aca"}, {1, 2, 3}) == one + 3 * 32 + 48);
  CHECK(rig.Frame(font, "  \n").writes.empty());
}

TEST_CASE("the game's registers are left alone, or written last if it lists them") {
  const GsRegister restore[] = {{kTest + 1, 0x50000}, {kPabe, 1}};
  Ps2Options options;
  options.context = 2, options.restore = restore, options.restore_count = 2;
  const Gif gif = Rig(options).Frame(MakeFont());
  for (const std::uint8_t address : {kFrame, kZbuf, kXyOffset, kScissor})
    CHECK(gif.ValuesOf(address).size() + gif.ValuesOf(address + 1).size() == 0);
  for (const std::uint8_t address : {kTex0, kTex1, kClamp, kAlpha, kTest, kFba}) CHECK(gif.ValuesOf(address).empty());
  CHECK(gif.ValuesOf(kTest + 1).back() == 0x50000);
  CHECK(gif.ValuesOf(kPabe).back() == 1);
}

TEST_CASE("any memory is enough with a flush function, from 288 bytes; without, too little is an error") {
  for (const Font& font : {MakeFont(), MakeFont(3, true)}) {
    const std::string text = "The quick brown fox\njumps over the lazy dog";
    const Gif whole = Rig().Frame(font, text);
    for (std::size_t qwords = 0; qwords < 900; qwords += qwords < 70 ? 1 : 23) {
      CAPTURE(qwords);
      Bytes stream;
      const DrawResult flushed = Rig(FlushingTo(stream), qwords).Draw(font, text);
      CHECK(flushed.code == (qwords < 18 ? DrawError::BufferFull : DrawError::Ok));
      const Gif parts(stream);
      CHECK((!flushed || (parts.sprites == whole.sprites && parts.image == whole.image)));

      Rig rig({}, qwords);
      for (int frame = 0; frame < 2; ++frame) {
        const DrawResult result = rig.Draw(font, text);
        CHECK(result.code ==
              (Gif(rig.target.Packet()).sprites == whole.sprites ? DrawError::Ok : DrawError::BufferFull));
      }
    }
  }
}

TEST_CASE("long text is split at the GIF's and the DMA's limits, and the flush function may switch buffers") {
  struct Sink {
    Ps2Target* target;
    std::vector<Qword> spare = std::vector<Qword>(1 << 17);
    std::size_t sprites = 0, packets = 0;
  } sink{};
  Ps2Options options;
  options.flush_user = &sink;
  options.flush = [](void* user, Ps2Packet packet) {
    Sink& to = *static_cast<Sink*>(user);
    CHECK(packet.bytes <= 65535 * 16);
    CHECK((packet.data == to.spare.data()) == (to.packets++ > 0));
    to.sprites += Gif(packet).sprites.size();
    to.target->SetMemory(to.spare.data(), to.spare.size() * 16);
    return true;
  };
  Rig flushing(options, 1 << 17), plain({}, 1 << 17);
  sink.target = &flushing.target;
  std::string text;
  for (int line = 0; line < 400; ++line) text += std::string(100, 'x') + "\n";
  const Font font = MakeFont(3);
  CHECK(flushing.Draw(font, text));
  CHECK(sink.packets == 2);
  CHECK(sink.sprites == 40000);
  CHECK(plain.Frame(font, text).sprites.size() == 40000);
}

TEST_CASE("a prepared font is uploaded and drawn without the heap") {
  const Font font = MakeFont();
  Rig rig;
  REQUIRE(rig.target.Prepare(font));
  DrawResult result;
  CHECK(AllocationsOf([&] { result = rig.Draw(font, "Score 100\nLives 3"); }) == 0);
  CHECK(result);
}

TEST_CASE("a font is uploaded once, or in each frame, and again if its upload did not arrive") {
  const Font font = MakeFont();
  Rig once;
  const Bytes image = once.Frame(font).image;
  CHECK(!image.empty());
  CHECK(once.Frame(font).image.empty());
  once.target.ForgetUploads();
  REQUIRE(once.Draw(font, "never taken"));
  CHECK(once.Frame(font).image == image);

  Ps2Options options;
  options.upload_each_frame = true;
  Rig each(options);
  for (int frame = 0; frame < 3; ++frame) CHECK(each.Frame(font).image == image);

  Bytes stream;
  options = FlushingTo(stream);
  options.flush = [](void* user, Ps2Packet packet) {
    const bool first = static_cast<Bytes*>(user)->empty();
    Append(*static_cast<Bytes*>(user), packet);
    return !first;
  };
  Rig failing(options);
  CHECK(failing.Draw(font, "a").code == DrawError::System);
  CHECK(failing.Draw(font, "a"));
  CHECK(Gif(stream).image.size() == 2 * image.size());
}

TEST_CASE("calls outside a bracket add to the packet until it is taken") {
  Rig rig;
  Text text(MakeFont(), rig.target);
  CHECK((text.Render(0, 0, "ac") && text.Render(0, 0, "a")));
  CHECK(Gif(rig.target.Packet()).sprites.size() == 3);
  CHECK(text.Render(0, 0, "d"));
  CHECK(Gif(rig.target.Packet()).sprites.size() == 1);
}

TEST_CASE("fonts take the pages that they measure, and Release frees them") {
  const Font first = MakeFont(20), second = MakeFont(12), third = MakeFont(19);
  const int pages = MeasurePs2Font(first).pages, wanted = MeasurePs2Font(third).pages;
  Ps2Options options;
  options.page_count = pages + MeasurePs2Font(second).pages + 1;
  Rig rig(options);
  CHECK(rig.PageOf(first) == kFirstPage);
  CHECK(rig.PageOf(second) == kFirstPage + pages);
  CHECK(rig.Draw(third, "a").code == DrawError::FontTooLarge);
  CHECK(rig.target.error_message() == "the font needs " + std::to_string(wanted) + " GS pages (" +
                                          std::to_string(8 * wanted) + " KiB), and 1 (8 KiB) are free");
  rig.target.Release(first);
  CHECK(rig.PageOf(third) == kFirstPage);
  CHECK(rig.PageOf(second) == kFirstPage + pages);
}

TEST_CASE("a font that fits no texture is an error with both sizes") {
  const Font font = MakeFont(220);
  const Size size = MeasurePs2Font(font).texture;
  Rig rig;
  CHECK(size.height > 1024);
  CHECK(rig.target.Prepare(font).code == DrawError::FontTooLarge);
  CHECK(rig.target.error_message() == "the font needs a texture of " + std::to_string(size.width) + " x " +
                                          std::to_string(size.height) + ", and the GS has at most 1024 x 1024");
}

TEST_CASE("unusable memory or options are an error") {
  Qword memory[64];
  Ps2Options options;
  options.context = 3;
  CHECK(Ps2Target(memory, sizeof memory, 0, options).Begin().code == DrawError::BadTarget);
  CHECK(Ps2Target(nullptr, sizeof memory, 0).Begin().code == DrawError::BadTarget);
  CHECK(Ps2Target(&memory[0].high, 512, 0).Begin().code == DrawError::BadTarget);
  CHECK(Ps2Target(memory, sizeof memory, 512).Begin().code == DrawError::BadTarget);
}

#ifdef FONTBAKE_CAN_BAKE
TEST_CASE("the default bake of Liberation Serif costs little memory and fill") {
  const Font font = BakeSerif();
  CHECK(MeasurePs2Font(font).bytes() <= 25 * 1024);
  CHECK(MeasurePs2Font(font, Ps2Depth::Bits4).bytes() <= 17 * 1024);
  double cells = 0, filled = 0;
  for (const char c : kProse) cells += c == '\n' ? 0 : font.Find(c)->advance.pixels() * font.pages()[0].height / 16;
  for (const Gif::Sprite& sprite : Rig().Frame(font, kProse).sprites) {
    const std::uint64_t size = sprite.xyz1 - sprite.xyz0;
    filled += static_cast<double>((size & 0xFFFF) * (size >> 16)) / 256;
  }
  CHECK(cells / filled >= 2.4);
}
#endif

}  // namespace fontbake::test
