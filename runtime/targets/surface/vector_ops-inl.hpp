// Two operations that Highway 1.0 lacks, and that x86 has an instruction for. Included once for each instruction set.
#if defined(FONTBAKE_VECTOR_OPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FONTBAKE_VECTOR_OPS_INL
#undef FONTBAKE_VECTOR_OPS_INL
#else
#define FONTBAKE_VECTOR_OPS_INL
#endif

#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace fontbake::surface::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// At most one span of 32-bit pixels. Wider vectors gain little, since memory sets the pace.
using ByteTag = hn::CappedTag<std::uint8_t, HWY_TARGET == HWY_AVX2 ? 32 : 16>;
using WordTag = hn::Repartition<std::uint16_t, ByteTag>;
using SignedTag = hn::RebindToSigned<WordTag>;
using ByteVector = hn::Vec<ByteTag>;
using WordVector = hn::Vec<WordTag>;

// For each pair of bytes, the sum of the unsigned `weights` times the signed `values`. It must fit 16 signed bits.
HWY_INLINE WordVector SumPairProducts(ByteVector weights, ByteVector values) {
#if HWY_TARGET == HWY_AVX2
  return WordVector{_mm256_maddubs_epi16(weights.raw, values.raw)};
#elif HWY_TARGET == HWY_SSSE3
  return WordVector{_mm_maddubs_epi16(weights.raw, values.raw)};
#else
  const WordVector w = hn::BitCast(WordTag(), weights);
  const auto v = hn::BitCast(SignedTag(), values);
  const WordVector low = hn::BitCast(WordTag(), hn::ShiftRight<8>(hn::ShiftLeft<8>(v)));
  const WordVector high = hn::BitCast(WordTag(), hn::ShiftRight<8>(v));
  return hn::Add(hn::Mul(hn::And(w, hn::Set(WordTag(), 255)), low), hn::Mul(hn::ShiftRight<8>(w), high));
#endif
}

// Undoes InterleaveLower and InterleaveUpper, for words of at most 255.
HWY_INLINE ByteVector PackWords(WordVector lower, WordVector upper) {
#if HWY_TARGET == HWY_AVX2
  return ByteVector{_mm256_packus_epi16(lower.raw, upper.raw)};
#elif HWY_TARGET == HWY_SSSE3
  return ByteVector{_mm_packus_epi16(lower.raw, upper.raw)};
#else
  return hn::ConcatEven(ByteTag(), hn::BitCast(ByteTag(), upper), hn::BitCast(ByteTag(), lower));
#endif
}

}  // namespace fontbake::surface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
