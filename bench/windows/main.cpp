// The Windows targets beside Windows' own calls. Usage: windows_bench SOURCE.ttf BAKED_AT_16_PX [BENCHMARK_OPTION...]
#include <algorithm>
#include <memory>

#include <fontbake/ddraw.hpp>
#include <fontbake/gdi.hpp>

#include "bench/comparison.hpp"
#include "bench/workload.hpp"
#include "canvases.hpp"

namespace fontbake::bench {
namespace {

// A glyph's place on the font's one page, and on the screen.
struct Blit {
  RECT from;
  int x, y, width, height;
};

std::vector<Blit> BlitsOf(const Workload& workload) {
  std::vector<Blit> blits;
  for (const auto& frame : workload.Placed()) {
    for (const PlacedGlyph& glyph : frame) {
      const auto& [rect, offset, page, kind] = workload.font.ink(glyph.ink);
      blits.push_back({{rect.x, rect.y, rect.right(), rect.bottom()},
                       glyph.x + offset.x,
                       glyph.y + offset.y,
                       rect.width,
                       rect.height});
    }
  }
  return blits;
}

// Fills a 32-bit picture of the font's page with pixel(coverage).
template <class Pixel>
void PaintPage(const ImageView& page, void* bits, int pitch, Pixel pixel) {
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) static_cast<std::uint32_t*>(bits)[y * pitch / 4 + x] = pixel(page.alpha(x, y));
  }
}

void TextOutFrame(HDC dc, HFONT font, const Frame& frame, Color color) {
  const HGDIOBJ previous = SelectObject(dc, font);
  SetBkMode(dc, TRANSPARENT);
  SetTextColor(dc, RGB(color.r, color.g, color.b));
  for (const auto& [at, text, box, align] : frame) {
    if (!ExtTextOutA(dc, at.x, at.y, 0, nullptr, text.data(), static_cast<UINT>(text.size()), nullptr))
      Check(false, "ExtTextOut");
  }
  SelectObject(dc, previous);
}

// The screens and atlases, and each entrant's way to draw the workload on them.
class Stage {
 public:
  Stage(const Workload& workload, const char* source_font)
      : workload_(workload),
        page_(workload.font.pages()[0]),
        blits_(BlitsOf(workload)),
        font_(source_font, "Liberation Serif", 16),
        dib_(workload.screen),
        smooth_(SizeOfPage()),
        mask_(SizeOfPage()),
        sprite_(SizeOfPage()),
        surface_(workload.screen),
        keyed_(SizeOfPage()) {
    const Color color = workload.style.color;
    const auto sprite = [color](std::uint8_t a) { return a >= kHardEdge ? color.argb() & 0xFFFFFF : 0; };
    PaintPage(page_, smooth_.bits, 4 * page_.width,
              [color](std::uint8_t a) { return Multiply(color, Color(a, a, a, a)).argb(); });
    PaintPage(page_, mask_.bits, 4 * page_.width, [](std::uint8_t a) { return a >= kHardEdge ? 0U : 0xFFFFFFU; });
    PaintPage(page_, sprite_.bits, 4 * page_.width, sprite);
    keyed_.WithPixels([&](void* bits, int pitch) { PaintPage(page_, bits, pitch, sprite); });
    DDCOLORKEY black{};
    Check(SUCCEEDED(keyed_.get()->SetColorKey(DDCKEY_SRCBLT, &black)), "SetColorKey");
  }

  std::function<Work()> Gdi(GdiMode mode) const {
    GdiOptions options;
    options.mode = mode;
    const auto target = std::make_shared<GdiTarget>(dib_.dc, options);
    const DrawScope frame(*target);
    Check(target->active_mode() == mode, "GdiTarget fell back to another mode");
    return Ours(target);
  }

  std::function<Work()> DirectDraw(DirectDrawMode mode) const {
    DirectDrawOptions options;
    options.mode = mode;
    return Ours(std::make_shared<DirectDrawTarget>(surface_.get(), options));
  }

  Entrant BltFastLoop() const {
    return EachGlyph("BltFast", [this](Blit blit) {
      return SUCCEEDED(
          surface_.get()->BltFast(blit.x, blit.y, keyed_.get(), &blit.from, DDBLTFAST_SRCCOLORKEY | DDBLTFAST_WAIT));
    });
  }

  Entrant BitBltLoop() const {
    return EachGlyph("two BitBlts", [this](const Blit& b) {
      return BitBlt(dib_.dc, b.x, b.y, b.width, b.height, mask_.dc, b.from.left, b.from.top, SRCAND) &&
             BitBlt(dib_.dc, b.x, b.y, b.width, b.height, sprite_.dc, b.from.left, b.from.top, SRCPAINT);
    });
  }

  Entrant AlphaBlendLoop() const {
    return EachGlyph("AlphaBlend", [this](const Blit& b) {
      return AlphaBlend(dib_.dc, b.x, b.y, b.width, b.height, smooth_.dc, b.from.left, b.from.top, b.width, b.height,
                        {AC_SRC_OVER, 0, 255, AC_SRC_ALPHA});
    });
  }

  Entrant TextOutOnDib() const {
    return EachFrame("ExtTextOut",
                     [this](const Frame& frame) { TextOutFrame(dib_.dc, font_.handle, frame, workload_.style.color); });
  }

  Entrant TextOutOnSurface() const {
    return EachFrame("GetDC and ExtTextOut", [this](const Frame& frame) {
      HDC dc = nullptr;
      Check(SUCCEEDED(surface_.get()->GetDC(&dc)), "GetDC");
      TextOutFrame(dc, font_.handle, frame, workload_.style.color);
      surface_.get()->ReleaseDC(dc);
    });
  }

  Entrant TextOutOnSurfaceEachString() const {
    return EachFrame("GetDC a string and ExtTextOut", [this](const Frame& frame) {
      for (const Label& label : frame) {
        HDC dc = nullptr;
        if (FAILED(surface_.get()->GetDC(&dc))) Check(false, "GetDC");
        TextOutFrame(dc, font_.handle, {label}, workload_.style.color);
        surface_.get()->ReleaseDC(dc);
      }
    });
  }

 private:
  Size SizeOfPage() const { return {page_.width, page_.height}; }

  std::function<Work()> Timed(const std::function<void()>& run) const {
    return [run, glyphs = static_cast<double>(blits_.size())] { return Work{run, glyphs}; };
  }

  std::function<Work()> Ours(const std::shared_ptr<Target>& target) const {
    return Timed([this, target] { workload_.Draw(*target); });
  }

  template <class Draw>
  Entrant EachGlyph(const char* name, Draw draw) const {
    return {name, Timed([=, this] {
              for (const Blit& blit : blits_) {
                if (!draw(blit)) Check(false, name);
              }
            })};
  }

  template <class Draw>
  Entrant EachFrame(const char* name, Draw draw) const {
    return {name, Timed([=, this] { std::for_each(workload_.frames.begin(), workload_.frames.end(), draw); })};
  }

  const Workload& workload_;
  const ImageView& page_;
  std::vector<Blit> blits_;
  SystemFont font_;
  Dib dib_, smooth_, mask_, sprite_;
  MemorySurface surface_, keyed_;
};

}  // namespace
}  // namespace fontbake::bench

int main(int argc, char** argv) {
  using namespace fontbake;
  using namespace fontbake::bench;
  Check(argc >= 3, "usage: windows_bench SOURCE.ttf BAKED_AT_16_PX");
  const Result<Font> font = LoadFont(argv[2]);
  Check(static_cast<bool>(font), font.error().message);
  Style style;
  style.color = {255, 220, 90};
  const Workload hud = Hud(*font, {640, 480}, style);
  const Stage stage(hud, argv[1]);
  const auto smooth = stage.DirectDraw(DirectDrawMode::Smooth);
  return RunComparisons(
      {{"DirectDraw smooth, against blits", "glyph", TimesFaster(20), smooth, {stage.BltFastLoop()}},
       {"DirectDraw smooth, against GDI by the string",
        "glyph",
        TimesFaster(10),
        smooth,
        {stage.TextOutOnSurfaceEachString()}},
       {"DirectDraw smooth, against GDI by the frame", "glyph", TimesFaster(10), smooth, {stage.TextOutOnSurface()}},
       {"DirectDraw keyed blit",
        "glyph",
        Within(1),
        stage.DirectDraw(DirectDrawMode::KeyedBlit),
        {stage.BltFastLoop()}},
       {"GDI direct", "glyph", TimesFaster(4), stage.Gdi(GdiMode::Direct), {stage.TextOutOnDib()}},
       {"GDI blend", "glyph", Within(1), stage.Gdi(GdiMode::Blend), {stage.AlphaBlendLoop()}},
       {"GDI mask and sprite", "glyph", Within(1), stage.Gdi(GdiMode::MaskAndSprite), {stage.BitBltLoop()}}},
      argc - 2, argv + 2);
}
