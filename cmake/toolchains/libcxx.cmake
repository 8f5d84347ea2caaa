# Debian's Clang 16 and libc++, which are a little older than Xcode 16's.
set(CMAKE_C_COMPILER clang-16)
set(CMAKE_CXX_COMPILER clang++-16)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)

# On macOS uint64_t is not the type that size_t is, so std::min refuses one of each. These headers make that so here.
set(stand_ins ${CMAKE_BINARY_DIR}/stand-ins)
foreach(type int uint)
  file(CONFIGURE OUTPUT ${stand_ins}/bits/stdint-${type}n.h CONTENT "#pragma once
#define @type@64_t glibc_@type@64_t
#include_next <bits/stdint-@type@n.h>
#undef @type@64_t
typedef __typeof__((glibc_@type@64_t)0 + 0LL) @type@64_t;
" @ONLY)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${stand_ins})
