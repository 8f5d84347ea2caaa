#include "canvas.hpp"
#include "tests/support/saved_fonts.hpp"

namespace fontbake::test {
namespace {

std::vector<Color> RandomPalette(Random& random, int count) {
  std::vector<Color> palette(count);
  for (Color& color : palette) color = random.OpaqueColor();
  palette[count - 1] = palette[1];  // Converting through colours would merge these two.
  return palette;
}

Drawing RandomDrawing(Random& random, int round) {
  FontTraits traits;
  traits.pages = 1 + round % 3;
  traits.color = (round & 2) != 0;
  traits.outline = (round & 4) != 0;
  Drawing drawing{RandomFont(random, traits)};
  drawing.text += RandomText(random, 40);
  drawing.at = {random.Between(-12, 8), random.Between(-12, 8)};
  drawing.style.color = {random.Byte(), random.Byte(), random.Byte(), random.OneIn(2) ? 255 : random.Between(60, 254)};
  drawing.style.outline_color = random.OpaqueColor();
  if (random.OneIn(2)) drawing.style.scale_x = random.Between(1, 3), drawing.style.scale_y = random.Between(1, 3);
  return drawing;
}

// Gives each channel of a 16-bit pixel its own byte, so that a tolerance applies to each channel.
Pixels Channels(Pixels pixels) {
  if (BytesPerPixel(pixels.format) != 2) return pixels;
  const int green_bits = pixels.format == PixelFormat::Rgb565 ? 6 : 5;
  Pixels channels(pixels.size, PixelFormat::Rgb888);
  for (std::size_t i = 0; i < pixels.bytes.size() / 2; ++i) {
    const int value = pixels.bytes[2 * i] | pixels.bytes[2 * i + 1] << 8;
    channels.bytes[3 * i] = value & 31;
    channels.bytes[3 * i + 1] = value >> 5 & ((1 << green_bits) - 1);
    channels.bytes[3 * i + 2] = value >> (5 + green_bits) & 31;
  }
  return channels;
}

TEST_CASE("every mode, depth and row order gives the surface target's pixels, over every edge") {
  Random random(1);
  for (const GdiMode mode : kModes) {
    // One target serves all rounds, because GDI reuses handles for other kinds of bitmap.
    GdiTarget target(nullptr, {mode});
    for (int round = 0; round < 16; ++round) {
      const Drawing drawing = RandomDrawing(random, round);
      for (const PixelFormat format : {PixelFormat::Xrgb8888, PixelFormat::Rgb888, PixelFormat::Rgb565,
                                       PixelFormat::Rgb555, PixelFormat::Indexed8, PixelFormat::Abgr8888}) {
        const bool indexed = format == PixelFormat::Indexed8;
        if (indexed && mode == GdiMode::Blend) continue;  // Blend on 8 bits has its own test.
        INFO("mode ", int(mode), ", format ", int(format), ", round ", round);
        const std::vector<Color> palette = indexed ? RandomPalette(random, 256) : std::vector<Color>{};
        Pixels start = Pixels::Noise(random, kSize, format);
        const Canvas canvas(start, random.OneIn(2) ? DibRows::TopDown : DibRows::BottomUp, palette);
        const Rect clip = round % 3 == 0 ? Rect{5, 3, 41, 29} : kEverywhere;
        target.SetDc(canvas.dc);
        target.SetClip(clip);
        REQUIRE(drawing.On(target));
        CHECK(target.active_mode() == mode);
        Pixels expected = drawing.Expected(mode, start, {clip}, palette), actual = canvas.Read();
        CHECK(LargestDifference(expected, start) > 0);
        if (format == PixelFormat::Abgr8888) {  // The top byte is in no mask.
          for (std::size_t i = 3; i < actual.bytes.size(); i += 4) actual.bytes[i] = expected.bytes[i];
        }
        if (mode == GdiMode::Blend) {
          CHECK(LargestDifference(Channels(actual), Channels(expected)) <= 2);
        } else {
          CHECK(LargestDifference(actual, expected) == 0);
        }
      }
    }
  }
}

TEST_CASE("a dialogue box in each saved font and mode") {
  Random random(7);
  const Pixels start = Pixels::Noise(random, kDialogueScreen, PixelFormat::Rgb888);
  for (const char* const file : kSavedFonts) {
    const std::string name = file;
    const Font font = LoadSaved(name);
    for (const GdiMode mode : kModes) {
      INFO(name, ", mode ", int(mode));
      const Canvas canvas(start);
      GdiTarget target(canvas.dc, {mode});
      DrawDialogue(target, font);
      const Pixels expected = DialogueOn(start, mode == GdiMode::MaskAndSprite ? Thresholded(font) : font);
      CHECK(LargestDifference(canvas.Read(), expected) <= Tolerance(mode));
    }
  }
}

TEST_CASE("Blend on 8 bits finds near colours") {
  Random random(2);
  std::vector<Color> greys(32);
  for (int i = 0; i < 32; ++i) greys[i] = {8 * i + 4, 8 * i + 4, 8 * i + 4};
  FontTraits traits;
  traits.overhang = false;
  Drawing drawing{RandomFont(random, traits)};
  drawing.style.color = {};
  const Pixels start(kSize, PixelFormat::Indexed8, 5);
  const Canvas canvas(start, DibRows::BottomUp, greys);
  GdiTarget target(canvas.dc);
  REQUIRE(drawing.On(target));
  CHECK(LargestDifference(canvas.Read(), drawing.Expected(GdiMode::Blend, start, {kEverywhere}, greys)) <= 2);
}

TEST_CASE("a short colour table, and one that changes between frames") {
  Random random(3);
  const Drawing drawing{RandomFont(random)};
  for (const GdiMode mode : {GdiMode::MaskAndSprite, GdiMode::Direct}) {
    const Canvas canvas(Pixels(kSize, PixelFormat::Indexed8, 9), DibRows::TopDown, RandomPalette(random, 16));
    GdiTarget target(canvas.dc, {mode});
    for (int frame = 0; frame < 3; ++frame) {
      RGBQUAD table[256];
      for (RGBQUAD& entry : table) entry = {random.Byte(), random.Byte(), random.Byte(), 0};
      SetDIBColorTable(canvas.dc, 0, 16, table);
      std::vector<Color> palette(GetDIBColorTable(canvas.dc, 0, 256, table));
      for (std::size_t i = 0; i < palette.size(); ++i)
        palette[i] = {table[i].rgbRed, table[i].rgbGreen, table[i].rgbBlue};
      const Pixels expected = drawing.Expected(mode, canvas.Read(), {kEverywhere}, palette);
      REQUIRE(drawing.On(target));
      CHECK(LargestDifference(canvas.Read(), expected) == 0);
    }
  }
}

TEST_CASE("mask and sprite on 1 and 4 bits, whatever the DC's text colours") {
  Random random(4);
  Drawing drawing{RandomFont(random)};
  drawing.style.color = {0, 0, 255};
  for (const WORD bits : {1, 4}) {
    struct {
      BITMAPINFOHEADER header;
      DWORD table[16];
    } info{{sizeof(BITMAPINFOHEADER), kSize.width, kSize.height, 1, bits, BI_RGB, 0, 0, 0, 0, 0}, {0, 0xFF}};
    HBITMAP bitmap =
        CreateDIBSection(nullptr, reinterpret_cast<BITMAPINFO*>(&info), DIB_RGB_COLORS, nullptr, nullptr, 0);
    HDC dc = CreateCompatibleDC(nullptr);
    REQUIRE(SelectObject(dc, bitmap) != nullptr);
    SetTextColor(dc, RGB(255, 255, 255));
    SetBkColor(dc, RGB(0, 0, 0));
    GdiTarget target(dc, {GdiMode::MaskAndSprite});
    REQUIRE(drawing.On(target));
    const Pixels black(kSize, PixelFormat::Rgb888);
    const Canvas copy(black);
    BitBlt(copy.dc, 0, 0, kSize.width, kSize.height, dc, 0, 0, SRCCOPY);
    CHECK(LargestDifference(copy.Read(), drawing.Expected(GdiMode::MaskAndSprite, black)) == 0);
    DeleteDC(dc);
    DeleteObject(bitmap);
  }
}

TEST_CASE("more colours than a sheet holds, and glyphs larger than one") {
  Random random(5);
  Drawing drawing{RandomFont(random)};
  for (const GdiMode mode : kModes) {
    const Canvas canvas(Pixels::Noise(random, {400, 330}, PixelFormat::Xrgb8888));
    GdiTarget target(canvas.dc, {mode});
    const DrawScope frame(target);
    for (int round = 0; round < 40; ++round) {
      drawing.style.color = random.OpaqueColor();
      drawing.style.scale_x = drawing.style.scale_y = round == 20 ? 48 : 1;
      const Pixels expected = drawing.Expected(mode, canvas.Read());
      REQUIRE(drawing.On(target));
      CHECK(LargestDifference(canvas.Read(), expected) <= Tolerance(mode));
    }
  }
}

TEST_CASE("Direct finds the row order whichever rows are visible, or takes it as stated") {
  Random random(6);
  const Drawing drawing{RandomFont(random)};
  const Pixels start = Pixels::Noise(random, kSize, PixelFormat::Xrgb8888);
  for (const DibRows rows : {DibRows::TopDown, DibRows::BottomUp}) {
    for (const DibRows stated : {DibRows::Detect, rows}) {
      for (const Rect& clip : {Rect{0, 0, 61, 19}, Rect{0, 18, 61, 1}, Rect{7, 18, 50, 19}, Rect{0, 0, 0, 0}}) {
        const Canvas canvas(start, rows);
        IntersectClipRect(canvas.dc, clip.x, clip.y, clip.right(), clip.bottom());
        GdiTarget target(canvas.dc, {GdiMode::Direct, stated});
        REQUIRE(drawing.On(target));
        CHECK(target.active_mode() == GdiMode::Direct);
        CHECK(LargestDifference(canvas.Read(), drawing.Expected(GdiMode::Direct, start, {clip})) == 0);
      }
    }
  }
}

}  // namespace
}  // namespace fontbake::test
