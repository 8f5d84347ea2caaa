// These helpers read the state of a device context, and wrap GDI's objects and errors as values.
#pragma once

#include <windows.h>

#include <array>
#include <memory>
#include <optional>
#include <type_traits>

#include <fontbake/target.hpp>

namespace fontbake::gdi {

// Returns the error of the GDI call that has just failed.
DrawResult LastError();

struct DeleteGdiObject {
  void operator()(HGDIOBJ object) const { DeleteObject(object); }
};
struct DeleteMemoryDc {
  void operator()(HDC dc) const { DeleteDC(dc); }
};
template <class Handle, class Deleter = DeleteGdiObject>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Deleter>;

// Returns a memory DC that outlives the calling thread, or null.
Owned<HDC, DeleteMemoryDc> MakeMemoryDc();

// A Mapping converts logical units to the device's pixels.
struct Mapping {
  enum class Kind : std::uint8_t { Moved, Stretched, MirroredOrTurned };

  Kind kind = Kind::Moved;
  Point origin;
};

// Returns nothing if GDI refuses the DC.
std::optional<Mapping> MappingOf(HDC dc);

// A DibFormat says what a DIB's pixel values mean. The default is the format that AlphaBlend takes.
struct DibFormat {
  using Masks = std::array<DWORD, 3>;  // The masks are for red, green and blue.
  static constexpr Masks k888{0xFF0000, 0xFF00, 0xFF}, k565{0xF800, 0x7E0, 0x1F}, k555{0x7C00, 0x3E0, 0x1F};

  // Returns the pixel value of the nearest colour.
  std::uint32_t Encode(Color color) const;
  bool operator==(const DibFormat& other) const;

  int bits = 32;
  Masks masks = k888;
  int color_count = 0;  // Only a DIB of 8 bits or fewer has a colour table.
  std::array<RGBQUAD, 256> colors{};
};

struct Dib {
  std::uint8_t* memory = nullptr;  // It is null if the DC has no DIB section.
  Size size;
  DibFormat format;
};

// Returns the DIB section that is selected into the DC.
Dib DibOf(HDC dc);

constexpr std::ptrdiff_t DibPitch(int width, int bits) { return (std::ptrdiff_t{width} * bits + 31) / 32 * 4; }

}  // namespace fontbake::gdi
