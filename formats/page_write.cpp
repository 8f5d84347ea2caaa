#include "page_write.hpp"

namespace fontbake {

Picture WhiteWithAlpha(const Image& page) {
  Picture picture{page.width, page.height, PictureKind::Indexed, page.pixels, {}};
  for (int alpha = 0; alpha < 256; ++alpha) picture.palette.emplace_back(255, 255, 255, alpha);
  return picture;
}

Result<Bytes> EncodePicture(const Picture& picture, ImageFormat format) {
  if (format == ImageFormat::Bmp) return EncodeBmp(picture);
  return format == ImageFormat::Png ? EncodePng(picture) : EncodeTga(picture);
}

}  // namespace fontbake
