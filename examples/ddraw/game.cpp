// This game loop draws on a full-screen flip chain until you press Escape. Usage: ddraw_example FONT.bmp [FRAMES]
#include <ddraw.h>
#include <wrl/client.h>

#include <climits>
#include <cstdio>
#include <cstdlib>

#include <fontbake/ddraw.hpp>
#include <fontbake/text.hpp>

namespace {

using Microsoft::WRL::ComPtr;

constexpr int kWidth = 640, kHeight = 480;

struct Screen {
  HRESULT Open(HWND window) {
    HRESULT code =
        DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(draw.GetAddressOf()), IID_IDirectDraw7, nullptr);
    if (SUCCEEDED(code)) code = draw->SetCooperativeLevel(window, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN);
    if (SUCCEEDED(code)) code = draw->SetDisplayMode(kWidth, kHeight, 32, 0, 0);
    DDSURFACEDESC2 chain{};
    chain.dwSize = sizeof chain;
    chain.dwFlags = DDSD_CAPS | DDSD_BACKBUFFERCOUNT;
    chain.ddsCaps.dwCaps = DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX;
    chain.dwBackBufferCount = 1;
    if (SUCCEEDED(code)) code = draw->CreateSurface(&chain, front.GetAddressOf(), nullptr);
    DDSCAPS2 caps{};
    caps.dwCaps = DDSCAPS_BACKBUFFER;
    return SUCCEEDED(code) ? front->GetAttachedSurface(&caps, back.GetAddressOf()) : code;
  }

  void Fill(RECT rect, DWORD color) const {
    DDBLTFX effects{};
    effects.dwSize = sizeof effects;
    effects.dwFillColor = color;
    back->Blt(&rect, nullptr, nullptr, DDBLT_COLORFILL | DDBLT_WAIT, &effects);
  }

  ComPtr<IDirectDraw7> draw;
  ComPtr<IDirectDrawSurface7> front, back;
};

bool KeepPlaying(HWND window) {
  for (MSG message; PeekMessage(&message, nullptr, 0, 0, PM_REMOVE) != 0; DispatchMessage(&message)) {
    if (message.message == WM_KEYDOWN && message.wParam == VK_ESCAPE) return false;
  }
  return IsWindow(window) != 0;
}

fontbake::DrawResult DrawHud(const fontbake::Font& font, fontbake::Target& target, int frame) {
  fontbake::Text text(font, target), title(font, target);
  title.style().scale_x = title.style().scale_y = 3;
  target.Begin();
  text.printf(8, 8, "Score %06d", frame % 100'000 * 10);
  title.RenderCenter(kWidth / 2, kHeight / 2, "BLOCK RUNNER", {255, 220, 90});
  text.RenderCenter(kWidth / 2, 300, "Press Escape to quit", {255, 255, 255, 160});
  return target.End();
}

}  // namespace

int main(int argc, char** argv) {
  const long frames = argc == 3 ? std::strtol(argv[2], nullptr, 10) : INT_MAX;
  if (argc < 2 || argc > 3 || frames < 1) return std::puts("usage: ddraw_example FONT.bmp [FRAMES]"), 2;
  const auto font = fontbake::LoadFont(argv[1]);
  if (!font) return std::puts(font.error().message.c_str()), 1;

  HWND window =
      CreateWindowA("static", "", WS_POPUP | WS_VISIBLE, 0, 0, kWidth, kHeight, nullptr, nullptr, nullptr, nullptr);
  Screen screen;
  if (const HRESULT code = screen.Open(window); FAILED(code)) return std::printf("DirectDraw: 0x%08lX\n", code), 1;
  fontbake::DirectDrawTarget target(screen.back.Get());

  for (int frame = 0; frame < frames && KeepPlaying(window); ++frame) {
    Sleep(10);
    if (screen.draw->TestCooperativeLevel() == DDERR_NOEXCLUSIVEMODE) continue;  // Another program has the screen.
    const int x = frame % 150 * 4;
    screen.Fill({0, 0, kWidth, kHeight}, 0x182030);
    screen.Fill({x, 230, x + 40, 310}, 0xB03040);
    if (const auto result = DrawHud(*font, target, frame); !result) return std::puts(result.message()), 1;
    screen.front->Flip(nullptr, DDFLIP_WAIT);
  }
}
