#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <climits>

#include <fontbake/layout.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/ps2.hpp>
#include <fontbake/quads.hpp>
#include <fontbake/shaper.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>
#include <fontbake/utf8.hpp>

#include "fuzz.hpp"

namespace fontbake::fuzz {
namespace {

class Maker {
 public:
  explicit Maker(std::string_view input) : data_(reinterpret_cast<const std::uint8_t*>(input.data()), input.size()) {}

  int Between(int least, int most) { return data_.ConsumeIntegralInRange(least, most); }
  // Most numbers are small, so that text is visible. The others may be anything from -`most` to `most`.
  int Number(int most = INT_MAX) { return Between(0, 7) < 7 ? Between(0, 40) : Between(-most, most); }
  Rect MakeRect() { return {Number(), Number(), Number(), Number()}; }
  Color MakeColor() { return {Between(0, 255), 90, 200, 255 - Between(0, 255)}; }
  std::string Rest() { return data_.ConsumeRemainingBytesAsString(); }

  Result<Font> MakeFont() {
    FontParts parts;
    parts.line_height = 1 + Number(kMaxMetric);
    parts.baseline = Number(kMaxMetric);
    for (const PixelKind kind : {PixelKind::Coverage, PixelKind::Rgba}) {
      Image page = Image::Blank(48, 24, kind);
      for (std::size_t i = 0, step = Between(1, 255); i < page.pixels.size(); ++i)
        page.pixels[i] = i % 11 < 4 ? 0 : i * step;
      parts.pages.emplace_back(std::move(page));
    }
    const auto ink = [&] {
      const Rect rect{Between(0, 7), Between(0, 7), Between(0, 40), Between(0, 16)};
      return Ink{rect,
                 {Number(kMaxMetric), Number(kMaxMetric)},
                 static_cast<std::uint16_t>(Between(0, 1)),
                 static_cast<InkKind>(Between(0, 2))};
    };
    const std::u32string_view characters = U"a -?.\u00AD語。…";
    const bool outlined = Between(0, 1) == 1;
    for (const char32_t c : characters.substr(0, Between(1, 9))) {
      const GlyphId id = parts.Add(c, {Number(kMaxMetric), ink(), outlined ? ink() : Ink{}});
      parts.kerning.push_back({id, static_cast<GlyphId>(Between(0, static_cast<int>(id))), -Number(kMaxMetric)});
    }
    return Font::Make(std::move(parts));
  }

  Style MakeStyle() {
    Style style{MakeColor(), MakeColor(), MakeColor(), {Number(), Number()}, Between(0, 1) == 1};
    for (WholeScale* scale : {&style.scale_x, &style.scale_y}) *scale = Between(0, 3) < 3 ? Between(1, 3) : Number();
    for (int* length : {&style.letter_spacing, &style.line_spacing, &style.tab_width}) *length = Number(2 * kMaxMetric);
    style.direction = static_cast<Direction>(Between(0, 2));
    style.encoding = static_cast<Encoding>(Between(0, 1));
    return style;
  }

  BoxOptions MakeOptions(ColorSpan& span) {
    span = {Count(), Count(), MakeColor()};
    return {static_cast<Align>(Between(0, 4)),
            static_cast<VerticalAlign>(Between(0, 2)),
            static_cast<Overflow>(Between(0, 3)),
            Between(0, 1) == 0,
            Count(),
            ~Count(),
            &span,
            1};
  }

  std::size_t Count() { return Number(); }

  // Each byte stands for a character that shaping treats in some special way, or else for itself.
  std::string RestInManyScripts() {
    constexpr std::u32string_view kCharacters =
        U"سلامعبِْ١ـשלוםकिताब्षरที่นำ()<1a \t\n\r-\u00AD\u00A0\u0301\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u202E"
        U"\u2066\u2067\u2068\u2069\u2029\u0600\uFE0F\u20E3\u3164語👍🏽";
    std::string text;
    for (const char byte : Rest()) {
      const auto index = static_cast<unsigned char>(byte);
      index < 3 * kCharacters.size() ? AppendUtf8(text, kCharacters[index % kCharacters.size()]) : text.push_back(byte);
    }
    return text;
  }

 private:
  FuzzedDataProvider data_;
};

template <class Draw>
void OnTarget(int way, Size size, PixelFormat format, Draw draw) {
  // The buffer has no spare bytes, so that the sanitizer sees any write outside the surface.
  std::vector<std::uint8_t> pixels(std::size_t{1} * size.width * size.height * BytesPerPixel(format));
  SurfaceTarget surface({pixels.data(), size.width, size.height, size.width * BytesPerPixel(format), format});
  const Color palette[] = {{0, 0, 0}, {}, {200, 0, 0}};
  surface.SetPalette(palette, 3);
  QuadStorage<8> storage;
  QuadTarget quads(storage.buffer(), {[](void*, QuadList) { return true; }});
  alignas(16) std::uint8_t packet[1024];
  Ps2Options to_nowhere;
  to_nowhere.flush = [](void*, Ps2Packet) { return true; };
  Ps2Target ps2(packet, sizeof packet, 0, to_nowhere);

  draw(*std::array<Target*, 3>{&surface, &quads, &ps2}[way]);
}

void DrawInEveryWay(Maker& make, const Font& font, const Font& span_font, Shaper* shaper) {
  Style style = make.MakeStyle();
  style.shaper = shaper;
  ColorSpan span;
  BoxOptions options = make.MakeOptions(span);
  const FontSpan font_span{make.Count(), make.Count(), &span_font};
  options.font_spans = &font_span;
  options.font_span_count = make.Between(0, 1);
  const Rect box = make.MakeRect(), clip = make.Between(0, 1) == 0 ? kEverywhere : make.MakeRect();
  const auto format = static_cast<PixelFormat>(make.Between(0, 6));
  const Size size{make.Between(1, 70), make.Between(1, 50)};
  const int way = make.Between(0, 2);
  const std::string string = shaper != nullptr ? make.RestInManyScripts() : make.Rest();

  OnTarget(way, size, format, [&](Target& target) {
    target.SetClip(clip);
    Text text(font, target, style);
    text.Measure(string);
    text.Render(box.x, box.y, string);
    text.RenderCenter(box.x, box.y, string);
    const BoxResult drawn = text.RenderBox(box, string, options);
    const BoxFit measured = text.MeasureBox(box, string, options);
    Expect(!drawn || (drawn.rest == measured.rest && drawn.lines == measured.lines && drawn.rest <= string.size()));
    const Layout layout(font, box, string, options, style);
    const Point shift{clip.width, clip.height};
    layout.Draw(target, shift, options.reveal);
    layout.CaretAt(span.begin, shift);
    Expect(layout.OffsetAt({clip.x, clip.y}, shift) <= string.size());
    layout.SelectionRects(span.begin, span.end, shift);
    layout.ScrollTo(layout.PreviousCaret(layout.NextCaret(span.end)));
  });
}

}  // namespace

void Drawing(std::string_view input) {
  Maker make(input);
  if (const Result<Font> font = make.MakeFont()) DrawInEveryWay(make, *font, *font, nullptr);
}

void Shaping(std::string_view input) {
  static const Result<Font> shaped = LoadFont(FONTBAKE_SOURCE_DIR "/tests/saved/fbf-1/shaped.fbf");
  Expect(static_cast<bool>(shaped));
  Maker make(input);
  const Result<Font> other = make.MakeFont();
  Shaper shaper(make.Between(0, 4000));
  DrawInEveryWay(make, *shaped, other ? *other : *shaped, &shaper);
}

void DrawEachCharacter(const Font& font) {
  for (int way = 0; way < 3; ++way) {
    OnTarget(way, {40, 30}, PixelFormat::Xrgb8888, [&font](Target& target) {
      Shaper shaper;
      Text text(font, target);
      text.style().shaper = &shaper;
      std::string all;
      for (const auto& [code_point, glyph] : font.characters()) {
        std::string one;
        AppendUtf8(one, code_point);
        for (const Ink& ink : {font.glyphs()[glyph].fill, font.glyphs()[glyph].outline}) {
          text.Render(-ink.offset.x, -ink.offset.y, one);
        }
        all += one;
      }
      text.RenderBox({-3, -3, 60, 60}, all + "\uFFFD");
    });
  }
}

}  // namespace fontbake::fuzz
