#include "page_write.hpp"

namespace fontbake {

Picture WhiteWithAlpha(const Image& page) {
  const std::size_t size = page.pixels.size();
  Picture picture{page.width, page.height, PictureKind::GreyAlpha, Bytes(2 * size), {}};
  const std::uint8_t* coverage = page.pixels.data();
  std::uint8_t* out = picture.pixels.data();
  for (std::size_t i = 0; i < size; ++i) {
    out[2 * i] = 255;
    out[2 * i + 1] = coverage[i];
  }
  return picture;
}

Result<Bytes> EncodePicture(const Picture& picture, ImageFormat format) {
  if (format == ImageFormat::Bmp) return EncodeBmp(picture);
  return format == ImageFormat::Png ? EncodePng(picture) : EncodeTga(picture);
}

}  // namespace fontbake
