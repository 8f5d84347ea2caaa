// This blending in plain C++ is the definition that Highway's kernels must equal. It also draws where the clip
// rectangle is narrower than a span.
#include <cstring>

#include "../../hints.hpp"
#include "painter.hpp"
#include "palette_mixer.hpp"

namespace fontbake::surface {
namespace {

using Word = std::int16_t;

// MultiplyWords and Weigh equal Multiply and ApplyWeight. No step is wider than 16 bits but the high half of a product,
// which every vector unit has.
FONTBAKE_INLINE Word MultiplyWords(Word a, Word b) {
  return static_cast<Word>(static_cast<std::uint16_t>(a * b + 128) * 257U >> 16);
}
FONTBAKE_INLINE Word Weigh(Word value, Weight weight) {
  return static_cast<Word>(static_cast<Word>(static_cast<Word>(static_cast<Word>(value * 4) * weight >> 16) + 1) >> 1);
}

// Returns what to add to one channel. Translucent text has an alpha for `amount`, because a weight would take a
// look-up.
template <bool kTranslucent>
FONTBAKE_INLINE Word Change(Word dest, Word color, Word amount) {
  const auto difference = static_cast<Word>(color - dest);
  if constexpr (!kTranslucent) return Weigh(difference, amount);
  return static_cast<Word>((static_cast<std::uint16_t>(dest * 255 + difference * amount + 128) * 257U >> 16) - dest);
}

template <int kGreenBits, bool kTranslucent>
FONTBAKE_INLINE std::uint16_t MixFields(std::uint16_t dest, Word red, Word green, Word blue, Word amount) {
  const auto change = [&](int shift, int bits, Word channel) {
    const auto old = static_cast<Word>(dest >> shift & ((1 << bits) - 1));
    return static_cast<std::uint16_t>(Change<kTranslucent>(old, static_cast<Word>(channel >> (8 - bits)), amount))
           << shift;
  };
  return static_cast<std::uint16_t>(dest + change(0, 5, blue) + change(5, kGreenBits, green) +
                                    change(5 + kGreenBits, 5, red));
}

template <PixelFormat kFormat>
struct DirectPixel {
  static constexpr int kBytes = BytesPerPixel(kFormat);
  static constexpr int kGreenBits = kFormat == PixelFormat::Rgb565 ? 6 : 5;
  static constexpr bool kRedFirst = kFormat == PixelFormat::Abgr8888;
  static constexpr bool kHasAlpha = kBytes == 4 && kFormat != PixelFormat::Xrgb8888;

  static void Blend(std::uint8_t* pixel, Color color, std::uint8_t coverage, IndexedMode /*mode*/) {
    const Weight weight = kWeights[Multiply(coverage, color.a)];
    if constexpr (kBytes == 2) {
      std::uint16_t value;
      std::memcpy(&value, pixel, 2);
      value = MixFields<kGreenBits, false>(value, color.r, color.g, color.b, weight);
      std::memcpy(pixel, &value, 2);
    } else {
      const auto mix = [&](int i, int channel) {
        pixel[i] = static_cast<std::uint8_t>(pixel[i] + ApplyWeight(channel - pixel[i], weight));
      };
      mix(0, kRedFirst ? color.r : color.b);
      mix(1, color.g);
      mix(2, kRedFirst ? color.b : color.r);
      if constexpr (kHasAlpha) mix(3, 255);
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

// A pixel of four bytes is two words. The words' low bytes are blended in one step, and their high bytes in another.
template <bool kHasAlpha, bool kTranslucent>
FONTBAKE_INLINE void MixFourPixels(std::uint8_t* pixels, const Word* lows, const Word* highs, const Word* amounts) {
  constexpr std::uint16_t kLast = kHasAlpha ? 0xFF00 : 0;
  static constexpr std::uint16_t kWritten[8] = {0xFF00, kLast, 0xFF00, kLast, 0xFF00, kLast, 0xFF00, kLast};
  std::uint16_t words[8];
  std::memcpy(words, pixels, sizeof words);
  FONTBAKE_VECTOR_LOOP
  for (int i = 0; i < 8; ++i) {
    const Word low = Change<kTranslucent>(static_cast<Word>(words[i] & 255), lows[i], amounts[i]);
    const Word high = Change<kTranslucent>(static_cast<Word>(words[i] >> 8), highs[i], amounts[i]);
    words[i] = static_cast<std::uint16_t>(words[i] + low + (static_cast<std::uint16_t>(high) << 8 & kWritten[i]));
  }
  std::memcpy(pixels, words, sizeof words);
}

FONTBAKE_INLINE void Widen(const std::uint8_t* from, Word (&words)[2 * kSpanPixels]) {
  std::uint8_t bytes[2 * kSpanPixels];
  std::memcpy(bytes, from, sizeof bytes);
  FONTBAKE_VECTOR_LOOP
  for (int i = 0; i < 2 * kSpanPixels; ++i) words[i] = bytes[i];
}

// These turn a span's pixels of three bytes into pixels of four, and back. The fourth byte means nothing.
FONTBAKE_INLINE void PadPixels(const std::uint8_t* packed, std::uint8_t* padded) {
  const Eight pairs[] = {Load(packed), Load(packed + 6), Load(packed + 12), Load(packed + 16) >> 16};
  Eight wide[4];
  FONTBAKE_VECTOR_LOOP
  for (int i = 0; i < 4; ++i) wide[i] = (pairs[i] & 0xFFFFFF) | pairs[i] >> 24 << 32;
  std::memcpy(padded, wide, sizeof wide);
}

FONTBAKE_INLINE void PackPixels(const std::uint8_t* padded, std::uint8_t* packed) {
  Eight pairs[4];
  std::memcpy(pairs, padded, sizeof pairs);
  FONTBAKE_VECTOR_LOOP
  for (Eight& pair : pairs) pair = (pair & 0xFFFFFF) | (pair >> 8 & 0xFFFFFF000000);
  Store(pairs[0] | pairs[1] << 48, packed);
  Store(pairs[1] >> 16 | pairs[2] << 32, packed + 8);
  Store(pairs[2] >> 32 | pairs[3] << 16, packed + 16);
}

// Paints whole spans. Each loop has a fixed length and works on arrays of its own, which is what compilers need to
// vectorize it at -O2.
template <PixelFormat kFormat, InkKind kKind, bool kTranslucent>
void PaintWords(const SpanRun& shared_run) {
  using Pixel = DirectPixel<kFormat>;
  constexpr int kPixelWords = (Pixel::kBytes + 1) / 2, kWords = kSpanPixels * kPixelWords;
  const SpanRun run = shared_run;  // Copies cannot alias the pixels.
  const Color text = Tint({}, run.kind, *run.color);

  Word red[kSpanPixels], green[kSpanPixels], blue[kSpanPixels], lows[kWords], highs[kWords];
  const auto set_color = [&](int i, Word r, Word g, Word b) {
    if constexpr (Pixel::kBytes == 2) {
      red[i] = r, green[i] = g, blue[i] = b;
    } else {
      lows[2 * i] = Pixel::kRedFirst ? r : b, highs[2 * i] = g;
      lows[2 * i + 1] = Pixel::kRedFirst ? b : r, highs[2 * i + 1] = 255;
    }
  };
  FONTBAKE_VECTOR_LOOP
  for (int i = 0; i < kSpanPixels; ++i) set_color(i, text.r, text.g, text.b);

  for (std::size_t s = 0; s < run.count; ++s) {
    const Span& span = run.spans[s];
    if constexpr (kKind != InkKind::White) {
      // Two planes are widened at a time, because compilers use only half of a vector for eight bytes.
      const auto* const planes = reinterpret_cast<const std::uint8_t*>(run.colors + s);
      Word red_green[2 * kSpanPixels], green_blue[2 * kSpanPixels];
      Widen(planes, red_green);
      Widen(planes + kSpanPixels, green_blue);
      FONTBAKE_VECTOR_LOOP
      for (int i = 0; i < kSpanPixels; ++i) {
        const Word r = red_green[i], g = green_blue[i], b = green_blue[kSpanPixels + i];
        if constexpr (kKind == InkKind::Grey) {
          set_color(i, MultiplyWords(r, text.r), MultiplyWords(g, text.g), MultiplyWords(b, text.b));
        } else {
          set_color(i, r, g, b);
        }
      }
    }
    Word amounts[kWords];
    FONTBAKE_VECTOR_LOOP
    for (int i = 0; i < kSpanPixels; ++i) {
      const Word amount = kTranslucent ? MultiplyWords(text.a, span.coverage(i)) : span.weights[i];
      amounts[i * kPixelWords] = amounts[(i + 1) * kPixelWords - 1] = amount;
    }
    std::uint8_t* const pixels = run.origin + span.offset;
    if constexpr (Pixel::kBytes == 2) {
      std::uint16_t words[kWords];
      std::memcpy(words, pixels, sizeof words);
      FONTBAKE_VECTOR_LOOP
      for (int i = 0; i < kWords; ++i) {
        words[i] = MixFields<Pixel::kGreenBits, kTranslucent>(words[i], red[i], green[i], blue[i], amounts[i]);
      }
      std::memcpy(pixels, words, sizeof words);
    } else {
      PrefetchAhead(pixels);
      std::uint8_t padded[4 * kSpanPixels];
      std::uint8_t* const wide = Pixel::kBytes == 3 ? padded : pixels;
      if constexpr (Pixel::kBytes == 3) PadPixels(pixels, padded);
      MixFourPixels<Pixel::kHasAlpha, kTranslucent>(wide, lows, highs, amounts);
      MixFourPixels<Pixel::kHasAlpha, kTranslucent>(wide + 16, lows + 8, highs + 8, amounts + 8);
      if constexpr (Pixel::kBytes == 3) PackPixels(padded, pixels);
    }
  }
}

template <PixelFormat kFormat>
void PaintSpans(DirectPixel<kFormat> /*pixel*/, const SpanRun& run, [[maybe_unused]] IndexedMode mode) {
#ifdef __OPTIMIZE_SIZE__
  PaintPart<DirectPixel<kFormat>>(run, 0, kSpanPixels, mode);
#else
  const bool is_opaque = run.color->a == 255;
  if (run.kind == InkKind::White) {
    return is_opaque ? PaintWords<kFormat, InkKind::White, false>(run) : PaintWords<kFormat, InkKind::White, true>(run);
  }
  if (!is_opaque) return PaintWords<kFormat, InkKind::Grey, true>(run);
  run.is_tinted() ? PaintWords<kFormat, InkKind::Grey, false>(run) : PaintWords<kFormat, InkKind::Colored, false>(run);
#endif
}

void PaintSpans(PalettePixel /*pixel*/, const SpanRun& run, IndexedMode mode) {
  if (run.kind != InkKind::White) return PaintPart<PalettePixel>(run, 0, kSpanPixels, mode);
  const Color color = *run.color;
  std::uint8_t* const origin = run.origin;
  for (const Span *span = run.spans, *end = span + run.count; span != end; ++span) {
    Word alphas[kSpanPixels];
    FONTBAKE_VECTOR_LOOP
    for (int i = 0; i < kSpanPixels; ++i) alphas[i] = MultiplyWords(color.a, span->coverage(i));
    mode.mixer->MixEight(origin + span->offset, color, alphas);
  }
}

// This has no branch, so that compilers vectorize it.
void PaintSpans(OneIndexPixel /*pixel*/, const SpanRun& run, IndexedMode mode) {
  std::uint8_t* const origin = run.origin;
  for (const Span *span = run.spans, *end = span + run.count; span != end; ++span) {
    std::uint8_t mask[kSpanPixels];
    FONTBAKE_VECTOR_LOOP
    for (int i = 0; i < kSpanPixels; ++i) mask[i] = span->weights[i] >= kWeights[kHardEdge] ? 255 : 0;
    const Eight pixels = Load(origin + span->offset);
    Store(pixels ^ ((pixels ^ mode.index * Eight{0x0101010101010101}) & Load(mask)), origin + span->offset);
  }
}

template <class Pixel>
void PaintRun(const SpanRun& run, IndexedMode mode) {
  PaintSpans(Pixel{}, run, mode);
}

template <class Pixel>
Painter PainterOf() {
  return {PaintPart<Pixel>, PaintRun<Pixel>};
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
