// Windows' objects for the benchmark, all of 32 bits a pixel. They last until the process ends.
#pragma once

#include <windows.h>

#include <ddraw.h>

#include <fontbake/geometry.hpp>

#include "bench/comparison.hpp"

namespace fontbake::bench {

// Top-down, and selected into a DC of its own.
struct Dib {
  explicit Dib(Size size) {
    const BITMAPINFO info{{sizeof(BITMAPINFOHEADER), size.width, -size.height, 1, 32, BI_RGB, 0, 0, 0, 0, 0}, {}};
    Check(SelectObject(dc, CreateDIBSection(dc, &info, DIB_RGB_COLORS, &bits, nullptr, 0)) != nullptr,
          "CreateDIBSection");
  }

  HDC dc = CreateCompatibleDC(nullptr);
  void* bits = nullptr;
};

// An anti-aliased font from a file.
struct SystemFont {
  SystemFont(const char* path, const char* family, int em_size) {
    Check(AddFontResourceExA(path, FR_PRIVATE, nullptr) > 0, path);
    handle = CreateFontA(-em_size, 0, 0, 0, FW_NORMAL, 0, 0, 0, ANSI_CHARSET, 0, 0, ANTIALIASED_QUALITY, 0, family);
  }

  HFONT handle;
};

class MemorySurface {
 public:
  explicit MemorySurface(Size size) {
    DDSURFACEDESC2 wanted{};
    wanted.dwSize = sizeof wanted;
    wanted.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT;
    wanted.dwWidth = size.width;
    wanted.dwHeight = size.height;
    wanted.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
    wanted.ddpfPixelFormat = {sizeof(DDPIXELFORMAT), DDPF_RGB, 0, {32}, {0xFF0000}, {0xFF00}, {0xFF}, {0}};
    Check(SUCCEEDED(Device()->CreateSurface(&wanted, &surface_, nullptr)), "CreateSurface");
  }

  IDirectDrawSurface7* get() const { return surface_; }

  template <class Use>
  void WithPixels(Use use) const {
    DDSURFACEDESC2 locked{};
    locked.dwSize = sizeof locked;
    Check(SUCCEEDED(surface_->Lock(nullptr, &locked, DDLOCK_WAIT, nullptr)), "Lock");
    use(locked.lpSurface, locked.lPitch);
    surface_->Unlock(nullptr);
  }

 private:
  static IDirectDraw7* Device() {
    static IDirectDraw7* device = nullptr;
    if (device != nullptr) return device;
    Check(SUCCEEDED(DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&device), IID_IDirectDraw7, nullptr)) &&
              SUCCEEDED(device->SetCooperativeLevel(nullptr, DDSCL_NORMAL)),
          "DirectDrawCreateEx");
    return device;
  }

  IDirectDrawSurface7* surface_ = nullptr;
};

}  // namespace fontbake::bench
