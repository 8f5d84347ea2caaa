/* FONTBAKE_PRINTF makes the compiler check a function's format string against its arguments. */
#ifndef FONTBAKE_PRINTF
#if defined(__MINGW32__) && !defined(__clang__)
#define FONTBAKE_PRINTF(format_index, first_index) __attribute__((format(gnu_printf, format_index, first_index)))
#elif defined(__GNUC__)
#define FONTBAKE_PRINTF(format_index, first_index) __attribute__((format(__printf__, format_index, first_index)))
#else
#define FONTBAKE_PRINTF(format_index, first_index)
#endif
#endif
