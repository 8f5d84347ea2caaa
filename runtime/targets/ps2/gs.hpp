// These are the GS's registers and the GIF's tags, as far as text needs them.
#pragma once

#include <cstdint>

#include <fontbake/geometry.hpp>

namespace fontbake::ps2 {

using Dword = std::uint64_t;

inline constexpr int kMemoryPages = 512, kBlocksInPage = 32, kMaxTextureSide = 1024, kCoordinateRange = 4096;
inline constexpr std::uint32_t kMaxLoops = 32767;  // A GIF tag has at most this many loops.
inline constexpr std::uint32_t kMaxDmaQwords = 65535;

// If each drawing context has its own register, the address here is the first context's. The second context's follows
// it.
enum class Register : std::uint8_t {
  Prim = 0x00,
  Rgbaq = 0x01,
  Tex0 = 0x06,
  Clamp = 0x08,
  Tex1 = 0x14,
  PrModeCont = 0x1A,
  TexFlush = 0x3F,
  Alpha = 0x42,
  Dthe = 0x45,
  ColClamp = 0x46,
  Test = 0x47,
  Pabe = 0x49,
  Fba = 0x4A,
  BitBltBuf = 0x50,
  TrxPos = 0x51,
  TrxReg = 0x52,
  TrxDir = 0x53,
};

// A Write is a register's value and its address. It takes one qword of a packet.
struct Write {
  constexpr Write(Register name, Dword content, int context = 1)
      : value(content), address(static_cast<Dword>(name) + context - 1) {}

  Dword value, address;
};

enum class Psm : std::uint8_t { Ct32 = 0x00, T8 = 0x13, T4 = 0x14 };

struct TextureFormat {
  Psm psm;
  int bits;
  Size page;     // A page of memory holds this many pixels.
  Size palette;  // This is the palette's size as a PSMCT32 picture.
  int palette_blocks;
  Size palette_corner;  // The last `palette_blocks` of a page hold these texels, at the page's bottom right.
};

inline constexpr TextureFormat kCt32{Psm::Ct32, 32, {64, 32}, {}, 0, {}};
inline constexpr TextureFormat kT8{Psm::T8, 8, {128, 64}, {16, 16}, 4, {32, 32}};
inline constexpr TextureFormat kT4{Psm::T4, 4, {128, 128}, {8, 2}, 1, {32, 16}};

// A Tag has both halves of a GIF tag, without the loop count.
struct Tag {
  Dword kind, registers;
};

inline constexpr Dword kEndOfPacket = 1 << 15;
inline constexpr Tag kWritesTag{Dword{1} << 60, 0xE};
// This is a REGLIST of UV, XYZ2, UV and XYZ2.
inline constexpr Tag kSpritesTag{Dword{1} << 58 | Dword{4} << 60, 0x5353};
inline constexpr Tag kImageTag{Dword{2} << 58, 0};

inline constexpr Dword kPrimTexturedBlendedSprite = 0x156, kClampBoth = 0x5, kNearest = 0x1, kSourceOver = 0x44;
inline constexpr Dword kTestNothing = 0x30000;
// Every pixel fails the alpha test, and so writes its RGB but neither alpha nor depth.
inline constexpr Dword kTestColorOnly = kTestNothing | 0x3001;
// Depth is tested, and a texel without ink writes nothing.
inline constexpr Dword kTestDepth = 0x5000F;

constexpr Dword Pair(std::uint32_t low, std::uint32_t high) { return Dword{high} << 32 | low; }

constexpr Dword Log2Up(int value) {
  Dword log = 0;
  while (1 << log < value) ++log;
  return log;
}

// Returns a TEX0 that modulates, and uses the texture's alpha. Writing it loads the palette.
constexpr Dword Tex0(const TextureFormat& format, Size size, int block, int palette_block) {
  const Dword palette = format.palette_blocks > 0 ? static_cast<Dword>(palette_block) << 37 | Dword{1} << 61 : 0;
  return static_cast<Dword>(block | size.width / 64 << 14 | static_cast<int>(format.psm) << 20) |
         Log2Up(size.width) << 26 | Log2Up(size.height) << 30 | Dword{1} << 34 | palette;
}

constexpr Dword BitBltBuf(Psm psm, int block, int width) {
  return Pair(0, static_cast<std::uint32_t>(block | (width + 63) / 64 << 16 | static_cast<int>(psm) << 24));
}

// The GS's 1.0 is 128.
constexpr std::uint8_t ToGsRange(std::uint8_t value) { return Multiply(value, 128); }

}  // namespace fontbake::ps2
