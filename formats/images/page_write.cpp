#include "page_write.hpp"

namespace fontbake {

StoredImage WhiteWithAlpha(const ImageView& page) {
  StoredImage picture{page.width, page.height, ColorType::Indexed, Bytes(page.pixels.begin(), page.pixels.end()), {}};
  for (int alpha = 0; alpha < 256; ++alpha) picture.palette.emplace_back(255, 255, 255, alpha);
  return picture;
}

Result<Bytes> EncodeImage(const StoredImage& picture, ImageFormat format) {
  if (format == ImageFormat::Bmp) return EncodeBmp(picture);
  return format == ImageFormat::Png ? EncodePng(picture) : EncodeTga(picture);
}

}  // namespace fontbake
