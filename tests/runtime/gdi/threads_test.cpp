// A target may pass from thread to thread. Wine ties nothing to a thread, so these tests imitate what Windows may do.
#include "canvas.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace fontbake::test {
namespace {

// While a Detour exists, this program's calls to one function of gdi32.dll go to a replacement.
class Detour {
 public:
  template <class Function>
  Detour(const char* name, Function* replacement, Function*& original)
      : original_(reinterpret_cast<void*>(GetProcAddress(GetModuleHandleA("gdi32.dll"), name))) {
    auto* const image = reinterpret_cast<char*>(GetModuleHandleA(nullptr));
    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(image + reinterpret_cast<IMAGE_DOS_HEADER*>(image)->e_lfanew);
    const IMAGE_DATA_DIRECTORY& imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    auto** const first = reinterpret_cast<void**>(image + imports.VirtualAddress);
    const std::size_t count = imports.Size / sizeof *first;
    void** const last = first + count;
    slot_ = std::find(first, last, original_);
    REQUIRE(slot_ != last);
    DWORD protection = 0;
    REQUIRE(VirtualProtect(slot_, sizeof *slot_, PAGE_READWRITE, &protection));
    original = reinterpret_cast<Function*>(original_);
    *slot_ = reinterpret_cast<void*>(replacement);
  }
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;
  ~Detour() { *slot_ = original_; }

 private:
  void* original_;
  void** slot_;
};

decltype(&CreateCompatibleDC) real_create = nullptr;
std::vector<HDC> dcs_of_thread;

HDC WINAPI CreateAndRecord(HDC like) {
  HDC dc = real_create(like);
  if (like == nullptr) dcs_of_thread.push_back(dc);
  return dc;
}

// Microsoft documents that a DC from CreateCompatibleDC(nullptr) is no longer valid once its thread is gone.
template <class Work>
void OnShortThread(Work work) {
  const Detour detour("CreateCompatibleDC", CreateAndRecord, real_create);
  std::thread(work).join();
  for (HDC dc : dcs_of_thread) DeleteDC(dc);
  dcs_of_thread.clear();
}

decltype(&GdiFlush) real_flush = nullptr;
const Canvas* watched = nullptr;
std::vector<std::uint8_t> bytes_at_last_flush;

BOOL WINAPI FlushAndRecord() {
  if (const Canvas* canvas = std::exchange(watched, nullptr)) {  // Reading flushes too.
    bytes_at_last_flush = canvas->Read().bytes;
    watched = canvas;
  }
  return real_flush();
}

TEST_CASE("a font that a finished thread prepared or drew still draws") {
  HDC mortal = nullptr;
  OnShortThread([&] { mortal = CreateCompatibleDC(nullptr); });
  REQUIRE(mortal != nullptr);
  REQUIRE(GetObjectType(mortal) == 0);

  Random random(3);
  const Drawing drawing{RandomFont(random)};
  const Pixels start = Pixels::Noise(random, kSize, PixelFormat::Xrgb8888);
  for (const GdiMode mode : kModes) {
    for (const bool only_prepares : {true, false}) {
      INFO("mode ", static_cast<int>(mode), ", only prepares ", only_prepares);
      const Canvas loading_screen(start), canvas(start);
      GdiTarget target(loading_screen.dc, {mode});
      DrawResult first;
      OnShortThread([&] { first = only_prepares ? target.Prepare(drawing.font) : drawing.On(target); });
      CHECK(first);
      target.SetDc(canvas.dc);
      CHECK(drawing.On(target));
      CHECK(LargestDifference(canvas.Read(), drawing.Expected(mode, start)) <= Tolerance(mode));
    }
  }
}

TEST_CASE("End leaves no blit in the thread's queue") {
  Random random(3);
  const Drawing drawing{RandomFont(random)};
  for (const GdiMode mode : {GdiMode::Blend, GdiMode::MaskAndSprite}) {
    const Canvas canvas(Pixels::Noise(random, kSize, PixelFormat::Xrgb8888));
    GdiTarget target(canvas.dc, {mode});
    const Detour detour("GdiFlush", FlushAndRecord, real_flush);
    watched = &canvas;
    CHECK(Text(drawing.font, target).Render(9, 9, "A"));
    watched = nullptr;
    CHECK(bytes_at_last_flush == canvas.Read().bytes);
  }
}

}  // namespace
}  // namespace fontbake::test
