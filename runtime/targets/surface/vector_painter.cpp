// These are the blending kernels. Highway compiles this file once for each instruction set, and picks one at run time.
#include <algorithm>
#include <array>
#include <cstring>

#include "painter.hpp"

// The disabled targets would add code and no speed: the kernels use nothing that they have over AVX-512, SSSE3 and
// NEON. A later target has a lower bit. The two subtractions give the successors of AVX-512 and of NEON without their
// names, some of which Highway 1.0.3 lacks.
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SSE4 | (HWY_NEON - HWY_SVE2_128))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "../runtime/targets/surface/vector_painter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fontbake::surface::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

void VectorizeForTarget(Painter& /*painter*/, PixelFormat /*format*/) {}

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kVectorBytes = HWY_TARGET == HWY_AVX3 ? 64 : HWY_TARGET == HWY_AVX2 ? 32 : 16;
using ByteTag = hn::FixedTag<std::uint8_t, kVectorBytes>;
constexpr ByteTag kBytes;
constexpr hn::Repartition<std::uint16_t, ByteTag> kWords;
using ByteVector = hn::Vec<ByteTag>;
using WordVector = hn::Vec<decltype(kWords)>;

template <class Vector>
HWY_INLINE auto AsWords(Vector bytes) {
  return hn::BitCast(hn::Repartition<std::uint16_t, hn::DFromV<Vector> >(), bytes);
}

template <class Vector>
HWY_INLINE auto AsBytes(Vector words) {
  return hn::BitCast(hn::Repartition<std::uint8_t, hn::DFromV<Vector> >(), words);
}

// Repeats four, eight or sixteen bytes through a vector.
template <int kCount, class Tag>
HWY_INLINE hn::Vec<Tag> LoadRepeated(Tag tag, const void* bytes) {
  if constexpr (kCount == 16) {
    return hn::LoadDup128(tag, static_cast<const std::uint8_t*>(bytes));
  } else {
    hwy::UnsignedFromSize<kCount> value;
    std::memcpy(&value, bytes, sizeof value);
    return hn::BitCast(tag, hn::Set(hn::Repartition<decltype(value), Tag>(), value));
  }
}

// Returns a vector of `kCount` spans side by side, from number `first` on. `load(tag, number)` gives one span's share.
template <int kCount, class Tag, class Load>
HWY_INLINE hn::Vec<Tag> Join(Tag tag, int first, Load load) {
  if constexpr (kCount == 1) {
    return load(tag, first);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, Join<kCount / 2>(half, first + kCount / 2, load), Join<kCount / 2>(half, first, load));
  }
}

// Splits a vector of `kCount` spans, and stores each span's share in the spans' order.
template <int kCount, class Tag, class Store>
HWY_INLINE void Split(Tag tag, hn::Vec<Tag> joined, int first, Store store) {
  if constexpr (kCount == 1) {
    store(tag, joined, first);
  } else {
    const hn::Half<Tag> half;
    Split<kCount / 2>(half, hn::LowerHalf(half, joined), first, store);
    Split<kCount / 2>(half, hn::UpperHalf(half, joined), first + kCount / 2, store);
  }
}

// Does ApplyWeight for each word.
template <class Words>
HWY_INLINE Words Weigh(Words values, Words weights) {
  const hn::RebindToSigned<hn::DFromV<Words> > with_sign;
  return AsWords(hn::MulFixedPoint15(hn::BitCast(with_sign, values), hn::BitCast(with_sign, weights)));
}

// Gives round(value / 255) for each word.
template <class Words>
HWY_INLINE Words DivideWords(Words values) {
  const hn::DFromV<Words> words;
  return hn::MulHigh(hn::Add(values, hn::Set(words, 128)), hn::Set(words, 257));
}

// A group's spans go to these places. They are no array, or GCC would work them out in a vector and take that apart
// again.
struct Places {
  Places(std::uint8_t* pen, const Span* spans)
      : origin(pen), first(spans[0].offset), second(spans[1].offset), third(spans[2].offset), fourth(spans[3].offset) {}
  std::uint8_t* operator[](int s) const {
    return origin + (s == 0 ? first : s == 1 ? second : s == 2 ? third : fourth);
  }

  std::uint8_t* origin;
  std::ptrdiff_t first, second, third, fourth;
};

// A kernel is made for one text colour. Its Paint blends one group of spans.

// This kernel is for formats with a byte for each channel. A span takes 32 bytes of a vector or of two. Its even bytes
// and its odd ones are blended apart, each in words, and the tables say which pixel and channel a word is of.
template <PixelFormat kFormat>
class ByteKernel {
 public:
  explicit ByteKernel(Color color) : text_(LoadRepeated<4>(kBytes, &color)), text_alpha_(hn::Set(kWords, color.a)) {}

  template <InkKind kKind, bool kTranslucent>
  HWY_INLINE void Paint(std::uint8_t* origin, const Span* spans, const SpanColors* own) const {
    const Places places(origin, spans);
    PrefetchAhead(places[1]);
    PrefetchAhead(places[3]);
    ByteVector mixed[kVectors];
    HWY_UNROLL(8)
    for (int v = 0; v < kVectors; ++v) {
      const int first = v / kParts * kSpansAtOnce, part = v % kParts;
      WordVector weights = AsWords(Join<kSpansAtOnce>(
          kBytes, first, [&](auto tag, int s) HWY_ATTR { return LoadRepeated<16>(tag, spans[s].weights); }));
      if constexpr (kTranslucent) weights = Weigh(text_alpha_, weights);
      const ByteVector dest =
          Join<kSpansAtOnce>(kBytes, first, [&](auto tag, int s) HWY_ATTR { return Load(tag, places[s], part); });
      const auto change = [&](int odd) HWY_ATTR {
        const WordVector old = odd == 0 ? hn::And(AsWords(dest), hn::Set(kWords, 255)) : Pick(dest, kDest[1], part);
        const WordVector difference = hn::Sub(ColorOf<kKind>(own, first, odd, part), old);
        const WordVector weight = Pick(AsBytes(weights), kWeight[kPixelBytes == 4 ? 0 : odd], part);
        if constexpr (!kTranslucent) return Weigh(difference, weight);
        // `weight` is now the alpha, and finding the weight of that would take longer than this.
        return hn::Sub(DivideWords(hn::Add(hn::Mul(old, hn::Set(kWords, 255)), hn::Mul(difference, weight))), old);
      };
      mixed[v] = AsBytes(hn::Add(hn::Add(AsWords(dest), change(0)), hn::ShiftLeft<8>(change(1))));
    }
    HWY_UNROLL(8)
    for (int v = 0; v < kVectors; ++v) {
      Split<kSpansAtOnce>(kBytes, mixed[v], v / kParts * kSpansAtOnce,
                          [&](auto tag, auto pixels, int s) HWY_ATTR { Store(tag, pixels, places[s], v % kParts); });
    }
  }

 private:
  static constexpr int kPixelBytes = BytesPerPixel(kFormat);
  static constexpr int kParts = std::max(1, 32 / kVectorBytes), kSpansAtOnce = std::max(1, kVectorBytes / 32);
  static constexpr int kVectors = kGroupSpans * kParts / kSpansAtOnce;
  static constexpr int kZero = 0x80;  // In a table, this picks no byte.
  static constexpr int kAlpha = 3, kUnused = 4;
  using Table = std::array<std::uint8_t, 64>;  // A table covers two spans.
  using Tables = std::array<Table, 2>;         // The even bytes have one table, and the odd bytes another.

  // Returns what a span's byte holds: 0 for red, 1 for green, 2 for blue, kAlpha or kUnused.
  static constexpr int ChannelOf(int byte) {
    const int place = byte % kPixelBytes;
    if (byte >= kSpanPixels * kPixelBytes || (place == 3 && kFormat == PixelFormat::Xrgb8888)) return kUnused;
    return kFormat == PixelFormat::Abgr8888 || place == 3 ? place : 2 - place;
  }

  // `word` gives the two entries of the word for a span's byte, the low one first.
  template <class Word>
  static constexpr Tables MakeTables(Word word) {
    Tables tables{};
    for (int byte = 0; byte < 64; ++byte) {
      const std::array<int, 2> entries = word(byte, ChannelOf(byte % 32), byte % 32 / kPixelBytes % kSpanPixels);
      for (int half = 0; half < 2; ++half)
        tables[byte % 2][byte / 2 * 2 + half] = static_cast<std::uint8_t>(entries[half]);
    }
    return tables;
  }

  static constexpr std::array<int, 2> ByteIf(bool wanted, int index) { return {wanted ? index : kZero, kZero}; }

  // An unused byte is 0 in both the pixels and the colour, and so does not change.
  static constexpr Tables kDest =
      MakeTables([](int byte, int channel, int) { return ByteIf(channel != kUnused, byte % 16); });
  static constexpr Tables kWeight =
      MakeTables([](int, int, int pixel) { return std::array{2 * pixel, 2 * pixel + 1}; });
  static constexpr Tables kText = MakeTables([](int, int channel, int) { return ByteIf(channel < kAlpha, channel); });
  static constexpr Tables kRedGreen =
      MakeTables([](int, int channel, int pixel) { return ByteIf(channel < 2, 8 * channel + pixel); });
  static constexpr Tables kBlue = MakeTables([](int, int channel, int pixel) { return ByteIf(channel == 2, pixel); });
  static constexpr Tables kOpaque =
      MakeTables([](int, int channel, int) { return std::array{channel == kAlpha ? 255 : 0, 0}; });

  static HWY_INLINE ByteVector Part(const Table& table, int part) {
    return hn::LoadU(kBytes, table.data() + part * kVectorBytes);
  }

  static HWY_INLINE WordVector Pick(ByteVector bytes, const Table& table, int part) {
    return AsWords(hn::TableLookupBytesOr0(bytes, Part(table, part)));
  }

  template <InkKind kKind>
  HWY_INLINE WordVector ColorOf(const SpanColors* own, int first, int odd, int part) const {
    WordVector color = Pick(text_, kText[odd], part);
    if constexpr (kKind != InkKind::White) {
      const ByteVector red_green = Join<kSpansAtOnce>(
          kBytes, first, [&](auto tag, int s) HWY_ATTR { return LoadRepeated<16>(tag, own[s].planes); });
      const ByteVector blue = Join<kSpansAtOnce>(
          kBytes, first, [&](auto tag, int s) HWY_ATTR { return LoadRepeated<8>(tag, own[s].planes[2]); });
      const WordVector texel = hn::Or(Pick(red_green, kRedGreen[odd], part), Pick(blue, kBlue[odd], part));
      color = kKind == InkKind::Grey ? DivideWords(hn::Mul(texel, color)) : texel;
    }
    return hn::Or(color, AsWords(Part(kOpaque[odd], part)));
  }

  // A span of 24-bit pixels is 16 bytes and 8, and the 8 after them are not ours.
  template <class Tag>
  static HWY_INLINE hn::Vec<Tag> Load(Tag tag, const std::uint8_t* pixels, int part) {
    if constexpr (kPixelBytes == 4) return hn::LoadU(tag, pixels + part * kVectorBytes);
    const hn::Vec<Tag> head = LoadRepeated<16>(tag, pixels), tail = LoadRepeated<8>(tag, pixels + 16);
    return kParts == 1 ? hn::ConcatUpperLower(tag, tail, head) : part == 0 ? head : tail;
  }

  template <class Tag>
  static HWY_INLINE void Store(Tag tag, hn::Vec<Tag> mixed, std::uint8_t* pixels, int part) {
    const hn::Half<Tag> half;
    if constexpr (kPixelBytes == 4) {
      hn::StoreU(mixed, tag, pixels + part * kVectorBytes);
    } else if constexpr (kParts == 1) {
      const hn::Half<hn::Half<Tag> > quarter;
      hn::StoreU(hn::LowerHalf(half, mixed), half, pixels);
      hn::StoreU(hn::LowerHalf(quarter, hn::UpperHalf(half, mixed)), quarter, pixels + 16);
    } else if (part == 0) {
      hn::StoreU(mixed, tag, pixels);
    } else {
      hn::StoreU(hn::LowerHalf(half, mixed), half, pixels + 16);
    }
  }

  ByteVector text_;
  WordVector text_alpha_;
};

// This kernel is for the 16-bit formats. A span is 16 bytes, so a vector holds one, two or four.
template <int kGreenBits>
class WordKernel {
 public:
  explicit WordKernel(Color color)
      : text_{hn::Set(kWords, color.r), hn::Set(kWords, color.g), hn::Set(kWords, color.b), hn::Set(kWords, color.a)} {}

  template <InkKind kKind, bool kTranslucent>
  HWY_INLINE void Paint(std::uint8_t* origin, const Span* spans, const SpanColors* own) const {
    const Places places(origin, spans);
    WordVector mixed[kVectors];
    HWY_UNROLL(4)
    for (int v = 0; v < kVectors; ++v) {
      const auto join = [v](auto load) HWY_ATTR { return Join<kSpansAtOnce>(kBytes, v * kSpansAtOnce, load); };
      const auto channel = [&](int c) HWY_ATTR {
        if constexpr (kKind == InkKind::White) return text_[c];
        const auto bytes = join([&](auto tag, int s) HWY_ATTR { return LoadRepeated<8>(tag, own[s].planes[c]); });
        const WordVector values = AsWords(hn::InterleaveLower(kBytes, bytes, hn::Zero(kBytes)));
        return kKind == InkKind::Grey ? DivideWords(hn::Mul(values, text_[c])) : values;
      };
      WordVector weight =
          AsWords(join([&](auto tag, int s) HWY_ATTR { return LoadRepeated<16>(tag, spans[s].weights); }));
      // For channels of up to six bits, alpha * 257 / 2 is always an exact weight.
      if constexpr (kTranslucent) weight = hn::ShiftRight<1>(hn::Mul(Weigh(text_[3], weight), hn::Set(kWords, 257)));

      const WordVector dest = AsWords(join([&](auto tag, int s) HWY_ATTR { return hn::LoadU(tag, places[s]); }));
      const WordVector red = Change<5 + kGreenBits, 5>(dest, channel(0), weight);
      const WordVector green = Change<5, kGreenBits>(dest, channel(1), weight);
      const WordVector blue = Change<0, 5>(dest, channel(2), weight);
      mixed[v] = hn::Add(hn::Add(dest, blue), hn::Add(green, red));
    }
    HWY_UNROLL(4)
    for (int v = 0; v < kVectors; ++v) {
      Split<kSpansAtOnce>(kBytes, AsBytes(mixed[v]), v * kSpansAtOnce,
                          [&](auto tag, auto pixels, int s) HWY_ATTR { hn::StoreU(pixels, tag, places[s]); });
    }
  }

 private:
  static constexpr int kSpansAtOnce = kVectorBytes / 16, kVectors = kGroupSpans / kSpansAtOnce;

  // Returns what to add to the pixels to blend one channel.
  template <int kShift, int kBits>
  static HWY_INLINE WordVector Change(WordVector dest, WordVector color, WordVector weight) {
    WordVector old = dest;
    if constexpr (kShift > 0) old = hn::ShiftRight<kShift>(old);
    if constexpr (kShift + kBits < 16) old = hn::And(old, hn::Set(kWords, (1 << kBits) - 1));
    const WordVector change = Weigh(hn::Sub(hn::ShiftRight<8 - kBits>(color), old), weight);
    if constexpr (kShift > 0) return hn::ShiftLeft<kShift>(change);
    return change;
  }

  WordVector text_[4];
};

template <class Kernel, InkKind kKind, bool kTranslucent>
HWY_INLINE void PaintGroups(const SpanRun& run) {
  const Kernel kernel(*run.color);
  const std::size_t padding = PaddingOf(run.count);
  std::uint8_t* const origin = run.origin;
  const SpanColors* own = kKind == InkKind::White ? nullptr : run.colors - padding;
  for (const Span *span = run.spans - padding, *end = run.spans + run.count; span != end; span += kGroupSpans) {
    kernel.template Paint<kKind, kTranslucent>(origin, span, own);
    if constexpr (kKind != InkKind::White) own += kGroupSpans;
  }
}

template <class Kernel, InkKind kKind>
HWY_INLINE void PaintAtAnyAlpha(const SpanRun& run) {
  run.color->a == 255 ? PaintGroups<Kernel, kKind, false>(run) : PaintGroups<Kernel, kKind, true>(run);
}

template <class Kernel>
void PaintRun(const SpanRun& run, IndexedMode /*mode*/) {
  if (run.kind == InkKind::White) return PaintAtAnyAlpha<Kernel, InkKind::White>(run);
  run.is_tinted() ? PaintAtAnyAlpha<Kernel, InkKind::Grey>(run) : PaintAtAnyAlpha<Kernel, InkKind::Colored>(run);
}

template <class Kernel, bool kTranslucent>
HWY_INLINE void PaintListedGroups(const GroupList list) {
  const Kernel kernel(list.color);
  for (const ListedGroup* next = list.first; next != list.end; ++next) {
    const auto* const spans =
        reinterpret_cast<const Span*>(reinterpret_cast<const char*>(list.spans) + static_cast<std::uint32_t>(*next));
    std::uint8_t* const origin = list.origin + static_cast<std::int32_t>(*next >> 32);
    kernel.template Paint<InkKind::White, kTranslucent>(origin, spans, nullptr);
  }
}

template <class Kernel>
void PaintList(const GroupList& list) {
  list.color.a == 255 ? PaintListedGroups<Kernel, false>(list) : PaintListedGroups<Kernel, true>(list);
}

template <class Kernel>
void Use(Painter& painter) {
  painter.paint_run = PaintRun<Kernel>;
  painter.paint_list = PaintList<Kernel>;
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
