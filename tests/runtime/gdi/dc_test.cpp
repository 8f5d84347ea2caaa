#include "canvas.hpp"

#include <ddraw.h>

#include "tests/support/allocations.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

struct Fixture {
  // The DC's pixels may not be in memory, so they are blitted to a DIB section to be compared.
  void CheckOn(HDC dc, GdiMode mode, GdiMode active) {
    const Pixels ground = Pixels::Noise(random, kSize, PixelFormat::Rgb888);
    const Canvas copy(ground);
    REQUIRE(BitBlt(dc, 0, 0, kSize.width, kSize.height, copy.dc, 0, 0, SRCCOPY));
    GdiTarget target(dc, {mode});
    REQUIRE(drawing.On(target));
    CHECK(target.active_mode() == active);
    REQUIRE(BitBlt(copy.dc, 0, 0, kSize.width, kSize.height, dc, 0, 0, SRCCOPY));
    CHECK(LargestDifference(copy.Read(), drawing.Expected(active, ground)) <= Tolerance(active));
  }

  Random random{7};
  Drawing drawing{RandomFont(random)};
  Pixels start = Pixels::Noise(random, kSize, PixelFormat::Xrgb8888);
};

GdiMode WithoutDirect(GdiMode mode) { return mode == GdiMode::Direct ? GdiMode::Blend : mode; }

std::vector<std::intptr_t> StateOf(HDC dc) {
  POINT points[] = {{0, 0}, {100, 100}, {}};
  LPtoDP(dc, points, 2);
  GetCurrentPositionEx(dc, &points[2]);
  RECT box;
  std::vector<std::intptr_t> state{GetClipBox(dc, &box), GetStretchBltMode(dc), GetROP2(dc), GetBkMode(dc), SaveDC(dc)};
  RestoreDC(dc, -1);
  state.insert(state.end(), {box.left, box.top, box.right, box.bottom});
  for (const POINT point : points) state.insert(state.end(), {point.x, point.y});
  for (const COLORREF color : {GetTextColor(dc), GetBkColor(dc)}) state.push_back(static_cast<std::intptr_t>(color));
  for (const UINT kind : {OBJ_BITMAP, OBJ_BRUSH, OBJ_PEN, OBJ_FONT, OBJ_PAL}) {
    state.push_back(reinterpret_cast<std::intptr_t>(GetCurrentObject(dc, kind)));
  }
  return state;
}

// Wine's GetGuiResources always says 0, but its handles can be counted by their low 16 bits.
int HandleCount() {
  if (const DWORD counted = GetGuiResources(GetCurrentProcess(), GR_GDIOBJECTS)) return static_cast<int>(counted);
  int count = 0;
  for (std::uintptr_t i = 1; i <= 0xFFFF; ++i) {
    count += GetObjectType(reinterpret_cast<HGDIOBJ>(i)) != 0;  // NOLINT(performance-no-int-to-ptr)
  }
  return count;
}

TEST_CASE_FIXTURE(Fixture, "the clip region, meta region and origins are honoured, and the DC stays as it was") {
  for (const GdiMode mode : kModes) {
    const Canvas canvas(start);
    ExcludeClipRect(canvas.dc, 0, 30, 20, 37);
    SetMetaRgn(canvas.dc);
    ExcludeClipRect(canvas.dc, 25, 10, 40, 20);
    SetViewportOrgEx(canvas.dc, 30, 11, nullptr);
    SetWindowOrgEx(canvas.dc, 10, 20, nullptr);
    SetTextColor(canvas.dc, RGB(1, 200, 3));
    SetBkColor(canvas.dc, RGB(90, 5, 6));
    const auto before = StateOf(canvas.dc);
    GdiTarget target(canvas.dc, {mode});
    Drawing moved = drawing;
    moved.at = {drawing.at.x - 20, drawing.at.y + 9};
    REQUIRE(moved.On(target));
    CHECK(target.active_mode() == mode);
    CHECK(StateOf(canvas.dc) == before);
    const std::vector<Rect> region{{0, 0, 61, 10}, {0, 10, 25, 10}, {40, 10, 21, 10}, {0, 20, 61, 10}, {20, 30, 41, 7}};
    CHECK(LargestDifference(canvas.Read(), drawing.Expected(mode, start, region)) <= Tolerance(mode));
  }
}

TEST_CASE_FIXTURE(Fixture, "a mapping mode stretches the text") {
  for (const GdiMode mode : kModes) {
    const Pixels ground({480, 240}, PixelFormat::Xrgb8888, 70);
    const Canvas canvas(ground);
    SetMapMode(canvas.dc, MM_ANISOTROPIC);
    SetViewportExtEx(canvas.dc, 2, 3, nullptr);
    SetStretchBltMode(canvas.dc, HALFTONE);
    const auto before = StateOf(canvas.dc);
    GdiTarget target(canvas.dc, {mode});
    drawing.at = {6, 6};
    REQUIRE(drawing.On(target));
    const GdiMode active = WithoutDirect(mode);
    CHECK(target.active_mode() == active);
    CHECK(StateOf(canvas.dc) == before);
    Drawing scaled = drawing;
    scaled.at = {12, 18};
    scaled.style.scale_x = 2;
    scaled.style.scale_y = 3;
    CHECK(LargestDifference(canvas.Read(), scaled.Expected(active, ground)) <= Tolerance(active));
  }
}

TEST_CASE_FIXTURE(Fixture, "a mapping that mirrors or turns is refused") {
  for (const GdiMode mode : kModes) {
    const Canvas upwards(start), right_to_left(start), turned(start);
    SetMapMode(upwards.dc, MM_LOMETRIC);
    SetLayout(right_to_left.dc, LAYOUT_RTL);
    SetGraphicsMode(turned.dc, GM_ADVANCED);
    const XFORM turn{0.8F, 0.6F, -0.6F, 0.8F, 0, 0};
    SetWorldTransform(turned.dc, &turn);
    for (const Canvas* canvas : {&upwards, &right_to_left, &turned}) {
      GdiTarget target(canvas->dc, {mode});
      CHECK(drawing.On(target).code == DrawError::BadTarget);
      CHECK(LargestDifference(canvas->Read(), start) == 0);
    }
  }
}

TEST_CASE_FIXTURE(Fixture, "a null or deleted DC is an error, and SetDc works within a bracket") {
  for (const GdiMode mode : kModes) {
    GdiTarget target(nullptr, {mode});
    CHECK(drawing.On(target).code == DrawError::BadTarget);
    target.SetDc(Canvas(start).dc);
    const DrawResult refused = drawing.On(target);
    CHECK(refused.code == DrawError::System);
    CHECK(FAILED(refused.system_code));

    const Canvas first(start, DibRows::TopDown), second(start, DibRows::BottomUp);
    target.SetDc(first.dc);
    REQUIRE(target.Begin());
    target.SetDc(second.dc);
    CHECK(drawing.On(target));
    target.SetDc(nullptr);
    CHECK(drawing.On(target).code == DrawError::BadTarget);
    CHECK(target.End().code == DrawError::BadTarget);
    CHECK(LargestDifference(first.Read(), start) == 0);
    CHECK(LargestDifference(second.Read(), drawing.Expected(mode, start)) <= Tolerance(mode));
  }
}

TEST_CASE_FIXTURE(Fixture, "a window's DC, and a bitmap that is no DIB section") {
  HWND window = CreateWindowExW(WS_EX_TOPMOST, L"STATIC", L"", WS_POPUP | WS_VISIBLE, 40, 30, kSize.width, kSize.height,
                                nullptr, nullptr, nullptr, nullptr);
  REQUIRE(window != nullptr);
  HDC window_dc = GetDC(window), memory_dc = CreateCompatibleDC(window_dc);
  HBITMAP bitmap = CreateCompatibleBitmap(window_dc, kSize.width, kSize.height);
  SelectObject(memory_dc, bitmap);
  for (const GdiMode mode : kModes) {
    for (HDC dc : {window_dc, memory_dc}) CheckOn(dc, mode, WithoutDirect(mode));
  }
  DeleteDC(memory_dc);
  DeleteObject(bitmap);
  ReleaseDC(window, window_dc);
  DestroyWindow(window);
}

TEST_CASE_FIXTURE(Fixture, "a DirectDraw surface's DC, whose pitch is not a DIB's") {
  IDirectDraw7* ddraw = nullptr;
  REQUIRE(DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(&ddraw), IID_IDirectDraw7, nullptr) == DD_OK);
  REQUIRE(ddraw->SetCooperativeLevel(nullptr, DDSCL_NORMAL) == DD_OK);
  DDSURFACEDESC2 description{};
  description.dwSize = sizeof description;
  description.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT;
  description.dwWidth = kSize.width;
  description.dwHeight = kSize.height;
  description.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
  IDirectDrawSurface7* surface = nullptr;
  REQUIRE(ddraw->CreateSurface(&description, &surface, nullptr) == DD_OK);
  HDC dc = nullptr;
  REQUIRE(surface->GetDC(&dc) == DD_OK);
  for (const GdiMode mode : kModes) CheckOn(dc, mode, WithoutDirect(mode));
  surface->ReleaseDC(dc);
  surface->Release();
  ddraw->Release();
}

TEST_CASE_FIXTURE(Fixture, "drawing a prepared font does not allocate") {
  for (const GdiMode mode : kModes) {
    const Canvas canvas(start);
    GdiTarget target(canvas.dc, {mode});
    REQUIRE(target.Prepare(drawing.font));
    CHECK(AllocationsOf([&] { drawing.On(target); }) == 0);
  }
}

TEST_CASE_FIXTURE(Fixture, "10,000 targets leak no handle") {
  const Canvas canvas(start);
  ExcludeClipRect(canvas.dc, 5, 5, 9, 9);  // A clip with a hole makes Direct create region handles.
  drawing.text = "A";
  drawing.at = {10, 10};
  const int before = HandleCount();
  GdiTarget kept(canvas.dc);
  REQUIRE(drawing.On(kept));
  CHECK(HandleCount() == before + 2);  // The count sees a bitmap and its DC.
  kept.Release(drawing.font);
  CHECK(HandleCount() == before);

  int drawn = 0;
  for (int round = 0; round < 10000; ++round) {
    GdiTarget target(canvas.dc, {kModes[round % 3]});
    drawn += drawing.On(target) ? 1 : 0;
  }
  CHECK(drawn == 10000);
  CHECK(HandleCount() == before);
}

TEST_CASE("a font opens from a path that is in no one code page") {
  const Scratch scratch;
  std::wstring folder(MAX_PATH, L'\0');
  folder.resize(MultiByteToWideChar(CP_UTF8, 0, scratch.folder().c_str(), -1, folder.data(), MAX_PATH) - 1);
  // The files are written through the wide API, so that their names do not depend on the library's conversion.
  const auto write = [&](const wchar_t* name, const std::string& bytes) {
    std::FILE* file = _wfopen((folder + name).c_str(), L"wb");
    REQUIRE(file != nullptr);
    std::fwrite(bytes.data(), 1, bytes.size(), file);
    std::fclose(file);
  };
  const BITMAPFILEHEADER file{0x4D42, 54 + 64 * 64 * 3, 0, 0, 54};
  const BITMAPINFOHEADER header{40, 64, 64, 1, 24, BI_RGB, 0, 0, 0, 0, 0};
  std::string bmp(reinterpret_cast<const char*>(&file), sizeof file);
  bmp.append(reinterpret_cast<const char*>(&header), sizeof header);
  for (int i = 0; i < 64 * 64; ++i) bmp.append({0, 0, i % 4 == 1 ? '\xFF' : '\0'});
  write(L"/éЖ語.bmp", bmp);
  write(L"/éЖ語.dat", std::string(256, 3));
  CHECK(Measure(Require(LoadFont(scratch.Path("éЖ語.bmp"))), "AB") == Size{6, 4});
}

}  // namespace
}  // namespace fontbake::test
