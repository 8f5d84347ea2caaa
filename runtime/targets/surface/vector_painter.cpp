// The blending kernels. Highway compiles this file once for each instruction set, and picks one at run time.
#include <algorithm>
#include <array>
#include <cstring>

#include "runtime/targets/surface/painter.hpp"

// These would add code and no speed: the kernels use nothing that they have over AVX2, SSSE3 and NEON.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/targets/surface/vector_painter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "runtime/targets/surface/vector_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace fontbake::surface::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

void VectorizeForTarget(Painter& /*painter*/, PixelFormat /*format*/) {}

#else

constexpr ByteTag kBytes;
constexpr WordTag kWords;
constexpr SignedTag kSigned;
constexpr int kVectorBytes = static_cast<int>(hn::MaxLanes(kBytes));

// round(value / 255) of each word that already has 128 added.
HWY_INLINE WordVector DivideBiased(WordVector biased) { return hn::MulHigh(biased, hn::Set(kWords, 257)); }

HWY_INLINE WordVector MultiplyWords(WordVector values, std::uint8_t factor) {
  return DivideBiased(hn::Add(hn::Mul(values, hn::Set(kWords, factor)), hn::Set(kWords, 128)));
}

// Eight bytes, repeated through a vector.
HWY_INLINE ByteVector LoadRepeated(const std::uint8_t* bytes) {
  std::uint64_t value;
  std::memcpy(&value, bytes, sizeof value);
  return hn::BitCast(kBytes, hn::Set(hn::Repartition<std::uint64_t, ByteTag>(), value));
}

HWY_INLINE WordVector Widen(ByteVector bytes) {
  return hn::BitCast(kWords, hn::InterleaveLower(kBytes, bytes, hn::Zero(kBytes)));
}

// The first eight of each 16 bytes, times factor / 255.
HWY_INLINE ByteVector MultiplyBytes(ByteVector bytes, std::uint8_t factor) {
  const WordVector products = MultiplyWords(Widen(bytes), factor);
  return PackWords(products, products);
}

// Asks for the pixels that the next glyphs will need. They may be past the surface, so this is no pointer arithmetic.
HWY_INLINE void PrefetchAhead(const std::uint8_t* pixels) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  hwy::Prefetch(reinterpret_cast<const std::uint8_t*>(reinterpret_cast<std::uintptr_t>(pixels) + 128));
}

// Formats with a byte for each channel. A span is one vector or two; the tables say which pixel each byte is of.
template <PixelFormat kFormat>
class ByteKernel {
 public:
  static constexpr int kPixelBytes = BytesPerPixel(kFormat);

  template <InkKind kKind, bool kTranslucent>
  static HWY_INLINE void Paint(const SpanRun& run) {
    const Color text = *run.color;
    std::uint32_t rgba;
    std::memcpy(&rgba, run.color, sizeof rgba);
    const ByteVector text_bytes = hn::BitCast(kBytes, hn::Set(hn::Repartition<std::uint32_t, ByteTag>(), rgba));
    ByteVector colors[kParts];
    for (int part = 0; part < kParts; ++part) colors[part] = ToSigned(Pick(text_bytes, kTextChannel, part), part);

    const Span* span = run.spans;
    const SpanColors* own = run.colors;
    do {
      std::uint8_t* const pixels = run.origin + span->offset;
      PrefetchAhead(pixels);
      ByteVector alpha = LoadRepeated(span->coverage);
      if constexpr (kTranslucent) alpha = MultiplyBytes(alpha, text.a);
      for (int part = 0; part < kParts; ++part) {
        if constexpr (kKind != InkKind::White) colors[part] = OwnColors<kKind>(*own, text, part);
        Store(Mix(Load(pixels, part), colors[part], alpha, part), pixels, part);
      }
      if constexpr (kKind != InkKind::White) ++own;
    } while (++span != run.spans + run.count);
  }

 private:
  static constexpr int kParts = 32 / kVectorBytes;

  static constexpr std::uint8_t kZero = 0x80;  // In a table: no byte.
  using Table = std::array<std::uint8_t, 32>;

  template <class Entry>
  static constexpr Table MakeTable(Entry entry) {
    Table table{};
    for (int i = 0; i < 32; ++i) table[i] = static_cast<std::uint8_t>(entry(i));
    return table;
  }

  // Of a span's byte: 0 red, 1 green, 2 blue, 3 alpha.
  static constexpr int ChannelOf(int byte) {
    const int place = byte % kPixelBytes;
    return kFormat == PixelFormat::Abgr8888 || place == 3 ? place : 2 - place;
  }

  // Which coverage byte weighs each word, when the lower (0) or upper (8) half of each 16 bytes is widened.
  static constexpr Table WeightTable(int half) {
    return MakeTable([half](int i) {
      const int byte = i / 16 * 16 + half + i % 16 / 2;
      const bool untouched = byte >= kSpanPixels * kPixelBytes || (kFormat == PixelFormat::Xrgb8888 && byte % 4 == 3);
      return untouched ? kZero : byte / kPixelBytes;
    });
  }

  static constexpr Table PlaneTable(int channel) {
    return MakeTable([channel](int i) { return ChannelOf(i) == channel ? i / kPixelBytes : kZero; });
  }

  static constexpr Table kWeights[2] = {WeightTable(0), WeightTable(8)};
  static constexpr Table kPlanes[3] = {PlaneTable(0), PlaneTable(1), PlaneTable(2)};
  static constexpr Table kTextChannel = MakeTable([](int i) { return ChannelOf(i) == 3 ? kZero : ChannelOf(i); });
  static constexpr Table kSignAndAlpha = MakeTable([](int i) { return ChannelOf(i) == 3 ? 0x7F : 0x80; });

  static HWY_INLINE ByteVector Part(const Table& table, int part) {
    return hn::LoadU(kBytes, table.data() + part * kVectorBytes);
  }

  static HWY_INLINE ByteVector Pick(ByteVector bytes, const Table& table, int part) {
    return hn::TableLookupBytesOr0(bytes, Part(table, part));
  }

  // Takes 128 from each channel, and makes alpha, which comes as 0, opaque.
  static HWY_INLINE ByteVector ToSigned(ByteVector colors, int part) {
    return hn::Xor(colors, Part(kSignAndAlpha, part));
  }

  template <InkKind kKind>
  static HWY_INLINE ByteVector OwnColors(const SpanColors& own, Color text, int part) {
    const auto plane = [&](int channel, std::uint8_t tint) HWY_ATTR {
      const ByteVector values = LoadRepeated(own.planes[channel]);
      return Pick(kKind == InkKind::Grey ? MultiplyBytes(values, tint) : values, kPlanes[channel], part);
    };
    return ToSigned(hn::Or3(plane(0, text.r), plane(1, text.g), plane(2, text.b)), part);
  }

  // With both taken as signed, (255 - a) * dest + a * colour is one instruction and comes out 128 * 255 short. Flipping
  // its top bit adds that back, with the 128 that rounds.
  static HWY_INLINE ByteVector Mix(ByteVector dest, ByteVector signed_color, ByteVector alpha, int part) {
    const ByteVector signed_dest = hn::Xor(dest, hn::Set(kBytes, 0x80));
    const auto mix = [&](ByteVector pairs, const Table& table) HWY_ATTR {
      const ByteVector weights = hn::Xor(Pick(alpha, table, part), hn::BitCast(kBytes, hn::Set(kWords, 0x00FF)));
      return DivideBiased(hn::Xor(SumPairProducts(weights, pairs), hn::Set(kWords, 0x8000)));
    };
    return PackWords(mix(hn::InterleaveLower(kBytes, signed_dest, signed_color), kWeights[0]),
                     mix(hn::InterleaveUpper(kBytes, signed_dest, signed_color), kWeights[1]));
  }

  // A span of 24-bit pixels is 16 bytes and 8, and the 8 after them are not ours.
  static HWY_INLINE ByteVector Load(const std::uint8_t* pixels, int part) {
    if constexpr (kPixelBytes == 4) return hn::LoadU(kBytes, pixels + part * kVectorBytes);
    const ByteVector tail = LoadRepeated(pixels + 16);
    const ByteVector head = hn::LoadDup128(kBytes, pixels);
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

  template <InkKind kKind, bool kTranslucent>
  static HWY_INLINE void Paint(const SpanRun& run) {
    const std::uint8_t tint[3] = {run.color->r, run.color->g, run.color->b}, text_alpha = run.color->a;
    constexpr std::size_t kSecond = kSpansAtOnce - 1;
    const Span* span = run.spans;
    const SpanColors* own = run.colors;
    do {
      const auto channel = [&](int c) HWY_ATTR {
        if constexpr (kKind == InkKind::White) return hn::Set(kWords, tint[c]);
        const WordVector values = Widen(Join(LoadRepeated(own[0].planes[c]), LoadRepeated(own[kSecond].planes[c])));
        return kKind == InkKind::Grey ? MultiplyWords(values, tint[c]) : values;
      };
      ByteVector alpha = Join(LoadRepeated(span[0].coverage), LoadRepeated(span[kSecond].coverage));
      if constexpr (kTranslucent) alpha = MultiplyBytes(alpha, text_alpha);
      // alpha * 257 / 2 is a fraction of 32768 that rounds exactly, for channels of up to six bits.
      const WordVector weight = hn::ShiftRight<1>(hn::BitCast(kWords, hn::InterleaveLower(kBytes, alpha, alpha)));

      std::uint8_t* const first = run.origin + span[0].offset;
      std::uint8_t* const second = run.origin + span[kSecond].offset;
      const WordVector dest = hn::BitCast(kWords, Join(hn::LoadDup128(kBytes, first), hn::LoadDup128(kBytes, second)));
      const WordVector red = Change<5 + kGreenBits, 5>(dest, channel(0), weight);
      const WordVector green = Change<5, kGreenBits>(dest, channel(1), weight);
      const WordVector blue = Change<0, 5>(dest, channel(2), weight);
      Store(hn::BitCast(kBytes, hn::Add(hn::Add(dest, blue), hn::Add(green, red))), first, second);
      if constexpr (kKind != InkKind::White) own += kSpansAtOnce;
    } while ((span += kSpansAtOnce) < run.spans + run.count);
  }

 private:
  static constexpr std::size_t kSpansAtOnce = kVectorBytes / 16;

  static HWY_INLINE ByteVector Join(ByteVector first, ByteVector second) {
    return kSpansAtOnce == 1 ? first : hn::ConcatUpperLower(kBytes, second, first);
  }

  // What to add to the pixels to blend one channel.
  template <int kShift, int kBits>
  static HWY_INLINE WordVector Change(WordVector dest, WordVector color, WordVector weight) {
    WordVector old = dest;
    if constexpr (kShift > 0) old = hn::ShiftRight<kShift>(old);
    if constexpr (kShift + kBits < 16) old = hn::And(old, hn::Set(kWords, (1 << kBits) - 1));
    const auto difference = hn::BitCast(kSigned, hn::Sub(hn::ShiftRight<8 - kBits>(color), old));
    const WordVector change = hn::BitCast(kWords, hn::MulFixedPoint15(difference, hn::BitCast(kSigned, weight)));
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
const PlacedGlyph* PaintGlyphs(const Canvas& canvas, const PlacedGlyph* glyph, const PlacedGlyph* end,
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
      Kernel::template Paint<InkKind::White, false>({pixels + stride.OffsetOf(glyph->x, glyph->y), spans + ink.first,
                                                     nullptr, ink.count, &glyph->color, InkKind::White});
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
