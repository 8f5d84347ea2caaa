#include "dc.hpp"

#include <algorithm>
#include <cstring>

namespace fontbake::gdi {
namespace {

// Returns a channel's top bits, shifted to where the mask has them.
std::uint32_t Place(std::uint8_t channel, std::uint32_t mask) {
  std::uint32_t value = channel * 0x01010101U;
  for (std::uint32_t top = 1U << 31; top > mask; top >>= 1) value >>= 1;
  return value & mask;
}

}  // namespace

DrawResult LastError() {
  const DWORD error = GetLastError();  // Many GDI calls fail without setting an error code.
  return {DrawError::System, static_cast<std::int32_t>(error != 0 ? HRESULT_FROM_WIN32(error) : E_FAIL)};
}

// Windows destroys a DC from CreateCompatibleDC(nullptr) with the thread that made it, so we pass the screen's.
Owned<HDC, DeleteMemoryDc> MakeMemoryDc() {
  HDC screen = GetDC(nullptr);
  Owned<HDC, DeleteMemoryDc> dc(CreateCompatibleDC(screen));
  ReleaseDC(nullptr, screen);
  return dc;
}

// LPtoDP is used because it takes in the mapping mode, both origins, the world transform and a right-to-left layout.
std::optional<Mapping> MappingOf(HDC dc) {
  constexpr LONG kFar = 1 << 14;
  POINT points[] = {{0, 0}, {kFar, 0}, {0, kFar}};
  if (!LPtoDP(dc, points, 3)) return std::nullopt;
  const auto [origin, right, down] = points;
  Mapping mapping{Mapping::Kind::Moved, {origin.x, origin.y}};
  if (right.x <= origin.x || down.y <= origin.y || right.y != origin.y || down.x != origin.x) {
    mapping.kind = Mapping::Kind::MirroredOrTurned;
  } else if (right.x - origin.x != kFar || down.y - origin.y != kFar) {
    mapping.kind = Mapping::Kind::Stretched;
  }
  return mapping;
}

std::uint32_t DibFormat::Encode(Color color) const {
  if (bits > 8) return Place(color.r, masks[0]) | Place(color.g, masks[1]) | Place(color.b, masks[2]);
  const auto distance = [color](const RGBQUAD& entry) {
    const int red = entry.rgbRed - color.r, green = entry.rgbGreen - color.g, blue = entry.rgbBlue - color.b;
    return red * red + green * green + blue * blue;
  };
  const auto is_nearer = [&](const RGBQUAD& a, const RGBQUAD& b) { return distance(a) < distance(b); };
  const RGBQUAD* first = colors.data();
  return static_cast<std::uint32_t>(std::min_element(first, first + color_count, is_nearer) - first);
}

bool DibFormat::operator==(const DibFormat& other) const {
  return bits == other.bits && masks == other.masks && color_count == other.color_count &&
         std::memcmp(colors.data(), other.colors.data(), color_count * sizeof(RGBQUAD)) == 0;
}

Dib DibOf(HDC dc) {
  Dib dib;
  DIBSECTION section;
  if (GetObjectW(GetCurrentObject(dc, OBJ_BITMAP), sizeof section, &section) != sizeof section) return dib;
  dib.memory = static_cast<std::uint8_t*>(section.dsBm.bmBits);
  dib.size = {section.dsBm.bmWidth, section.dsBm.bmHeight};
  DibFormat& format = dib.format;
  format.bits = section.dsBm.bmBitsPixel;
  if (format.bits <= 8) {
    format.color_count = static_cast<int>(GetDIBColorTable(dc, 0, 1U << format.bits, format.colors.data()));
  } else if (section.dsBmih.biCompression == BI_BITFIELDS) {
    std::copy_n(section.dsBitfields, 3, format.masks.begin());
  } else if (format.bits == 16) {
    format.masks = DibFormat::k555;
  }
  return dib;
}

}  // namespace fontbake::gdi
