#include "whole_font.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fontbake/quads.hpp>
#include <fontbake/text.hpp>

#include FT_MULTIPLE_MASTERS_H

namespace fontbake::test {
namespace {

std::vector<std::uint8_t> AlphaIn(const ImageView& image, const Rect& rect) {
  std::vector<std::uint8_t> pixels;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) pixels.push_back(image.alpha(x, y));
  }
  return pixels;
}

}  // namespace

WholeFont::WholeFont(const std::string& path, const WholeFontOptions& options)
    : language_(hb_language_from_string(options.language, -1)) {
  if (FT_Init_FreeType(&library_) != 0 || FT_New_Face(library_, path.c_str(), 0, &face_) != 0)
    throw std::runtime_error("cannot open " + path);
  hb_blob_t* blob = hb_blob_create_from_file(path.c_str());
  hb_face_t* face = hb_face_create(blob, 0);
  font_ = hb_font_create(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  hb_font_set_scale(font_, 64 * options.size, 64 * options.size);
  if (options.feature != nullptr) hb_feature_from_string(options.feature, -1, &features_.emplace_back());
  if (hb_variation_t axis; options.axis != nullptr && hb_variation_from_string(options.axis, -1, &axis) != 0) {
    hb_font_set_variations(font_, &axis, 1);
    unsigned count = 0;
    const float* design = hb_font_get_var_coords_design(font_, &count);
    std::vector<FT_Fixed> fixed(count);
    std::transform(design, design + count, fixed.begin(), [](float value) { return std::lround(value * 0x10000); });
    FT_Set_Var_Design_Coordinates(face_, count, fixed.data());
  }
  FT_Set_Pixel_Sizes(face_, 0, options.size);
}

WholeFont::~WholeFont() {
  hb_buffer_destroy(buffer_);
  hb_font_destroy(font_);
  FT_Done_FreeType(library_);
}

const WholeFont::Picture& WholeFont::Rasterize(hb_codepoint_t glyph) {
  if (const auto known = pictures_.find(glyph); known != pictures_.end()) return known->second;
  if (FT_Load_Glyph(face_, glyph, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
    throw std::runtime_error("cannot render glyph " + std::to_string(glyph));
  const FT_Bitmap& bitmap = face_->glyph->bitmap;
  Image image = Image::Blank(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), PixelKind::Coverage);
  for (int y = 0; y < image.height && image.width > 0; ++y)
    std::copy_n(bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch, image.width, image.at(0, y));
  const Rect ink = InkBounds(image, image.bounds());
  return pictures_[glyph] = {static_cast<double>(face_->glyph->bitmap_left + ink.x),
                             static_cast<double>(ink.y - face_->glyph->bitmap_top), ink.width, AlphaIn(image, ink)};
}

std::vector<WholeFont::Picture> WholeFont::Expect(const std::string& text) {
  hb_buffer_clear_contents(buffer_);
  hb_buffer_set_flags(buffer_, static_cast<hb_buffer_flags_t>(HB_BUFFER_FLAG_BOT | HB_BUFFER_FLAG_EOT));
  hb_buffer_add_utf8(buffer_, text.c_str(), -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer_);
  hb_buffer_set_language(buffer_, language_);
  hb_shape(font_, buffer_, features_.data(), features_.size());
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer_, &count);
  const hb_glyph_position_t* at = hb_buffer_get_glyph_positions(buffer_, nullptr);
  std::vector<Picture> pictures;
  double pen = 0;
  for (unsigned i = 0; i < count; pen += at[i++].x_advance) {
    Picture picture = Rasterize(glyphs[i].codepoint);
    picture.x += (pen + at[i].x_offset) / 64;
    picture.y -= at[i].y_offset / 64.0;
    if (!picture.pixels.empty()) pictures.push_back(std::move(picture));
  }
  return pictures;
}

std::string WholeFont::Compare(const Font& baked, const std::string& text) {
  constexpr int kMargin = 500;
  static QuadStorage<4096> storage;
  QuadTarget target(storage.buffer());
  Text writer(baked, target);
  writer.style().shaper = &shaper_;
  if (const DrawResult result = writer.Render(kMargin, kMargin, text); !result) return result.message();

  std::vector<Picture> expected = Expect(text);
  for (const QuadDraw& draw : target.List()) {
    const Page& page = baked.pages()[draw.page];
    for (int first = 0; first < draw.vertex_count; first += 4) {
      const auto [low, high] = std::minmax_element(draw.vertices + first, draw.vertices + first + 4,
                                                   [](QuadVertex a, QuadVertex b) { return a.x + a.y < b.x + b.y; });
      const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
      const Rect rect{whole(double{low->u} * page.width), whole(double{low->v} * page.height), whole(high->x - low->x),
                      whole(high->y - low->y)};
      const std::vector<std::uint8_t> pixels = AlphaIn(page, rect);
      const double x = double{low->x} - kMargin, y = double{low->y} - kMargin - baked.baseline();
      const auto error_of = [&](const Picture& picture) {
        const bool same = picture.width == rect.width && picture.pixels == pixels;
        return same ? std::max(std::abs(picture.x - x), std::abs(picture.y - y)) : HUGE_VAL;
      };
      const auto match = std::ranges::min_element(expected, {}, error_of);
      const double error = match != expected.end() ? error_of(*match) : HUGE_VAL;
      if (error > 1) {
        return "the glyph at x = " + std::to_string(whole(x)) +
               (std::isinf(error) ? " is not one of HarfBuzz's" : " is off by " + std::to_string(error));
      }
      largest_error_ = std::max(largest_error_, error);
      ++glyphs_compared_;
      expected.erase(match);
    }
  }
  return expected.empty() ? "" : std::to_string(expected.size()) + " glyphs are not drawn";
}

}  // namespace fontbake::test
