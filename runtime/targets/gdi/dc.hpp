// What there is to know about a device context, and GDI's objects and errors as values.
#pragma once

#include <windows.h>

#include <array>
#include <memory>
#include <optional>
#include <type_traits>

#include <fontbake/target.hpp>

namespace fontbake::gdi {

// For a call that has just failed.
DrawResult LastError();

struct DeleteGdiObject {
  void operator()(HGDIOBJ object) const { DeleteObject(object); }
};
struct DeleteMemoryDc {
  void operator()(HDC dc) const { DeleteDC(dc); }
};
template <class Handle, class Deleter = DeleteGdiObject>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Deleter>;

// A memory DC that outlives the calling thread, or null.
Owned<HDC, DeleteMemoryDc> MakeMemoryDc();

// From logical units to the device's pixels.
struct Mapping {
  enum class Kind : std::uint8_t { Moved, Stretched, MirroredOrTurned };

  Kind kind = Kind::Moved;
  Point origin;
};

// Empty if GDI refuses the DC.
std::optional<Mapping> MappingOf(HDC dc);

// What a DIB's pixel values mean. By default, what AlphaBlend takes.
struct DibFormat {
  using Masks = std::array<DWORD, 3>;  // Red, green, blue.
  static constexpr Masks k888{0xFF0000, 0xFF00, 0xFF}, k565{0xF800, 0x7E0, 0x1F}, k555{0x7C00, 0x3E0, 0x1F};

  // The value of the nearest colour.
  std::uint32_t Encode(Color color) const;
  bool operator==(const DibFormat& other) const;

  int bits = 32;
  Masks masks = k888;
  int color_count = 0;  // With 8 bits or fewer.
  std::array<RGBQUAD, 256> colors{};
};

struct Dib {
  std::uint8_t* memory = nullptr;  // Null if there is no DIB section.
  Size size;
  DibFormat format;
};

// The DIB section that is selected into the DC.
Dib DibOf(HDC dc);

constexpr std::ptrdiff_t DibPitch(int width, int bits) { return (std::ptrdiff_t{width} * bits + 31) / 32 * 4; }

}  // namespace fontbake::gdi
