// The blending kernels. Highway compiles this file once for each instruction set, and picks one at run time.
#include <algorithm>
#include <array>
#include <cstring>

#include "painter.hpp"

// These would add code and no speed: the kernels use nothing that they have over AVX2, SSSE3 and NEON.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "../runtime/targets/surface/vector_painter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fontbake::surface::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

void VectorizeForTarget(Painter& /*painter*/, PixelFormat /*format*/) {}

#else

namespace hn = hwy::HWY_NAMESPACE;

// At most one span of 32-bit pixels. Wider vectors gain little, since memory sets the pace.
constexpr int kVectorBytes = HWY_TARGET == HWY_AVX2 ? 32 : 16;
using ByteTag = hn::FixedTag<std::uint8_t, kVectorBytes>;
constexpr ByteTag kBytes;
constexpr hn::Repartition<std::uint16_t, ByteTag> kWords;
constexpr hn::Repartition<std::int16_t, ByteTag> kSigned;
using ByteVector = hn::Vec<ByteTag>;
using WordVector = hn::Vec<decltype(kWords)>;

HWY_INLINE WordVector AsWords(ByteVector bytes) { return hn::BitCast(kWords, bytes); }
HWY_INLINE ByteVector AsBytes(WordVector words) { return hn::BitCast(kBytes, words); }

// Four, eight or sixteen bytes, repeated through a vector.
template <int kCount>
HWY_INLINE ByteVector LoadRepeated(const void* bytes) {
  if constexpr (kCount == 16) {
    return hn::LoadDup128(kBytes, static_cast<const std::uint8_t*>(bytes));
  } else {
    hwy::UnsignedFromSize<kCount> value;
    std::memcpy(&value, bytes, sizeof value);
    return hn::BitCast(kBytes, hn::Set(hn::Repartition<decltype(value), ByteTag>(), value));
  }
}

// ApplyWeight, for each word.
HWY_INLINE WordVector Weigh(WordVector values, WordVector weights) {
  return hn::BitCast(kWords, hn::MulFixedPoint15(hn::BitCast(kSigned, values), hn::BitCast(kSigned, weights)));
}

// round(value / 255).
HWY_INLINE WordVector DivideWords(WordVector values) {
  return hn::MulHigh(hn::Add(values, hn::Set(kWords, 128)), hn::Set(kWords, 257));
}

// The place may be outside the surface, so this is no pointer arithmetic.
HWY_INLINE void Prefetch(const std::uint8_t* pixels, std::intptr_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  hwy::Prefetch(reinterpret_cast<const std::uint8_t*>(reinterpret_cast<std::uintptr_t>(pixels) + offset));
}

// A kernel's Paint blends a run, two spans at a time. With kInFont the run is among a SpanFont's own spans.

// Formats with a byte for each channel. A span is one vector or two. Its even bytes and its odd ones are blended apart,
// each in words, and the tables say which pixel and channel a word is of.
template <PixelFormat kFormat>
class ByteKernel {
 public:
  static constexpr int kPixelBytes = BytesPerPixel(kFormat);

  template <InkKind kKind, bool kTranslucent, bool kInFont = false>
  static HWY_INLINE void Paint(const SpanRun& run) {
    const ByteVector text = LoadRepeated<4>(run.color);
    const WordVector text_alpha = hn::Set(kWords, run.color->a);
    const auto blend = [&](const Span& span, const SpanColors* own, int part) HWY_ATTR {
      WordVector weights = AsWords(LoadRepeated<16>(span.weights));
      if constexpr (kTranslucent) weights = Weigh(text_alpha, weights);
      const ByteVector dest = Load(run.origin + span.offset, part);
      const auto change = [&](int odd) HWY_ATTR {
        const WordVector old = odd == 0 ? hn::And(AsWords(dest), hn::Set(kWords, 255)) : Pick(dest, kDest[1], part);
        const WordVector difference = hn::Sub(ColorOf<kKind>(text, own, odd, part), old);
        const WordVector weight = Pick(AsBytes(weights), kWeight[kPixelBytes == 4 ? 0 : odd], part);
        if constexpr (!kTranslucent) return Weigh(difference, weight);
        // `weight` is now the alpha, and finding the weight of that would take longer than this.
        return hn::Sub(DivideWords(hn::Add(hn::Mul(old, hn::Set(kWords, 255)), hn::Mul(difference, weight))), old);
      };
      return AsBytes(hn::Add(hn::Add(AsWords(dest), change(0)), hn::ShiftLeft<8>(change(1))));
    };
    const Span* span = run.spans;
    const SpanColors* own = run.colors;
    do {
      std::uint8_t* const first = run.origin + span[0].offset;
      std::uint8_t* const second = run.origin + span[1].offset;
      Prefetch(first, kNextGlyph);
      Prefetch(second, kNextGlyph);
      if constexpr (kInFont) {
        // A string's first glyph has had no other to fetch its pixels.
        Prefetch(run.origin, std::intptr_t{span[kSpareSpans - 2].offset} + 16);
        Prefetch(run.origin, std::intptr_t{span[kSpareSpans - 1].offset} + 16);
      }
      ByteVector mixed[2][kParts];
      for (int part = 0; part < kParts; ++part) {
        mixed[0][part] = blend(span[0], own, part);
        mixed[1][part] = blend(span[1], kKind == InkKind::White ? own : own + 1, part);
      }
      for (int part = 0; part < kParts; ++part) Store(mixed[0][part], first, part);
      for (int part = 0; part < kParts; ++part) Store(mixed[1][part], second, part);
      if constexpr (kKind != InkKind::White) own += 2;
    } while ((span += 2) < run.spans + run.count);
  }

 private:
  static constexpr int kParts = 32 / kVectorBytes;
  static constexpr int kNextGlyph = 128;  // About how many bytes on it is.
  static constexpr int kZero = 0x80;      // In a table: no byte.
  static constexpr int kAlpha = 3, kUnused = 4;
  using Table = std::array<std::uint8_t, 32>;
  using Tables = std::array<Table, 2>;  // For the even bytes and the odd.

  // Of a span's byte: 0 red, 1 green, 2 blue, kAlpha or kUnused.
  static constexpr int ChannelOf(int byte) {
    const int place = byte % kPixelBytes;
    if (byte >= kSpanPixels * kPixelBytes || (place == 3 && kFormat == PixelFormat::Xrgb8888)) return kUnused;
    return kFormat == PixelFormat::Abgr8888 || place == 3 ? place : 2 - place;
  }

  // `word` gives the two entries of the word for a span's byte, the low one first.
  template <class Word>
  static constexpr Tables MakeTables(Word word) {
    Tables tables{};
    for (int byte = 0; byte < 32; ++byte) {
      const std::array<int, 2> entries = word(byte, ChannelOf(byte), byte / kPixelBytes % kSpanPixels);
      for (int half = 0; half < 2; ++half)
        tables[byte % 2][byte / 2 * 2 + half] = static_cast<std::uint8_t>(entries[half]);
    }
    return tables;
  }

  static constexpr std::array<int, 2> ByteIf(bool wanted, int index) { return {wanted ? index : kZero, kZero}; }

  // An unused byte is 0 in both the pixels and the colour, and so does not change.
  static constexpr Tables kDest =
      MakeTables([](int byte, int channel, int) { return ByteIf(channel != kUnused, byte % 16); });
  static constexpr Tables kWeight = MakeTables([](int, int, int pixel) {
    return std::array{2 * pixel, 2 * pixel + 1};
  });
  static constexpr Tables kText = MakeTables([](int, int channel, int) { return ByteIf(channel < kAlpha, channel); });
  static constexpr Tables kRedGreen =
      MakeTables([](int, int channel, int pixel) { return ByteIf(channel < 2, 8 * channel + pixel); });
  static constexpr Tables kBlue = MakeTables([](int, int channel, int pixel) { return ByteIf(channel == 2, pixel); });
  static constexpr Tables kOpaque = MakeTables([](int, int channel, int) {
    return std::array{channel == kAlpha ? 255 : 0, 0};
  });

  static HWY_INLINE ByteVector Part(const Table& table, int part) {
    return hn::LoadU(kBytes, table.data() + part * kVectorBytes);
  }

  static HWY_INLINE WordVector Pick(ByteVector bytes, const Table& table, int part) {
    return AsWords(hn::TableLookupBytesOr0(bytes, Part(table, part)));
  }

  template <InkKind kKind>
  static HWY_INLINE WordVector ColorOf(ByteVector text, const SpanColors* own, int odd, int part) {
    WordVector color = Pick(text, kText[odd], part);
    if constexpr (kKind != InkKind::White) {
      const WordVector texel = hn::Or(Pick(LoadRepeated<16>(own->planes), kRedGreen[odd], part),
                                      Pick(LoadRepeated<8>(own->planes[2]), kBlue[odd], part));
      color = kKind == InkKind::Grey ? DivideWords(hn::Mul(texel, color)) : texel;
    }
    return hn::Or(color, AsWords(Part(kOpaque[odd], part)));
  }

  // A span of 24-bit pixels is 16 bytes and 8, and the 8 after them are not ours.
  static HWY_INLINE ByteVector Load(const std::uint8_t* pixels, int part) {
    if constexpr (kPixelBytes == 4) return hn::LoadU(kBytes, pixels + part * kVectorBytes);
    const ByteVector head = LoadRepeated<16>(pixels), tail = LoadRepeated<8>(pixels + 16);
    return kParts == 1 ? hn::ConcatUpperLower(kBytes, tail, head) : part == 0 ? head : tail;
  }

  static HWY_INLINE void Store(ByteVector mixed, std::uint8_t* pixels, int part) {
    const hn::Half<ByteTag> half;
    if constexpr (kPixelBytes == 4) {
      hn::StoreU(mixed, kBytes, pixels + part * kVectorBytes);
    } else if constexpr (kParts == 1) {
      const hn::Half<decltype(half)> quarter;
      hn::StoreU(hn::LowerHalf(half, mixed), half, pixels);
      hn::StoreU(hn::LowerHalf(quarter, hn::UpperHalf(half, mixed)), quarter, pixels + 16);
    } else if (part == 0) {
      hn::StoreU(mixed, kBytes, pixels);
    } else {
      hn::StoreU(hn::LowerHalf(half, mixed), half, pixels + 16);
    }
  }
};

// The 16-bit formats. A span is 16 bytes, so a vector holds one or two.
template <int kGreenBits>
class WordKernel {
 public:
  static constexpr int kPixelBytes = 2;

  template <InkKind kKind, bool kTranslucent, bool kInFont = false>
  static HWY_INLINE void Paint(const SpanRun& run) {
    const ByteVector text = LoadRepeated<4>(run.color);
    const auto text_channel = [text](int c) HWY_ATTR {
      return AsWords(hn::TableLookupBytesOr0(text, AsBytes(hn::Set(kWords, static_cast<std::uint16_t>(0x8000 | c)))));
    };
    const Span* span = run.spans;
    const SpanColors* own = run.colors;
    do {
      const auto channel = [&](int c) HWY_ATTR {
        if constexpr (kKind == InkKind::White) return text_channel(c);
        const WordVector values = AsWords(
            hn::InterleaveLower(kBytes, LoadBoth<8>(own[0].planes[c], own[kSecond].planes[c]), hn::Zero(kBytes)));
        return kKind == InkKind::Grey ? DivideWords(hn::Mul(values, text_channel(c))) : values;
      };
      WordVector weight = AsWords(LoadBoth<16>(span[0].weights, span[kSecond].weights));
      // For channels of up to six bits, alpha * 257 / 2 is always an exact weight.
      if constexpr (kTranslucent)
        weight = hn::ShiftRight<1>(hn::Mul(Weigh(text_channel(3), weight), hn::Set(kWords, 257)));

      std::uint8_t* const first = run.origin + span[0].offset;
      std::uint8_t* const second = run.origin + span[kSecond].offset;
      const WordVector dest = AsWords(LoadBoth<16>(first, second));
      const WordVector red = Change<5 + kGreenBits, 5>(dest, channel(0), weight);
      const WordVector green = Change<5, kGreenBits>(dest, channel(1), weight);
      const WordVector blue = Change<0, 5>(dest, channel(2), weight);
      Store(AsBytes(hn::Add(hn::Add(dest, blue), hn::Add(green, red))), first, second);
      if constexpr (kKind != InkKind::White) own += kSpansAtOnce;
    } while ((span += kSpansAtOnce) < run.spans + run.count);
  }

 private:
  static constexpr std::size_t kSpansAtOnce = kVectorBytes / 16, kSecond = kSpansAtOnce - 1;

  template <int kCount>
  static HWY_INLINE ByteVector LoadBoth(const void* first, const void* second) {
    if constexpr (kSpansAtOnce == 1) return LoadRepeated<kCount>(first);
    return hn::ConcatUpperLower(kBytes, LoadRepeated<kCount>(second), LoadRepeated<kCount>(first));
  }

  // What to add to the pixels to blend one channel.
  template <int kShift, int kBits>
  static HWY_INLINE WordVector Change(WordVector dest, WordVector color, WordVector weight) {
    WordVector old = dest;
    if constexpr (kShift > 0) old = hn::ShiftRight<kShift>(old);
    if constexpr (kShift + kBits < 16) old = hn::And(old, hn::Set(kWords, (1 << kBits) - 1));
    const WordVector change = Weigh(hn::Sub(hn::ShiftRight<8 - kBits>(color), old), weight);
    if constexpr (kShift > 0) return hn::ShiftLeft<kShift>(change);
    return change;
  }

  static HWY_INLINE void Store(ByteVector mixed, std::uint8_t* first, std::uint8_t* second) {
    if constexpr (kSpansAtOnce == 1) {
      hn::StoreU(mixed, kBytes, first);
    } else {
      const hn::Half<ByteTag> half;
      hn::StoreU(hn::LowerHalf(half, mixed), half, first);
      hn::StoreU(hn::UpperHalf(half, mixed), half, second);
    }
  }
};

template <class Kernel, InkKind kKind>
HWY_INLINE void PaintAtAnyAlpha(const SpanRun& run) {
  run.color->a == 255 ? Kernel::template Paint<kKind, false>(run) : Kernel::template Paint<kKind, true>(run);
}

template <class Kernel>
HWY_NOINLINE void PaintRun(const SpanRun& shared_run, IndexedMode /*mode*/) {
  const SpanRun run = shared_run;  // A copy cannot alias the pixels.
  if (run.kind == InkKind::White) return PaintAtAnyAlpha<Kernel, InkKind::White>(run);
  const bool tinted = run.kind == InkKind::Grey && (run.color->r & run.color->g & run.color->b) != 255;
  tinted ? PaintAtAnyAlpha<Kernel, InkKind::Grey>(run) : PaintAtAnyAlpha<Kernel, InkKind::Colored>(run);
}

template <class Kernel>
const PlacedGlyph* PaintGlyphs(const SpanCanvas& canvas, const PlacedGlyph* glyph, const PlacedGlyph* end,
                               IndexedMode mode) {
  // A pen in this rectangle has room for any glyph.
  const Extent any = canvas.font.extent();
  const int safe_x = canvas.clip.x - any.left, safe_y = canvas.clip.y - any.top;
  const unsigned safe_width = std::max(0, canvas.clip.right() - any.right + 1 - safe_x);
  const unsigned safe_height = std::max(0, canvas.clip.bottom() - any.bottom + 1 - safe_y);
  const Stride stride{canvas.font.stride().pitch, Kernel::kPixelBytes};
  std::uint8_t* const pixels = canvas.pixels;
  const SpanInk* const inks = canvas.font.inks();
  const Span* const spans = canvas.font.spans();
  for (;;) {
    // The commonest case has a loop without calls, in which the constants stay in registers.
    for (;;) {
      const SpanInk& ink = inks[glyph->ink];
      if (HWY_UNLIKELY(!ink.is_white || glyph->color.a != 255)) break;
      const bool safe = static_cast<unsigned>(glyph->x - safe_x) < safe_width &&
                        static_cast<unsigned>(glyph->y - safe_y) < safe_height;
      if (HWY_UNLIKELY(!safe) && !canvas.Holds(*glyph, ink.extent)) return glyph;
      Kernel::template Paint<InkKind::White, false, true>({pixels + stride.OffsetOf(glyph->x, glyph->y),
                                                           spans + ink.first, nullptr, ink.count, &glyph->color,
                                                           InkKind::White});
      if (++glyph == end) return end;
    }
    if (!canvas.Holds(*glyph)) return glyph;
    PaintRun<Kernel>(canvas.RunOf(*glyph), mode);
    if (++glyph == end) return end;
  }
}

template <class Kernel>
void Use(Painter& painter) {
  painter.paint_run = PaintRun<Kernel>;
  painter.paint_glyphs = PaintGlyphs<Kernel>;
}

void VectorizeForTarget(Painter& painter, PixelFormat format) {
  switch (format) {
    case PixelFormat::Xrgb8888: return Use<ByteKernel<PixelFormat::Xrgb8888> >(painter);
    case PixelFormat::Argb8888: return Use<ByteKernel<PixelFormat::Argb8888> >(painter);
    case PixelFormat::Abgr8888: return Use<ByteKernel<PixelFormat::Abgr8888> >(painter);
    case PixelFormat::Rgb888: return Use<ByteKernel<PixelFormat::Rgb888> >(painter);
    case PixelFormat::Rgb565: return Use<WordKernel<6> >(painter);
    case PixelFormat::Rgb555: return Use<WordKernel<5> >(painter);
    case PixelFormat::Indexed8: return;
  }
}

#endif

}  // namespace fontbake::surface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fontbake::surface {

HWY_EXPORT(VectorizeForTarget);

void Vectorize(Painter& painter, PixelFormat format) { HWY_DYNAMIC_DISPATCH(VectorizeForTarget)(painter, format); }

}  // namespace fontbake::surface
#endif
