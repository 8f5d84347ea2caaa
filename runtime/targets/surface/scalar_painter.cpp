// Blending one pixel at a time: the definition that the vector code must equal, and the way at the clip's edge.
#include <cstring>

#include "painter.hpp"
#include "palette_mixer.hpp"

namespace fontbake::surface {
namespace {

std::uint8_t Mix(unsigned dest, unsigned color, unsigned alpha) {
  return DivideBy255(color * alpha + dest * (255 - alpha));
}

template <PixelFormat kFormat>
struct DirectPixel {
  static constexpr int kBytes = BytesPerPixel(kFormat);

  static void Blend(std::uint8_t* pixel, Color color, std::uint8_t coverage, IndexedMode /*mode*/) {
    const std::uint8_t alpha = Multiply(coverage, color.a);
    if constexpr (kBytes == 2) {
      constexpr int kGreenBits = kFormat == PixelFormat::Rgb565 ? 6 : 5;
      std::uint16_t value;
      std::memcpy(&value, pixel, 2);
      const auto mix_field = [&](int shift, int bits, unsigned channel) {
        const unsigned mask = (1U << bits) - 1;
        value = static_cast<std::uint16_t>((value & ~(mask << shift)) |
                                           Mix(value >> shift & mask, channel >> (8 - bits), alpha) << shift);
      };
      mix_field(0, 5, color.b);
      mix_field(5, kGreenBits, color.g);
      mix_field(5 + kGreenBits, 5, color.r);
      std::memcpy(pixel, &value, 2);
    } else {
      constexpr bool kRedFirst = kFormat == PixelFormat::Abgr8888;
      pixel[0] = Mix(pixel[0], kRedFirst ? color.r : color.b, alpha);
      pixel[1] = Mix(pixel[1], color.g, alpha);
      pixel[2] = Mix(pixel[2], kRedFirst ? color.b : color.r, alpha);
      if constexpr (kBytes == 4 && kFormat != PixelFormat::Xrgb8888) pixel[3] = Mix(pixel[3], 255, alpha);
    }
  }
};

struct OneIndexPixel {
  static constexpr int kBytes = 1;

  static void Blend(std::uint8_t* pixel, Color /*color*/, std::uint8_t coverage, IndexedMode mode) {
    if (coverage >= kHardEdge) *pixel = mode.index;
  }
};

struct PalettePixel {
  static constexpr int kBytes = 1;

  static void Blend(std::uint8_t* pixel, Color color, std::uint8_t coverage, IndexedMode mode) {
    *pixel = mode.mixer->Mix(*pixel, color, Multiply(coverage, color.a));
  }
};

template <class Pixel>
void PaintPart(const SpanRun& shared_run, int first, int last, IndexedMode mode) {
  const SpanRun run = shared_run;  // Copies cannot alias the pixels.
  const Color text = *run.color;
  for (std::size_t s = 0; s < run.count; ++s) {
    const Span span = run.spans[s];
    if (run.kind == InkKind::White) {
      for (int i = first; i < last; ++i) {
        Pixel::Blend(run.origin + (span.offset + i * Pixel::kBytes), text, span.coverage(i), mode);
      }
      continue;
    }
    const auto& planes = run.colors[s].planes;
    for (int i = first; i < last; ++i) {
      const Color color = Tint({planes[0][i], planes[1][i], planes[2][i]}, run.kind, text);
      Pixel::Blend(run.origin + (span.offset + i * Pixel::kBytes), color, span.coverage(i), mode);
    }
  }
}

template <class Pixel>
void PaintRun(const SpanRun& run, IndexedMode mode) {
  PaintPart<Pixel>(run, 0, kSpanPixels, mode);
}

// Without a branch, in a form that compilers vectorize.
template <>
void PaintRun<OneIndexPixel>(const SpanRun& run, IndexedMode mode) {
  std::uint8_t* const origin = run.origin;
  for (const Span *span = run.spans, *end = span + run.count; span != end; ++span) {
    std::uint8_t mask[kSpanPixels];
    for (int i = 0; i < kSpanPixels; ++i) mask[i] = span->weights[i] >= kWeights[kHardEdge] ? 255 : 0;
    const Eight pixels = Load(origin + span->offset);
    Store(pixels ^ ((pixels ^ mode.index * Eight{0x0101010101010101}) & Load(mask)), origin + span->offset);
  }
}

template <class Pixel>
const PlacedGlyph* PaintGlyphs(const SpanCanvas& canvas, const PlacedGlyph* glyph, const PlacedGlyph* end,
                               IndexedMode mode) {
  for (; glyph != end && canvas.Holds(*glyph); ++glyph) PaintRun<Pixel>(canvas.RunOf(*glyph), mode);
  return glyph;
}

template <class Pixel>
Painter PainterOf() {
  return {PaintPart<Pixel>, PaintRun<Pixel>, PaintGlyphs<Pixel>};
}

}  // namespace

Painter ScalarPainter(PixelFormat format) {
  switch (format) {
    case PixelFormat::Xrgb8888: return PainterOf<DirectPixel<PixelFormat::Xrgb8888>>();
    case PixelFormat::Argb8888: return PainterOf<DirectPixel<PixelFormat::Argb8888>>();
    case PixelFormat::Abgr8888: return PainterOf<DirectPixel<PixelFormat::Abgr8888>>();
    case PixelFormat::Rgb888: return PainterOf<DirectPixel<PixelFormat::Rgb888>>();
    case PixelFormat::Rgb565: return PainterOf<DirectPixel<PixelFormat::Rgb565>>();
    case PixelFormat::Rgb555: return PainterOf<DirectPixel<PixelFormat::Rgb555>>();
    default: return {};
  }
}

Painter OneIndexPainter() { return PainterOf<OneIndexPixel>(); }

Painter PalettePainter() { return PainterOf<PalettePixel>(); }

}  // namespace fontbake::surface
