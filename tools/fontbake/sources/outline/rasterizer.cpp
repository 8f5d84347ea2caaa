#include "sources/outline/rasterizer.hpp"

#include <algorithm>
#include <cmath>

#include <fontbake/limits.hpp>

#include "base/strings.hpp"
#include "sources/field/field.hpp"
#include "sources/outline/color_glyph.hpp"
#include "sources/outline/coverage.hpp"
#include "sources/outline/outline.hpp"
#include "sources/outline/variations.hpp"

#include FT_COLOR_H
#include FT_OUTLINE_H

namespace fontbake::tool {
namespace {

constexpr FT_Int32 kUnhinted = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;

FaceKind KindOf(FT_Face face) {
  // The outlines of such a font may be blank.
  if (FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face)) return FaceKind::ColorStrikes;
  return FT_IS_SCALABLE(face) ? FaceKind::Outlines : FaceKind::Strikes;
}

}  // namespace

Rasterizer::Rasterizer(const std::string& path, const RasterOptions& options, CodePage code_page)
    : options_(options),
      code_page_(code_page),
      file_(path),
      face_(OpenVariedFace(file_, options)),
      charmap_(face_.get(), code_page),
      kind_(KindOf(face_.get())) {
  FindStrikes();
  if (kind_ == FaceKind::Outlines) pixel_grid_ = FindPixelGrid(face_.get(), charmap_);
  // Layers that are meant to have the text's colour would be black.
  if (FT_HAS_COLOR(face_)) FT_Palette_Set_Foreground_Color(face_.get(), {255, 255, 255, 255});
  if (kind_ != FaceKind::Outlines && strikes_.empty()) {
    throw Failure(file_.path() + ": the font is damaged (its bitmaps have no size); get a fresh copy");
  }
}

std::string Rasterizer::name() const {
  return FaceName(face_.get()) + (options_.axes.empty() ? "" : Concat(" (", Join(options_.axes), ")"));
}

FontInfo Rasterizer::Describe() const {
  FontInfo info;
  info.face = name();
  info.size = size_;
  info.bold = (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0;
  info.italic = (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
  info.smooth = options_.smoothing && kind_ != FaceKind::Strikes;
  // The flags describe only a variable font's default.
  constexpr float kBoldWeight = 700;
  const std::vector<AxisInfo> axes = AxesOf(face_.get());
  const std::vector<float> coordinates = CoordinatesOf(face_.get());
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (axes[i].tag == "wght") info.bold = coordinates[i] >= kBoldWeight;
    if (axes[i].tag == "ital" || axes[i].tag == "slnt") info.italic = info.italic || coordinates[i] != 0;
  }
  return info;
}

void Rasterizer::FindStrikes() {
  const auto add = [this](FT_Face face) {
    int index = 0;
    for (const int size : tool::StrikeSizes(face)) {
      if (size > 0) strikes_.push_back({size, static_cast<int>(face->face_index), index});
      ++index;
    }
  };
  add(face_.get());
  // A FON file keeps each size of a font in a face of its own.
  const bool picked_by_index = options_.face == std::to_string(face_->face_index);
  for (int index = 0; kind_ == FaceKind::Strikes && !picked_by_index && index < face_->num_faces; ++index) {
    if (index == face_->face_index) continue;
    const FaceHandle other = file_.OpenFace(index);
    if (KindOf(other.get()) == kind_ && FaceName(other.get()) == name()) add(other.get());
  }
  std::stable_sort(strikes_.begin(), strikes_.end(), [](const Strike& a, const Strike& b) { return a.size < b.size; });
  const auto same_size = [](const Strike& a, const Strike& b) { return a.size == b.size; };
  strikes_.erase(std::unique(strikes_.begin(), strikes_.end(), same_size), strikes_.end());
}

void Rasterizer::CheckOptions() const {
  if (kind_ != FaceKind::Outlines && options_.hinting) {
    throw UsageError(file_.path() + ": --hinting applies to outlines, and this font has only bitmaps; leave it out");
  }
  if (options_.strikes && strikes_.empty()) {
    throw UsageError(file_.path() + ": --strikes cannot apply, as the font has no embedded bitmaps; leave it out");
  }
  if (!options_.smoothing && options_.hinting == Hinting::Light) {
    throw UsageError("--hinting light is for smoothed glyphs; with --no-smoothing leave it out, or give another kind");
  }
}

std::vector<int> Rasterizer::StrikeSizes() const {
  std::vector<int> sizes(strikes_.size());
  std::ranges::transform(strikes_, sizes.begin(), &Strike::size);
  return sizes;
}

bool Rasterizer::HasSize(int size) const {
  return kind_ != FaceKind::Strikes || std::ranges::binary_search(strikes_, size, {}, &Strike::size);
}

void Rasterizer::SetSize(int size) {
  if (size == size_) return;
  if (kind_ == FaceKind::Outlines) {
    ScaleOutlines(size, 1);
    native_size_ = size;
  } else {
    SelectStrike(size);
  }
  size_ = size;
}

void Rasterizer::ScaleOutlines(int size, int times) {
  const double exact = pixel_grid_ ? pixel_grid_->ExactSize(size).value_or(size) : size;
  if (const FT_Error error = SetExactSize(face_.get(), exact * times)) {
    file_.Fail(error, Concat("set the size to ", size, " px"));
  }
}

void Rasterizer::SelectStrike(int size) {
  if (!HasSize(size)) {
    throw Failure(Concat(file_.path(), ": the font has no size of ", size, " px, only bitmaps of ", Join(StrikeSizes()),
                         " px; give --size one of those"));
  }
  const auto strike = std::ranges::lower_bound(strikes_, std::min(size, strikes_.back().size), {}, &Strike::size);
  if (strike->face_index != face_->face_index) {
    face_ = file_.OpenFace(strike->face_index);
    charmap_ = Charmap(face_.get(), charmap_.code_page());
  }
  if (const FT_Error error = FT_Select_Size(face_.get(), strike->index)) {
    file_.Fail(error, Concat("read the bitmaps of ", strike->size, " px"));
  }
  native_size_ = strike->size;
}

int Rasterizer::ToPixels(FT_Pos length) const {
  const double pixels = std::floor(static_cast<double>(length) * size_ / (64.0 * native_size_) + 0.5);
  return static_cast<int>(std::clamp(pixels, -1e6, 1e6));  // This is far past every limit, but sums cannot overflow.
}

int Rasterizer::line_height() const { return ToPixels(face_->size->metrics.height); }

int Rasterizer::ascent() const { return ToPixels(face_->size->metrics.ascender); }

Length Rasterizer::em() const {
  const double exact = pixel_grid_ ? pixel_grid_->ExactSize(size_).value_or(size_) : size_;
  return Length::From64ths(static_cast<std::int32_t>(std::lround(64 * exact)));
}

int Rasterizer::BoldGrowth(int scale) const { return std::max(1, (size_ / scale + 12) / 24); }

bool Rasterizer::IsPixelArtAt(int size) const {
  if (kind_ != FaceKind::Outlines) return kind_ == FaceKind::Strikes;
  return IsCrispSize(size) || (options_.strikes && std::ranges::binary_search(strikes_, size, {}, &Strike::size));
}

FT_Int32 Rasterizer::OutlineFlags() const {
  // Hinting could only harm a pixel font whose squares already cover whole pixels.
  const Hinting hinting = IsCrispSize(size_) ? Hinting::None : options_.hinting.value_or(Hinting::Light);
  const FT_Int32 smooth_target = hinting == Hinting::Light ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_NORMAL;
  return (options_.smoothing ? smooth_target : FT_LOAD_TARGET_MONO) |
         (hinting == Hinting::None ? FT_LOAD_NO_HINTING : 0) | (hinting == Hinting::Auto ? FT_LOAD_FORCE_AUTOHINT : 0) |
         (options_.strikes ? 0 : FT_LOAD_NO_BITMAP);
}

// Returns the advance of the glyph that was just loaded, whose outline it may move.
Length Rasterizer::RoundAdvance(const GlyphStyle& style) {
  const Rounding rounding = style.rounding;
  FT_GlyphSlot slot = face_->glyph;
  const double designed = static_cast<double>(slot->linearHoriAdvance) / 0x10000;
  if (rounding == Rounding::Exact) return ToLength(designed, true);
  const int own = ToPixels(slot->advance.x);
  const int advance = style.scale == 1 ? own : ToLength(designed / style.scale, true).pixels() * style.scale;
  if (rounding == Rounding::Joined && advance != own && advance > 0 && designed > 0 && Shapes()) {
    const FT_Matrix stretch{static_cast<FT_Fixed>(std::lround(advance / designed * 0x10000)), 0, 0, 0x10000};
    FT_Outline_Transform(&slot->outline, &stretch);
    return advance;
  }
  const bool snaps_stems =
      !options_.smoothing || options_.hinting == Hinting::Full || options_.hinting == Hinting::Auto;
  if (rounding == Rounding::Plain || rounding == Rounding::Joined || snaps_stems || pixel_grid_ || !Shapes())
    return own;
  if (rounding == Rounding::Centered) {
    FT_Outline_Translate(&slot->outline, std::lround((advance - designed) * 64 / 2), 0);
    return advance;
  }
  // A space of fixed pitch must stay as wide as the letters. Not every such font says so, but its space is wide.
  constexpr double kWideSpace = 0.4, kLeastShareKept = 0.95;
  const bool narrow = !FT_IS_FIXED_WIDTH(face_) && designed < kWideSpace * size_;
  return narrow && advance < kLeastShareKept * designed ? advance + 1 : advance;
}

FT_GlyphSlot Rasterizer::Load(SourceGlyph glyph, FT_Int32 flags) {
  const auto index = static_cast<FT_UInt>(glyph);
  if (const FT_Error error = FT_Load_Glyph(face_.get(), index, flags)) {
    file_.Fail(error, Concat("render glyph ", index, " at ", size_, " px"));
  }
  return face_->glyph;
}

// FreeType rounds points to 64ths of a pixel, which makes false corners in a small glyph that is then magnified.
// This loads the outline at several times the size, and returns how many.
int Rasterizer::LoadFinely(SourceGlyph glyph) {
  const int times = std::max(1, kMaxSize / size_);
  ScaleOutlines(size_, times);
  Load(glyph, kUnhinted);
  ScaleOutlines(size_, 1);
  return times;
}

GlyphImage Rasterizer::RenderSlot(FT_Render_Mode mode) const {
  FT_GlyphSlot slot = face_->glyph;
  const auto action = [&] { return Concat("render glyph ", slot->glyph_index, " at ", size_, " px"); };
  // Loading has given the bitmap its size. Glyphs a little past the limit pass, since a search for a size meets them.
  const std::int64_t side = std::max(slot->bitmap.width, slot->bitmap.rows);
  if (side * std::max(size_, native_size_) / native_size_ > std::int64_t{2} * kMaxGlyphSide) {
    throw Failure(Concat(path(), ": cannot ", action(), ": it is past the limit of ", kMaxGlyphSide,
                         " pixels a side; give a smaller --size"));
  }
  if (slot->format != FT_GLYPH_FORMAT_BITMAP) {
    if (const FT_Error error = FT_Render_Glyph(slot, mode)) file_.Fail(error, action());
  }
  std::optional<Image> image =
      slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA ? ToStraightRgba(slot->bitmap) : ToCoverage(slot->bitmap);
  if (!image) file_.Fail(FT_Err_Invalid_Glyph_Format, "read a glyph's pixels");
  return {std::move(*image), {slot->bitmap_left, -slot->bitmap_top}};
}

LooseGlyph Rasterizer::RenderPixels(SourceGlyph glyph, FT_Int32 flags, const GlyphStyle& style) {
  Load(glyph, flags);
  const Length advance = RoundAdvance(style);
  GlyphImage bitmap = RenderSlot(FT_LOAD_TARGET_MODE(flags));
  if (size_ != native_size_) bitmap = Scale(bitmap, native_size_, size_);
  if (!options_.smoothing) Threshold(bitmap.image);
  return {.advance = advance, .fill = CropToInk(std::move(bitmap))};
}

LooseGlyph Rasterizer::RenderOutline(SourceGlyph glyph, const GlyphStyle& style) {
  Load(glyph, style.distance_range > 0 ? kUnhinted : OutlineFlags());
  LooseGlyph rendered{.advance = RoundAdvance(style), .fill = {}};
  const int fineness = style.distance_range > 0 ? LoadFinely(glyph) : 1;
  const FT_Pos pixel = FT_Pos{64} * fineness;
  Outline outline(file_, face_.get());
  if (style.bold) {
    // Bold grows by whole pixels, which keeps hinted edges sharp. Level strokes grow less, or small counters would
    // close.
    const int wider = BoldGrowth(style.scale);
    outline.Embolden({wider * pixel * style.scale, wider / 2 * pixel * style.scale});
    if (rendered.advance != 0) rendered.advance += wider * style.scale;
  }
  if (style.italic) outline.Slant();
  if (style.distance_range > 0) {
    try {
      rendered.fill = MakeField(face_->glyph->outline, style.field, style.distance_range, 1.0 / (64 * fineness));
    } catch (const Failure& cause) {
      throw Failure(
          Concat(path(), ": cannot render glyph ", face_->glyph->glyph_index, " at ", size_, " px: ", cause.what()));
    }
    return rendered;
  }
  if (style.stroke > 0) {
    GlyphImage stroke = outline.Grown(std::lround(style.stroke * 64));
    if (!options_.smoothing) Threshold(stroke.image);
    rendered.under = CropToInk(std::move(stroke));
  }
  rendered.fill = CropToInk(RenderSlot(options_.smoothing ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO));
  return rendered;
}

bool Rasterizer::Shapes() const {
  return kind_ == FaceKind::Outlines &&
         !(options_.strikes && std::ranges::binary_search(strikes_, size_, {}, &Strike::size));
}

LooseGlyph Rasterizer::Render(SourceGlyph glyph, const GlyphStyle& style) {
  if (kind_ != FaceKind::Outlines) return RenderPixels(glyph, FT_LOAD_COLOR);
  const bool layered = FT_HAS_COLOR(face_) && HasLayers(face_.get(), static_cast<FT_UInt>(glyph));
  if (!layered || !style.colors) {
    const bool reshaped = style.stroke > 0 || style.bold || style.italic || style.distance_range > 0;
    LooseGlyph plain = reshaped && Shapes() ? RenderOutline(glyph, style) : RenderPixels(glyph, OutlineFlags(), style);
    if (style.distance_range > 0) plain.field = style.field;
    if (!layered || !plain.fill.rect().empty()) return plain;
  }
  // Hinting would pull the layers apart.
  return RenderPixels(glyph, kUnhinted | FT_LOAD_COLOR);
}

}  // namespace fontbake::tool
