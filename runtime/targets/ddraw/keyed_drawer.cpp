// This drawer makes one colour-keyed blit for each glyph, from an atlas in the destination's format.
#include <bitset>
#include <cstring>

#include "../blit_cache.hpp"
#include "../font_cache.hpp"
#include "../layer_indices.hpp"
#include "drawer.hpp"

namespace fontbake::ddraw {
namespace {

constexpr std::uint32_t kNoKey = 0xFFFFFFFF;

struct Atlas {
  explicit Atlas(const Font& font) : sheet(font) {}

  blit::BlitCache sheet;
  // The atlas is in system memory, because a game could restore lost video memory without our seeing that it is blank.
  ComPtr<IDirectDrawSurface7> surface;
  std::uint32_t key = kNoKey;  // The key is remembered, so that SetColorKey is called only when it changes.
};

template <class Put>
void ForEachOpaquePixel(const blit::Piece& piece, Put put) {
  Color text = piece.glyph.color;
  text.a = 255;
  piece.ForEachPixel(text, put);
}

RECT ToRect(Point at, const Rect& size) { return {at.x, at.y, at.x + size.width, at.y + size.height}; }

class KeyedDrawer final : public Drawer {
 public:
  explicit KeyedDrawer(const Destination& destination) : to_(destination) {}

  DrawResult Begin() override {
    const bool same_format = format_ == to_.format;
    if (same_format && (!to_.uses_palette() || palette_ == to_.palette)) return {};
    atlases_.ForEach([&](Atlas& atlas) {
      atlas.sheet.Clear();
      if (!same_format) atlas.surface.Reset();
    });
    palette_ = to_.palette;
    encoder_.SetSurface({nullptr, 0, 0, 0, to_.format});
    if (to_.options.index) encoder_.SetIndex(*to_.options.index);
    if (to_.uses_palette()) encoder_.SetPalette(to_.palette.data(), 256, to_.options.reserved.data());
    format_ = encoder_.PixelOf({}) ? std::optional(to_.format) : std::nullopt;
    return format_ ? DrawResult{} : Refusal(DrawCause::NoUsableEntry);
  }

  DrawResult Draw(const GlyphBatch& batch) override {
    const DirectDrawOptions& options = to_.options;
    if (to_.format != PixelFormat::Indexed8 || !options.index) return DrawOrRestore(batch);
    const LayerIndices indices{*options.index, options.outline_index, options.shadow_index};
    return indices.ForEachRun(batch, [&](const GlyphBatch& part, std::uint8_t index) {
      encoder_.SetIndex(index);
      return DrawOrRestore(part);
    });
  }

  DrawResult Prepare(const Font& font) override {
    const DrawResult adopted = Begin();
    return adopted ? ResultOf(ProvideSurface(atlases_.FindOrAdd(font))) : adopted;
  }

  void Release(const Font& font) override { atlases_.Remove(font); }

  // A blit cannot cross from one DirectDraw object to another, so a surface of another object needs new atlases.
  void OnNewSurface() override {
    IDirectDrawSurface7* const surface = to_.surface.Get();
    const ComPtr<IUnknown> maker = surface != nullptr ? MakerOf(*surface) : nullptr;
    if (maker.Get() == maker_.Get()) return;
    maker_ = maker;
    const ComPtr<IDirectDraw7> owner = surface != nullptr ? OwnerOf(*surface) : nullptr;
    if (owner.Get() != owner_.Get()) atlases_.ForEach([](Atlas& atlas) { atlas.surface.Reset(); });
    owner_ = owner;
  }

 private:
  DrawResult DrawOrRestore(const GlyphBatch& batch) {
    Atlas& atlas = atlases_.FindOrAdd(batch.font);
    const DrawResult drawn = Draw(atlas, batch);
    if (drawn.system_code != DDERR_SURFACELOST) return drawn;
    // Either surface may be the lost one. Hard-edged glyphs can be drawn twice without harm.
    atlas.surface.Reset();
    const DrawResult restored = ResultOf(Restore(*to_.surface.Get()));
    return restored ? Draw(atlas, batch) : restored;
  }

  HRESULT ProvideSurface(Atlas& atlas) {
    if (atlas.surface.Get() != nullptr) return DD_OK;
    if (owner_.Get() == nullptr) return DDERR_NODIRECTDRAWSUPPORT;
    atlas.sheet.Clear();
    atlas.key = kNoKey;
    DDSURFACEDESC2 wanted = BlankDescription();
    wanted.dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT;
    wanted.ddsCaps.dwCaps = DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY;
    wanted.dwWidth = atlas.sheet.size().width;
    wanted.dwHeight = atlas.sheet.size().height;
    wanted.ddpfPixelFormat = to_.description.ddpfPixelFormat;
    return owner_->CreateSurface(&wanted, atlas.surface.GetAddressOf(), nullptr);
  }

  DrawResult Draw(Atlas& atlas, const GlyphBatch& batch) {
    if (const HRESULT made = ProvideSurface(atlas); FAILED(made)) return ResultOf(made);
    return atlas.sheet.Draw(
        batch, [&](const blit::Piece& piece, std::uint32_t& key) { return ResultOf(Paint(atlas, piece, key)); },
        [&](Point from, const Rect& to, std::uint32_t key) { return ResultOf(Blit(atlas, from, to, key)); });
  }

  // Returns a raw pixel value that the piece does not use. Nearly every piece gets 1, so that the key seldom changes. 0
  // is tried last, because it is black, which is common.
  std::uint32_t ChooseKey(const blit::Piece& piece) const {
    constexpr std::uint32_t kCandidates = 4096, kColorBits = 0xFFFFFF;
    std::bitset<kCandidates> used;
    ForEachOpaquePixel(piece, [&](int /*x*/, int /*y*/, Color color) {
      if (color.a < kHardEdge) return;
      if (const std::uint32_t pixel = encoder_.PixelOf(color).value_or(0) & kColorBits; pixel < kCandidates)
        used[pixel] = true;
    });
    const std::uint32_t count = to_.format == PixelFormat::Indexed8 ? 256 : kCandidates;
    for (std::uint32_t key = 1; key <= count; ++key) {
      if (!used[key % count]) return key % count;
    }
    return kNoKey;
  }

  HRESULT Paint(Atlas& atlas, const blit::Piece& piece, std::uint32_t& key) const {
    key = ChooseKey(piece);
    if (key == kNoKey) return DDERR_NOCOLORKEY;
    DDSURFACEDESC2 locked = BlankDescription();
    const HRESULT code = atlas.surface->Lock(nullptr, &locked, DDLOCK_WAIT | DDLOCK_NOSYSLOCK, nullptr);
    if (FAILED(code)) return code;
    const int bytes = BytesPerPixel(to_.format);
    ForEachOpaquePixel(piece, [&](int x, int y, Color color) {
      const std::uint32_t pixel = color.a >= kHardEdge ? encoder_.PixelOf(color).value_or(0) : key;
      std::memcpy(static_cast<std::uint8_t*>(locked.lpSurface) + std::ptrdiff_t{y} * locked.lPitch + x * bytes, &pixel,
                  bytes);
    });
    return atlas.surface->Unlock(nullptr);
  }

  HRESULT Blit(Atlas& atlas, Point from, const Rect& to, std::uint32_t key) const {
    if (key != atlas.key) {
      DDCOLORKEY range{key, key};
      if (const HRESULT set = atlas.surface->SetColorKey(DDCKEY_SRCBLT, &range); FAILED(set)) return set;
      atlas.key = key;
    }
    RECT source = ToRect(from, to);
    if (to_.clipper.Get() == nullptr) {
      return to_.surface->BltFast(to.x, to.y, atlas.surface.Get(), &source, DDBLTFAST_SRCCOLORKEY | DDBLTFAST_WAIT);
    }
    // BltFast refuses a surface that has a clipper.
    RECT place = ToRect({to.x, to.y}, to);
    return to_.surface->Blt(&place, atlas.surface.Get(), &source, DDBLT_KEYSRC | DDBLT_WAIT, nullptr);
  }

  const Destination& to_;
  ComPtr<IUnknown> maker_;
  ComPtr<IDirectDraw7> owner_;
  std::optional<PixelFormat> format_;  // The atlases were painted for this format and the palette.
  Palette palette_;
  SurfaceTarget encoder_;  // This target has no pixels. It only converts colours, so that both modes agree on them.
  FontCache<Atlas> atlases_;
};

}  // namespace

std::unique_ptr<Drawer> MakeKeyedDrawer(const Destination& destination) {
  return std::make_unique<KeyedDrawer>(destination);
}

}  // namespace fontbake::ddraw
