#include "stage.hpp"

#include <cstring>

namespace fontbake::test {
namespace {

Size SizeOf(const DdSurface& surface) {
  DDSURFACEDESC2 description = Description(0, 0);
  REQUIRE(surface->GetSurfaceDesc(&description) == DD_OK);
  return {static_cast<int>(description.dwWidth), static_cast<int>(description.dwHeight)};
}

template <class Copy>
void ForEachRow(const DdSurface& surface, Pixels& pixels, Copy copy) {
  DDSURFACEDESC2 locked = Description(0, 0);
  REQUIRE(surface->Lock(nullptr, &locked, DDLOCK_WAIT, nullptr) == DD_OK);
  auto* row = static_cast<std::uint8_t*>(locked.lpSurface);
  for (int y = 0; y < pixels.size.height; ++y, row += locked.lPitch) copy(row, pixels.at(0, y), pixels.pitch());
  REQUIRE(surface->Unlock(nullptr) == DD_OK);
}

// A blit copies the bits that a format does not use, and blending leaves them.
void ClearUnusedBits(Pixels& pixels) {
  if (pixels.format != PixelFormat::Xrgb8888 && pixels.format != PixelFormat::Rgb555) return;
  const std::size_t step = BytesPerPixel(pixels.format), size = pixels.bytes.size();
  std::uint8_t* const bytes = pixels.bytes.data();
  for (std::size_t i = step - 1; i < size; i += step) bytes[i] &= step == 2 ? 0x7F : 0;
}

}  // namespace

DDSURFACEDESC2 Description(DWORD flags, DWORD caps) {
  DDSURFACEDESC2 description{};
  description.dwSize = sizeof description;
  description.dwFlags = DDSD_CAPS | flags;
  description.ddsCaps.dwCaps = caps;
  return description;
}

DDPIXELFORMAT MasksOf(PixelFormat format) {
  const auto masks = [&](DWORD flags, DWORD red, DWORD green, DWORD blue, DWORD alpha) {
    return DDPIXELFORMAT{
        sizeof(DDPIXELFORMAT), DDPF_RGB | flags, 0, {8UL * BytesPerPixel(format)}, {red}, {green}, {blue}, {alpha}};
  };
  switch (format) {
    case PixelFormat::Indexed8: return masks(DDPF_PALETTEINDEXED8, 0, 0, 0, 0);
    case PixelFormat::Rgb555: return masks(0, 0x7C00, 0x3E0, 0x1F, 0);
    case PixelFormat::Rgb565: return masks(0, 0xF800, 0x7E0, 0x1F, 0);
    case PixelFormat::Argb8888: return masks(DDPF_ALPHAPIXELS, 0xFF0000, 0xFF00, 0xFF, 0xFF000000);
    case PixelFormat::Abgr8888: return masks(DDPF_ALPHAPIXELS, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);
    default: return masks(0, 0xFF0000, 0xFF00, 0xFF, 0);
  }
}

ULONG References(IUnknown* object) {
  object->AddRef();
  return object->Release();
}

Colors RandomColors(Random& random) {
  Colors colors(256);
  for (Color& color : colors) color = random.OpaqueColor();
  return colors;
}

Stage::Stage() : window(CreateWindowA("static", "", WS_POPUP, 100, 80, 200, 150, nullptr, nullptr, nullptr, nullptr)) {
  REQUIRE(DirectDrawCreateEx(nullptr, reinterpret_cast<void**>(draw.GetAddressOf()), IID_IDirectDraw7, nullptr) ==
          DD_OK);
  REQUIRE(draw->SetCooperativeLevel(window, DDSCL_NORMAL) == DD_OK);
}

Stage::~Stage() {
  CHECK(Surfaces().empty());
  CHECK(draw.Reset() == 0);
  DestroyWindow(window);
}

void Stage::GoFullScreen(int depth) {
  ShowWindow(window, SW_SHOW);
  REQUIRE(draw->SetCooperativeLevel(window, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN) == DD_OK);
  REQUIRE(draw->SetDisplayMode(640, 480, depth, 0, 0) == DD_OK);
}

DdSurface Stage::Make(DDSURFACEDESC2 description) const {
  DdSurface surface;
  REQUIRE(draw->CreateSurface(&description, surface.GetAddressOf(), nullptr) == DD_OK);
  return surface;
}

DdSurface Stage::Offscreen(const DDPIXELFORMAT& format, Size size, DWORD memory) const {
  DDSURFACEDESC2 wanted = Description(DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT, DDSCAPS_OFFSCREENPLAIN | memory);
  wanted.dwWidth = size.width;
  wanted.dwHeight = size.height;
  wanted.ddpfPixelFormat = format;
  return Make(wanted);
}

DdSurface Stage::FlipChain(int back_buffers) const {
  DDSURFACEDESC2 wanted = Description(DDSD_BACKBUFFERCOUNT, DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX);
  wanted.dwBackBufferCount = back_buffers;
  return Make(wanted);
}

ComPtr<IDirectDrawPalette> Stage::Palette(const Colors& colors) const {
  PALETTEENTRY black[256]{};
  ComPtr<IDirectDrawPalette> palette;
  REQUIRE(draw->CreatePalette(DDPCAPS_8BIT | DDPCAPS_ALLOW256, black, palette.GetAddressOf(), nullptr) == DD_OK);
  SetEntries(palette.Get(), colors);
  return palette;
}

void Stage::Clip(const DdSurface& surface, const std::vector<Rect>& rects) const {
  struct {
    RGNDATAHEADER header;
    RECT rects[8];
  } list{{sizeof(RGNDATAHEADER), RDH_RECTANGLES, 0, 0, {0, 0, 640, 480}}, {}};
  for (const Rect& rect : rects) list.rects[list.header.nCount++] = {rect.x, rect.y, rect.right(), rect.bottom()};
  ComPtr<IDirectDrawClipper> clipper;
  REQUIRE(draw->CreateClipper(0, clipper.GetAddressOf(), nullptr) == DD_OK);
  REQUIRE(clipper->SetClipList(reinterpret_cast<RGNDATA*>(&list), 0) == DD_OK);
  REQUIRE(surface->SetClipper(clipper.Get()) == DD_OK);
}

std::vector<DdSurface> Stage::Surfaces() const {
  struct Callback {
    static HRESULT WINAPI Call(IDirectDrawSurface7* surface, DDSURFACEDESC2* /*description*/, void* all) {
      static_cast<std::vector<DdSurface>*>(all)->emplace_back(surface);
      surface->Release();
      return DDENUMRET_OK;
    }
  };
  std::vector<DdSurface> all;
  CHECK(draw->EnumSurfaces(DDENUMSURFACES_ALL | DDENUMSURFACES_DOESEXIST, nullptr, &all, Callback::Call) == DD_OK);
  return all;
}

DdSurface BackOf(const DdSurface& front) {
  DDSCAPS2 caps{};
  caps.dwCaps = DDSCAPS_BACKBUFFER;
  DdSurface back;
  REQUIRE(front->GetAttachedSurface(&caps, back.GetAddressOf()) == DD_OK);
  return back;
}

void SetEntries(IDirectDrawPalette* palette, const Colors& colors) {
  PALETTEENTRY entries[256];
  for (int i = 0; i < 256; ++i) entries[i] = {colors[i].r, colors[i].g, colors[i].b, 0};
  REQUIRE(palette->SetEntries(0, 0, 256, entries) == DD_OK);
}

Pixels Read(const DdSurface& surface, PixelFormat format) {
  Pixels pixels(SizeOf(surface), format);
  ForEachRow(surface, pixels, [](const void* row, void* copy, int bytes) { std::memcpy(copy, row, bytes); });
  ClearUnusedBits(pixels);
  return pixels;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): ForEachRow takes pixels that it may change.
void Write(const DdSurface& surface, Pixels pixels) {
  ForEachRow(surface, pixels, [](void* row, const void* copy, int bytes) { std::memcpy(row, copy, bytes); });
}

Judge::Judge(const DirectDrawOptions& chosen, const FontTraits& traits)
    : options(chosen),
      font(RandomFont(random, traits)),
      expected_font(options.mode == DirectDrawMode::Smooth ? font : Thresholded(font)) {}

void Judge::Check(DirectDrawTarget& target, const DdSurface& surface, PixelFormat format, int calls) {
  INFO("mode ", static_cast<int>(options.mode), ", format ", static_cast<int>(format));
  const Size size = SizeOf(surface);
  Write(surface, Pixels::Noise(random, size, format));
  const Pixels before = Read(surface, format);
  Pixels expected = before;
  SurfaceTarget reference(expected.surface());
  if (!palette.empty()) reference.SetPalette(palette.data(), 256, options.reserved.data());
  if (options.index) reference.SetIndex(*options.index, options.outline_index);

  REQUIRE(target.Begin().code == DrawError::Ok);
  for (int call = 0; call < calls; ++call) {
    Style style;
    style.color = inks.empty() ? random.OpaqueColor() : inks[call % inks.size()];
    style.outline_color = random.OpaqueColor();
    style.scale_x = random.Between(1, largest_scale);
    style.scale_y = random.Between(1, largest_scale);
    const Color opaque = style.color;
    if (random.OneIn(2)) style.color.a = static_cast<std::uint8_t>(random.Between(1, 255));
    const std::string text = RandomText(random, 30);
    // The first four calls are at the corners, so that text crosses every edge.
    const Point at = call < 4 ? Point{call % 2 * size.width, call / 2 * size.height}
                              : Point{random.Between(0, size.width), random.Between(0, size.height)};
    CHECK(Text(font, target, style).RenderCenter(at.x, at.y, text).system_code == 0);
    if (options.mode == DirectDrawMode::KeyedBlit) style.color = opaque;
    for (const Rect& clip : clips) {
      reference.SetClip(clip);
      Text(expected_font, reference, style).RenderCenter(at.x, at.y, text);
    }
  }
  CHECK(target.End().code == DrawError::Ok);
  CHECK(LargestDifference(expected, before) > 0);
  CHECK(LargestDifference(Read(surface, format), expected) == 0);
}

}  // namespace fontbake::test
