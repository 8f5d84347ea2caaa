#include "surfaces.hpp"

namespace fontbake::ddraw {
namespace {

// Calls visit(surface) for each primary or front buffer of the same DirectDraw object. Unlike GetAttachedSurface, this
// works while they are lost. None is remembered, since a reference would keep the game from making a new primary.
template <class Visit>
void ForEachFront(IDirectDrawSurface7& sibling, Visit visit) {
  struct Callback {
    static HRESULT WINAPI Call(IDirectDrawSurface7* surface, DDSURFACEDESC2* description, void* context) {
      if ((description->ddsCaps.dwCaps & (DDSCAPS_PRIMARYSURFACE | DDSCAPS_FRONTBUFFER)) != 0) {
        (*static_cast<Visit*>(context))(*surface, description->ddsCaps.dwCaps);
      }
      surface->Release();
      return DDENUMRET_OK;
    }
  };
  const ComPtr<IDirectDraw7> owner = OwnerOf(sibling);
  if (owner.Get() == nullptr) return;
  owner->EnumSurfaces(DDENUMSURFACES_ALL | DDENUMSURFACES_DOESEXIST, nullptr, &visit, Callback::Call);
}

ComPtr<IDirectDrawPalette> FindPalette(IDirectDrawSurface7& surface) {
  ComPtr<IDirectDrawPalette> palette;
  // The flip chain is searched first, because it is far shorter than the list of all surfaces. It is a ring.
  constexpr int kLongestChain = 8;
  ComPtr<IDirectDrawSurface7> link = &surface;
  for (int step = 0; step < kLongestChain; ++step) {
    if (SUCCEEDED(link->GetPalette(palette.GetAddressOf()))) return palette;
    DDSCAPS2 caps{};
    caps.dwCaps = DDSCAPS_FLIP;
    ComPtr<IDirectDrawSurface7> next;
    if (FAILED(link->GetAttachedSurface(&caps, next.GetAddressOf())) || next.Get() == &surface) break;
    link = next;
  }
  ForEachFront(surface, [&](IDirectDrawSurface7& front, DWORD caps) {
    if ((caps & DDSCAPS_PRIMARYSURFACE) == 0 || palette.Get() != nullptr) return;
    // A lost surface does not tell its palette.
    if (front.IsLost() == DDERR_SURFACELOST) front.Restore();
    front.GetPalette(palette.GetAddressOf());
  });
  return palette;
}

bool ScreenHasPalette(IDirectDrawSurface7& surface) {
  const ComPtr<IDirectDraw7> owner = OwnerOf(surface);
  DDSURFACEDESC2 mode = BlankDescription();
  return owner.Get() != nullptr && SUCCEEDED(owner->GetDisplayMode(&mode)) && mode.ddpfPixelFormat.dwRGBBitCount == 8;
}

// cnc-ddraw and DDrawCompat do not list the game's primary, but they put its colours into each DC that they hand out.
// GetGDISurface does not help: cnc-ddraw adds no reference to its result, and DDrawCompat returns another surface.
DrawResult ReadColorTable(IDirectDrawSurface7& surface, Palette& colors) {
  HDC dc = nullptr;
  if (const HRESULT got = surface.GetDC(&dc); FAILED(got)) return ResultOf(got);
  RGBQUAD table[256];
  const UINT count = GetDIBColorTable(dc, 0, 256, table);
  surface.ReleaseDC(dc);
  if (count != 256) return Refusal(DrawCause::NoDirectDrawPalette);
  for (int i = 0; i < 256; ++i) colors[i] = {table[i].rgbRed, table[i].rgbGreen, table[i].rgbBlue};
  return {};
}

}  // namespace

std::optional<PixelFormat> FormatOf(const DDPIXELFORMAT& format) {
  if ((format.dwFlags & DDPF_PALETTEINDEXED8) != 0 && format.dwRGBBitCount == 8) return PixelFormat::Indexed8;
  if ((format.dwFlags & DDPF_RGB) == 0) return std::nullopt;

  struct Layout {
    DWORD bits, red, green, blue, alpha;
    PixelFormat format;
  };
  static constexpr Layout kLayouts[] = {
      {32, 0xFF0000, 0xFF00, 0xFF, 0, PixelFormat::Xrgb8888},
      {32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000, PixelFormat::Argb8888},
      {32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000, PixelFormat::Abgr8888},
      {32, 0xFF, 0xFF00, 0xFF0000, 0, PixelFormat::Abgr8888},  // Alpha goes into the unused byte.
      {24, 0xFF0000, 0xFF00, 0xFF, 0, PixelFormat::Rgb888},
      {16, 0xF800, 0x7E0, 0x1F, 0, PixelFormat::Rgb565},
      {16, 0x7C00, 0x3E0, 0x1F, 0, PixelFormat::Rgb555},
  };
  const DWORD alpha = (format.dwFlags & DDPF_ALPHAPIXELS) != 0 ? format.dwRGBAlphaBitMask : 0;
  for (const Layout& layout : kLayouts) {
    if (layout.bits == format.dwRGBBitCount && layout.red == format.dwRBitMask && layout.green == format.dwGBitMask &&
        layout.blue == format.dwBBitMask && layout.alpha == alpha) {
      return layout.format;
    }
  }
  return std::nullopt;
}

ComPtr<IUnknown> MakerOf(IDirectDrawSurface7& surface) {
  ComPtr<IUnknown> maker;
  surface.GetDDInterface(reinterpret_cast<void**>(maker.GetAddressOf()));
  return maker;
}

ComPtr<IDirectDraw7> OwnerOf(IDirectDrawSurface7& surface) {
  ComPtr<IDirectDraw7> owner;
  if (const ComPtr<IUnknown> maker = MakerOf(surface); maker.Get() != nullptr) {
    maker->QueryInterface(kDirectDraw7, reinterpret_cast<void**>(owner.GetAddressOf()));
  }
  return owner;
}

HRESULT Restore(IDirectDrawSurface7& surface) {
  DDSCAPS2 caps{};
  surface.GetCaps(&caps);
  if ((caps.dwCaps & (DDSCAPS_FLIP | DDSCAPS_FRONTBUFFER)) == DDSCAPS_FLIP) {
    HRESULT restored = DD_OK;
    ForEachFront(surface, [&](IDirectDrawSurface7& front, DWORD /*caps*/) {
      if (SUCCEEDED(restored) && surface.IsLost() == DDERR_SURFACELOST) restored = front.Restore();
    });
    if (surface.IsLost() != DDERR_SURFACELOST) return DD_OK;
    if (FAILED(restored)) return restored;
    // A back buffer that is still lost was attached by hand, and must be restored by itself.
  }
  return surface.Restore();
}

DrawResult ReadPalette(IDirectDrawSurface7& surface, IDirectDrawPalette* chosen, Palette& colors) {
  const ComPtr<IDirectDrawPalette> palette = chosen != nullptr ? chosen : FindPalette(surface);
  if (palette.Get() == nullptr) {
    return ScreenHasPalette(surface) ? ReadColorTable(surface, colors) : Refusal(DrawCause::NoDirectDrawPalette);
  }
  PALETTEENTRY entries[256];
  if (const HRESULT read = palette->GetEntries(0, 0, 256, entries); FAILED(read)) return ResultOf(read);
  for (int i = 0; i < 256; ++i) colors[i] = {entries[i].peRed, entries[i].peGreen, entries[i].peBlue};
  return {};
}

}  // namespace fontbake::ddraw
