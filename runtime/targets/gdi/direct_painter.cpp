#include "direct_painter.hpp"

#include <algorithm>

namespace fontbake::gdi {
namespace {

Rect ToRect(const RECT& rect) { return {rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top}; }
Rect Moved(const Rect& rect, Point by) { return {rect.x + by.x, rect.y + by.y, rect.width, rect.height}; }

std::optional<PixelFormat> PixelFormatOf(const DibFormat& format) {
  constexpr DibFormat::Masks kRedLowest{0xFF, 0xFF00, 0xFF0000};
  if (format.bits == 32 && format.masks == DibFormat::k888) return PixelFormat::Xrgb8888;
  if (format.bits == 32 && format.masks == kRedLowest) return PixelFormat::Abgr8888;
  if (format.bits == 24) return PixelFormat::Rgb888;
  if (format.bits == 16 && format.masks == DibFormat::k565) return PixelFormat::Rgb565;
  if (format.bits == 16 && format.masks == DibFormat::k555) return PixelFormat::Rgb555;
  if (format.bits == 8 && format.color_count > 0) return PixelFormat::Indexed8;
  return std::nullopt;
}

void SetPalette(SurfaceTarget& target, const DibFormat& format) {
  Color palette[256];
  std::transform(format.colors.begin(), format.colors.end(), palette,
                 [](const RGBQUAD& entry) { return Color(entry.rgbRed, entry.rgbGreen, entry.rgbBlue); });
  target.SetPalette(palette, format.color_count);
}

}  // namespace

bool DirectPainter::Attach(HDC dc, Point origin, DibRows rows) {
  const Dib dib = DibOf(dc);
  const std::optional<PixelFormat> format = PixelFormatOf(dib.format);
  const std::ptrdiff_t pitch = DibPitch(dib.size.width, dib.format.bits);
  origin_ = origin;
  if (dib.memory == nullptr || !format || pitch > kMaxSurfacePitch || !ReadClipRegion(dc, dib.size)) return false;
  if (region_.empty()) return true;

  GdiFlush();
  Surface surface(dib.memory, dib.size.width, dib.size.height, pitch, *format);
  const std::optional<DibRows> order = rows == DibRows::Detect ? DetectRows(dc, surface) : rows;
  if (!order) return false;
  if (order == DibRows::BottomUp) {
    surface.pixels = dib.memory + (surface.height - 1) * pitch;
    surface.pitch = -pitch;
  }
  target_.SetSurface(surface);
  if (format == PixelFormat::Indexed8) SetPalette(target_, dib.format);
  return true;
}

bool DirectPainter::ReadClipRegion(HDC dc, Size size) {
  RECT logical;
  const int shape = GetClipBox(dc, &logical);
  if (shape == ERROR) return false;
  region_.clear();
  bounds_ = shape == NULLREGION ? Rect{} : ToRect(logical);
  const Rect box = Intersect(Moved(bounds_, origin_), {0, 0, size.width, size.height});
  if (shape == COMPLEXREGION) return ReadClipRects(dc, box);
  if (!box.empty()) region_.push_back(box);
  return true;
}

bool DirectPainter::ReadClipRects(HDC dc, const Rect& box) {
  const Owned<HRGN> region(CreateRectRgn(box.x, box.y, box.right(), box.bottom())), part(CreateRectRgn(0, 0, 0, 0));
  if (!region || !part) return false;
  for (const auto get : {GetClipRgn, GetMetaRgn}) {
    if (get(dc, part.get()) > 0 && CombineRgn(region.get(), region.get(), part.get(), RGN_AND) == ERROR) return false;
  }
  const DWORD bytes = GetRegionData(region.get(), 0, nullptr);
  region_data_.resize(bytes / sizeof(RECT));
  if (bytes == 0 || GetRegionData(region.get(), bytes, reinterpret_cast<RGNDATA*>(region_data_.data())) == 0) {
    return false;
  }
  static_assert(sizeof(RGNDATAHEADER) % sizeof(RECT) == 0);
  for (std::size_t i = sizeof(RGNDATAHEADER) / sizeof(RECT); i < region_data_.size(); ++i) {
    region_.push_back(ToRect(region_data_[i]));
  }
  return true;
}

// Finds the row order by seeing where GDI puts a pixel. GetObject cannot tell, because it gives every DIB a positive
// height. The result is not kept, because a handle may be reused for another bitmap. If the pixel is in neither
// expected place, the pitch is not a DIB's, as on a DirectDraw surface.
std::optional<DibRows> DirectPainter::DetectRows(HDC dc, const Surface& top_down) const {
  const int last_row = top_down.height - 1;
  Point pixel{region_.back().x, region_.back().bottom() - 1};
  // The middle row is in the same place in both orders. So another row is tested, if one is visible.
  if (2 * pixel.y == last_row) pixel = {region_.front().x, region_.front().y};

  const std::uint8_t* column = static_cast<std::uint8_t*>(top_down.pixels) + pixel.x * BytesPerPixel(top_down.format);
  const std::uint8_t& if_top_down = column[pixel.y * top_down.pitch];
  const std::uint8_t& if_bottom_up = column[(last_row - pixel.y) * top_down.pitch];
  const auto invert = [&] {
    PatBlt(dc, pixel.x - origin_.x, pixel.y - origin_.y, 1, 1, DSTINVERT);
    GdiFlush();
    return std::pair(if_top_down, if_bottom_up);
  };
  const auto inverted = invert(), restored = invert();
  if (inverted.first != restored.first) return DibRows::TopDown;
  if (inverted.second != restored.second) return DibRows::BottomUp;
  return std::nullopt;
}

DrawResult DirectPainter::Draw(const GlyphBatch& batch) {
  if (origin_ == Point{}) return DrawInRegion(batch);
  constexpr std::size_t kChunk = 64;
  PlacedGlyph moved[kChunk];
  DrawResult result;
  for (std::size_t first = 0; first < batch.count && result; first += kChunk) {
    const std::size_t count = std::min(kChunk, batch.count - first);
    std::transform(batch.glyphs + first, batch.glyphs + first + count, moved, [this](const PlacedGlyph& glyph) {
      return PlacedGlyph{glyph.x + origin_.x, glyph.y + origin_.y, glyph.ink, glyph.color};
    });
    result = DrawInRegion(
        {batch.font, moved, count, batch.scale_x, batch.scale_y, Moved(batch.clip, origin_), batch.is_shadow});
  }
  return result;
}

DrawResult DirectPainter::DrawInRegion(GlyphBatch batch) {
  const Rect clip = batch.clip;
  for (const Rect& rect : region_) {
    batch.clip = Intersect(clip, rect);
    if (const DrawResult drawn = target_.Draw(batch); !drawn) return drawn;
  }
  return {};
}

}  // namespace fontbake::gdi
