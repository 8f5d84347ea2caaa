// This program opens a window with text in each of the three modes. Usage: gdi_example FONT [SECONDS]
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fontbake/gdi.hpp>
#include <fontbake/text.hpp>

namespace {

using fontbake::GdiMode;

constexpr int kWidth = 480, kBand = 110;

// The targets outlive each paint, so that they prepare the font once.
struct App {
  fontbake::Font font;
  fontbake::GdiTarget blend{nullptr};
  fontbake::GdiTarget hard{nullptr, {GdiMode::MaskAndSprite}};
  fontbake::GdiTarget direct{nullptr, {GdiMode::Direct}};
  fontbake::DrawResult result{};
};

void DrawBand(App& app, fontbake::GdiTarget& target, HDC dc, int top, const char* title) {
  TRIVERTEX corners[] = {{0, top, 0x1000, 0x1800, 0x4000, 0}, {kWidth, top + kBand, 0x2000, 0x7000, 0x7000, 0}};
  GRADIENT_RECT band{0, 1};
  GradientFill(dc, corners, 2, &band, 1, GRADIENT_FILL_RECT_H);

  target.SetDc(dc);
  fontbake::Text text(app.font, target);
  target.Begin();
  text.Render(8, top + 8, "The quick brown fox jumps over the lazy dog.");
  text.printf(8, top + 84, {255, 255, 255, 140}, "Score %d", 1250);
  text.style().scale_x = text.style().scale_y = 2;
  text.RenderCenter(kWidth / 2, top + kBand / 2, title, {255, 220, 90});
  if (const auto result = target.End(); !result) app.result = result;
}

void Paint(App& app, HDC dc) {
  DrawBand(app, app.blend, dc, 0, "Blend");
  DrawBand(app, app.hard, dc, kBand, "Mask and sprite");

  // Direct needs a DIB section. A game keeps one as its back buffer.
  const BITMAPINFO info{{sizeof(BITMAPINFOHEADER), kWidth, kBand, 1, 32, BI_RGB, 0, 0, 0, 0, 0}, {}};
  void* bits = nullptr;
  HBITMAP bitmap = CreateDIBSection(dc, &info, DIB_RGB_COLORS, &bits, nullptr, 0);
  HDC back = CreateCompatibleDC(dc);
  SelectObject(back, bitmap);
  DrawBand(app, app.direct, back, 0, "Direct");
  BitBlt(dc, 0, 2 * kBand, kWidth, kBand, back, 0, 0, SRCCOPY);
  DeleteDC(back);
  DeleteObject(bitmap);
}

LRESULT CALLBACK OnMessage(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
  auto* app = reinterpret_cast<App*>(GetWindowLongPtrW(window, GWLP_USERDATA));  // NOLINT(performance-no-int-to-ptr)
  if (message == WM_PAINT && app != nullptr) {
    PAINTSTRUCT paint;
    Paint(*app, BeginPaint(window, &paint));
    EndPaint(window, &paint);
    return 0;
  }
  if (message == WM_TIMER) DestroyWindow(window);
  if (message == WM_DESTROY) PostQuitMessage(0);
  return DefWindowProcW(window, message, wparam, lparam);
}

}  // namespace

int wmain(int argc, wchar_t** argv) {
  const int seconds = argc == 3 ? _wtoi(argv[2]) : 0;
  if (argc != 2 && seconds <= 0) return std::puts("usage: gdi_example FONT [SECONDS]"), 2;
  const auto path = std::filesystem::path(argv[1]).u8string();  // LoadFont takes a UTF-8 path.
  const auto font = fontbake::LoadFont({path.begin(), path.end()});
  if (!font) return std::puts(font.error().message.c_str()), 1;
  App app{*font};

  WNDCLASSW window_class{};
  window_class.lpfnWndProc = OnMessage;
  window_class.hCursor = LoadCursor(nullptr, IDC_ARROW);
  window_class.lpszClassName = L"fontbake";
  RegisterClassW(&window_class);
  constexpr DWORD kStyle = WS_CAPTION | WS_SYSMENU;
  RECT frame{0, 0, kWidth, 3 * kBand};
  AdjustWindowRect(&frame, kStyle, FALSE);
  HWND window = CreateWindowW(L"fontbake", L"fontbake on GDI", kStyle, 40, 40, frame.right - frame.left,
                              frame.bottom - frame.top, nullptr, nullptr, nullptr, nullptr);
  if (window == nullptr) return std::puts("cannot open a window"), 1;
  SetWindowLongPtrW(window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(&app));
  ShowWindow(window, SW_SHOW);
  if (seconds > 0) SetTimer(window, 1, seconds * 1000U, nullptr);

  for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
  return app.result ? 0 : (std::puts(app.result.message()), 1);
}
