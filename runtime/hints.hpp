// These hints help a compiler with the hottest loops. They change no result.
#pragma once

#ifdef __GNUC__
#define FONTBAKE_LIKELY(condition) __builtin_expect(condition, 1)
#else
#define FONTBAKE_LIKELY(condition) (condition)
#endif

// A walk that is not inlined keeps its visitor in memory, and reloads it for each glyph.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define FONTBAKE_INLINE __attribute__((always_inline)) inline
#define FONTBAKE_INLINE_LAMBDA __attribute__((always_inline))
#else
#define FONTBAKE_INLINE inline
#define FONTBAKE_INLINE_LAMBDA
#endif

// At -O3, GCC unrolls a short loop first, and then fails to vectorize it.
#if defined(__GNUC__) && !defined(__clang__)
#define FONTBAKE_VECTOR_LOOP _Pragma("GCC unroll 1")
#else
#define FONTBAKE_VECTOR_LOOP
#endif
